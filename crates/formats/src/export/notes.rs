//! Collects an export's notes, and makes users' text safe for a comment.

use hopscope_broker::Version;
use hopscope_view::explain::{Arg, Words};

use crate::report::detail_in_words;
use hopscope_engine::scenario::default_vhost;
use hopscope_engine::scenario::limitations::{ImportNote, NoteSubject};
use hopscope_engine::scenario::secrets::Withheld;

const NAMES_IN_A_LIST: usize = 6;
const COMMENT_WIDTH: usize = 92;

pub(super) struct Notes<'a> {
    words: &'a Words,
    /// Every note may name it, as `$version`.
    version: Version,
    sentences: Vec<String>,
}

impl<'a> Notes<'a> {
    pub(super) fn new(words: &'a Words, version: Version) -> Notes<'a> {
        Notes { words, version, sentences: Vec::new() }
    }

    pub(super) fn add(&mut self, id: &str, args: &[(&'static str, &str)]) {
        let args = args.iter().map(|&(name, value)| (name, one_line(value).into()));
        self.push(id, args.collect());
    }

    fn push(&mut self, id: &str, mut args: Vec<(&'static str, Arg<'static>)>) {
        args.push(("version", self.version.name().into()));
        self.sentences.push(self.words.with(id, args));
    }

    /// One note with `$names` and `$count`, or none if there are no names.
    pub(super) fn list<T: AsRef<str>>(&mut self, id: &str, names: impl IntoIterator<Item = T>) {
        let names: Vec<_> = names.into_iter().map(|name| quoted(name.as_ref())).collect();
        if names.is_empty() {
            return;
        }
        let mut shown = names[..names.len().min(NAMES_IN_A_LIST)].join(", ");
        if names.len() > NAMES_IN_A_LIST {
            shown += &format!(", ... (+{})", names.len() - NAMES_IN_A_LIST);
        }
        let args = vec![("names", shown.into()), ("count", names.len().into())];
        self.push(id, args);
    }

    /// Repeats a note of the import report about something that was skipped.
    pub(super) fn add_skipped(&mut self, note: &ImportNote) {
        let ImportNote { subject, cause, detail, count, .. } = note;
        let say = |id: &str, args: &[(&'static str, String)]| {
            let args = args.iter().map(|(name, value)| (*name, value.clone().into()));
            self.words.with(id, args.chain([("count", (*count).into())]))
        };
        let subject = subject.as_ref().map_or_else(
            || say("import-file", &[]),
            |NoteSubject { section, at, to }| {
                let names = [("name", quoted(&at.name)), ("to", quoted(to))];
                let subject = say(&format!("import-of-{section}"), &names);
                if at.vhost == default_vhost() {
                    return subject;
                }
                say("import-in-vhost", &[("subject", subject), ("vhost", quoted(&at.vhost))])
            },
        );
        let why =
            [("detail", quoted(detail)), ("reason", one_line(&detail_in_words(self.words, note)))];
        let parts =
            [("subject", subject), ("reason", say(&format!("import-{}", cause.name()), &why))];
        self.sentences.push(say("export-skipped", &parts));
    }

    /// For an output in which private values have stand-ins.
    pub(super) fn add_stand_ins(&mut self, withheld: &Withheld) {
        self.list("export-stand-in-arguments", &withheld.arguments);
        self.list("export-stand-in-headers", &withheld.headers);
        self.list("export-stand-in-programs", &withheld.programs);
        self.add_passwords(withheld);
    }

    /// For an output that goes into a broker, and so leaves secrets out.
    pub(super) fn add_secrets(&mut self, withheld: &Withheld) {
        self.list("export-no-secret-arguments", &withheld.arguments);
        self.list("export-no-secret-bindings", &withheld.bindings);
        self.add_passwords(withheld);
    }

    fn add_passwords(&mut self, withheld: &Withheld) {
        if withheld.has_passwords {
            self.add("export-stand-in-passwords", &[]);
        }
    }

    /// The title and the notes as the lines of a comment, without the comment's marker.
    pub(super) fn comment_lines(&self, title: &str) -> Vec<String> {
        let mut lines = Vec::new();
        if !title.trim().is_empty() {
            lines.push(String::new());
            lines.extend(wrap(&format!("Scenario: {}", one_line(title)), ""));
        }
        if !self.sentences.is_empty() {
            lines.push(String::new());
        }
        for sentence in &self.sentences {
            lines.extend(wrap(&format!("- {}", one_line(sentence)), "  "));
        }
        lines
    }

    pub(super) fn sentences(&self) -> &[String] {
        &self.sentences
    }

    pub(super) fn into_sentences(self) -> Vec<String> {
        self.sentences
    }
}

pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", one_line(name))
}

/// True for control characters, line separators, bidirectional marks and non-characters.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// `\u20ac`, or a surrogate pair of such escapes for a character above U+FFFF.
pub fn utf16_escape(character: char) -> String {
    character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
}

/// Escapes each unprintable character but the line feed, as JSON, YAML and Terraform do in a string.
pub(super) fn escape_unprintable(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if character != '\n' && is_unprintable(character) {
            escaped += &utf16_escape(character);
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn one_line(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

fn wrap(text: &str, indent: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < COMMENT_WIDTH => *line += &format!(" {word}"),
            Some(_) => lines.push(format!("{indent}{word}")),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
