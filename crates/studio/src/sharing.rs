//! Packs a link of any kind, and replaces the private values in a lesson that is shared.

use serde::Deserialize;
use serde_json::Value as Json;

use crate::lesson::{Lesson, replace_in_source};
use hopscope_broker::amqp::Table;
use hopscope_engine::link::{Link, LinkError};
use hopscope_engine::scenario::secrets::{Redactor, TableKind, Withheld};
use hopscope_engine::scenario::{parse_as, to_sparse_json};

/// The keys of the texts that a learner reads.
const PROSE: [&str; 6] = ["text", "task", "hints", "saw", "question", "because"];

/// The link's URL fragment, with its `#`. Private values are replaced by stand-ins.
pub fn link_fragment(link: &Link) -> Result<String, LinkError> {
    match link {
        Link::Run(recording) => recording.fragment(),
        Link::Lesson(text) => Link::Lesson(shared_lesson(text)).private_fragment(),
        // `Course::handed_out` has replaced them.
        Link::Course(_) => link.private_fragment(),
    }
}

impl Lesson {
    /// The lesson with stand-ins for its private values.
    pub(crate) fn shared(&self) -> Lesson {
        let json = shared_lesson(&to_sparse_json(self).to_string());
        parse_as(&json, u32::MAX).expect("a stand-in is a text in place of a value")
    }
}

/// Returns the text unchanged if it has no private values, and otherwise rewrites it as JSON.
/// A lesson's answers are fragments of scenarios, so tables are recognised by their keys.
fn shared_lesson(text: &str) -> String {
    let redactor = &mut Redactor::default();
    let Ok(mut lesson) = parse_as::<Json>(text, u32::MAX) else { return text.to_owned() };
    let mut prose = String::new();
    collect_prose(&lesson, false, &mut prose);
    write_out_programs(&mut lesson);
    redact(&mut lesson, "", &prose, redactor);
    let json = redactor.passwords(&lesson.to_string());
    if redactor.withheld == Withheld::default() { text.to_owned() } else { json }
}

/// Gives each answer's programs their whole sources. A `replace` would keep its secrets, and might
/// not fit a source that has stand-ins.
fn write_out_programs(lesson: &mut Json) {
    let start = lesson["start"]["program"].as_array().cloned().unwrap_or_default();
    let answers = lesson.as_object_mut().into_iter().flatten().flat_map(|(key, value)| {
        match (&**key, value) {
            ("wrong", Json::Array(answers)) => answers.iter_mut().collect(),
            ("solution", answer) => vec![answer],
            _ => Vec::new(),
        }
    });
    for program in answers.filter_map(|it| it.get_mut("program")?.as_array_mut()).flatten() {
        let given = start.iter().find(|it| it["name"] == program["name"]);
        if let (Some(given), Some(entries)) = (given, program.as_object_mut()) {
            entries.entry("source").or_insert(given["source"].clone());
        }
        // A lesson that opens has no faulty `replace`.
        let _ = replace_in_source(program);
    }
}

fn collect_prose(json: &Json, is_prose: bool, prose: &mut String) {
    match json {
        Json::String(text) if is_prose => *prose += &format!("{text}\n"),
        Json::Array(items) => items.iter().for_each(|item| collect_prose(item, is_prose, prose)),
        Json::Object(entries) => {
            for (key, value) in entries.iter().filter(|(key, _)| table_kind(key, "").is_none()) {
                collect_prose(value, is_prose || PROSE.contains(&&**key), prose);
            }
        }
        _ => {}
    }
}

fn table_kind(key: &str, section: &str) -> Option<TableKind> {
    match key {
        "headers" => Some(TableKind::Headers),
        "arguments" if section == "binding" => Some(TableKind::Headers),
        "arguments" => Some(TableKind::Arguments),
        "definition" => Some(TableKind::Policy),
        "value" => Some(TableKind::Parameter),
        "metadata" => Some(TableKind::VhostMetadata),
        _ => None,
    }
}

fn redact(json: &mut Json, section: &str, prose: &str, redactor: &mut Redactor) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|it| redact(it, section, prose, redactor)),
        Json::Object(entries) if section == "program" => {
            let name = entries.get("name").and_then(Json::as_str).unwrap_or_default().into();
            if let Some(Json::String(source)) = entries.get_mut("source") {
                *source = redactor.source(&name, source, &|value| spells_out(prose, value));
            }
            if let Some(Json::String(arguments)) = entries.get_mut("arguments") {
                *arguments = redactor.arguments(&name, arguments);
            }
        }
        Json::Object(entries) => {
            for (key, value) in entries.iter_mut().filter(|(key, _)| *key != "layout") {
                let table = |kind| Some((kind, Table::deserialize(&*value).ok()?));
                let Some((kind, mut table)) = table_kind(key, section).and_then(table) else {
                    redact(value, key, prose, redactor);
                    continue;
                };
                // A value that the lesson spells out is no secret, and the learner may have to type it.
                table.retain(|_, it| !it.as_text().is_some_and(|text| spells_out(prose, text)));
                redactor.table(kind, &mut table);
                for (name, entry) in table {
                    value[&*name] = serde_json::to_value(entry).expect("a value is plain data");
                }
            }
        }
        _ => {}
    }
}

fn spells_out(prose: &str, value: &str) -> bool {
    prose.match_indices(value).any(|(at, _)| {
        !prose[..at].ends_with(char::is_alphanumeric)
            && !prose[at + value.len()..].starts_with(char::is_alphanumeric)
    })
}
