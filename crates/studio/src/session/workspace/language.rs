//! Tells a program's language from its text.

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::ProgramLanguage::{self, JavaScript, Python};

pub(super) fn with_extension(stem: &str, language: ProgramLanguage) -> Name {
    format!("{stem}.{}", language.extension()).into()
}

/// `None` unless some line can only be in one language, and none can only be in the other.
pub(super) fn of_source(source: &str) -> Option<ProgramLanguage> {
    let mut languages = source.lines().filter_map(|line| of_line(line.trim()));
    languages.next().filter(|&first| languages.all(|it| it == first))
}

fn of_line(line: &str) -> Option<ProgramLanguage> {
    let begins = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    if begins(&["const ", "let ", "var "]) && line.contains('=')
        || begins(&["function ", "async function ", "console.log(", "require("])
        || begins(&["import "]) && line.contains(" from ") && !line.contains('#')
    {
        Some(JavaScript)
    } else if begins(&["def ", "async def "]) && line.ends_with(':')
        || begins(&["import "]) && line.contains("pika")
        || begins(&["from "]) && line.contains(" import ")
        || begins(&["print("])
    {
        Some(Python)
    } else {
        None
    }
}
