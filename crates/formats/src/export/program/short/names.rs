//! The names of the short files.

use std::collections::BTreeSet;

use super::super::language::NameCase;
use crate::export::Format;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{NodeId, Program, Scenario};

const MOST_CHARACTERS: usize = 40;
/// Python would import a file with one of these names in place of the module that pika needs.
const PYTHON_MODULES: &str = "abc array ast asyncio base64 binascii bisect calendar codecs \
    collections concurrent contextlib contextvars copy copyreg datetime decimal dis enum fcntl \
    functools hashlib heapq importlib inspect ipaddress itertools keyword linecache locale logging \
    math numbers opcode operator pika platform queue random re reprlib select selectors signal \
    socket ssl string struct subprocess textwrap threading time token tokenize traceback types \
    typing urllib uuid warnings weakref";

pub(super) fn extension(format: Format) -> &'static str {
    if format == Format::JavaScript { "js" } else { format.extension() }
}

/// Each client, with the name of its file before the dot. They differ in more than case, also
/// from `programs`. None is another client's name, as a file may take its client's place.
pub(super) fn stems(
    scenario: &Scenario,
    programs: &[Name],
    format: Format,
) -> Vec<(NodeId, String)> {
    let mut taken: BTreeSet<_> =
        programs.iter().map(|name| Program::stem_of(name).to_lowercase()).collect();
    let clients = (scenario.producers.iter().map(|it| NodeId::Producer(it.name.clone())))
        .chain(scenario.consumers.iter().map(|it| NodeId::Consumer(it.name.clone())));
    let names: BTreeSet<_> = clients.clone().map(|it| it.name().to_string()).collect();
    let with_stem = |client: NodeId| {
        let mut stem = wanted_stem(&client, format);
        while *stem != **client.name() && names.contains(&stem)
            || !taken.insert(stem.to_lowercase())
        {
            stem = format!("{stem}_{}", taken.len() + 1);
        }
        (client, stem)
    };
    clients.map(with_stem).collect()
}

fn wanted_stem(client: &NodeId, format: Format) -> String {
    let is_java = format == Format::Java;
    let is_kept = |it: char| match it {
        '-' | '_' => !is_java,
        _ => it.is_alphanumeric() && (it.is_ascii() || !is_java),
    };
    let name: String = client.name().chars().take(MOST_CHARACTERS).collect();
    let words = name.trim_start_matches('-').split(|it| !is_kept(it));
    let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if words.first().is_none_or(|it| is_java && it.starts_with(|it: char| it.is_ascii_digit())) {
        words.insert(0, client.kind());
    }
    match words.join("_") {
        // It is also the name of a class, which must not hide one that the file uses.
        stem if is_java => NameCase::Pascal.convert(&stem) + "Client",
        stem if format == Format::Python && PYTHON_MODULES.split(' ').any(|it| it == stem) => {
            stem + "_client"
        }
        stem => stem,
    }
}
