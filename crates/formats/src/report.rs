//! The lines of an import report.

use hopscope_broker::Pattern;
use hopscope_engine::scenario::default_vhost;
use hopscope_engine::scenario::limitations::{ImportNote, NoteCause, NoteSubject};
use hopscope_engine::scenario::secrets::Redactor;
use hopscope_view::explain::{Words, name, plain};

/// What the note is about, such as "Queue jobs in staging".
pub fn note_subject(words: &Words, note: &ImportNote) -> String {
    let Some(NoteSubject { section, at, to }) = &note.subject else {
        return words.say("import-file");
    };
    let own = if at.name.is_empty() { words.exchange("") } else { name(&at.name) };
    let subject = words.with(
        &format!("import-of-{section}"),
        [("name", own), ("to", name(to)), ("count", note.count.into())],
    );
    if at.vhost == default_vhost() {
        return subject;
    }
    words.with("import-in-vhost", [("subject", subject.into()), ("vhost", name(&at.vhost))])
}

/// What the import did about it, and why.
pub fn note_reason(words: &Words, note: &ImportNote) -> String {
    // Not passed as a name, which would be cut short. But it quotes names, so it must be cleaned too.
    let reason = plain(&detail_in_words(words, note)).replace(char::is_control, " ");
    words.with(
        &format!("import-{}", note.cause.name()),
        [("detail", name(&note.detail)), ("reason", reason.into()), ("count", note.count.into())],
    )
}

/// The whole note on one line, for a log. A name may be a URI, whose password is not shown.
pub fn note_line(words: &Words, note: &ImportNote) -> String {
    let kind = words.say(&format!("import-verdict-{}", note.kind.name()));
    let parts = [
        ("verdict", kind),
        ("subject", note_subject(words, note)),
        ("reason", note_reason(words, note)),
    ];
    let line = plain(&words.with("import-line", parts.map(|(key, text)| (key, text.into()))));
    Redactor::default().passwords(&line)
}

/// A note's detail as part of a sentence. For a faulty pattern, this is its error.
pub(crate) fn detail_in_words(words: &Words, note: &ImportNote) -> String {
    let pattern =
        (note.cause == NoteCause::UnusablePattern).then(|| Pattern::parse_or_keep(&note.detail));
    pattern.and_then(Result::err).map_or_else(|| note.detail.to_string(), |it| words.error(&it))
}
