//! A program that a scenario carries. Only the page can run it, and only when its reader says so.

use serde::{Deserialize, Serialize};

use super::{Expectation, NodeId, Scenario, is_default};
use hopscope_broker::amqp::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Program {
    /// The name of its file, such as `worker.py`.
    pub name: Name,
    pub language: ProgramLanguage,
    /// What follows its name on a command line, with a shell's quotes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arguments: Name,
    /// How many times it is started when all programs are. Without it, once.
    pub copies: Option<usize>,
    pub source: Name,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum ProgramLanguage {
    #[default]
    Python,
    JavaScript,
}

impl Program {
    pub fn new(name: Name, language: ProgramLanguage, source: Name) -> Program {
        Program { name, language, arguments: Name::default(), copies: None, source }
    }

    /// Its name without `.py` or `.js`.
    pub fn stem(&self) -> &str {
        stem(&self.name)
    }

    /// True if an expectation, a caption or an action means this program by that name.
    pub fn is_called(&self, name: &str) -> bool {
        *self.name == *name || self.stem() == name
    }
}

impl NodeId {
    /// True for a connection of the program that is called so: `worker.py`, `worker.py 2` for
    /// another process, or `worker.py (2)` for another connection.
    pub fn belongs_to_program(&self, name: &str) -> bool {
        if !cfg!(feature = "external-clients") || !matches!(self, NodeId::External(_)) {
            return false;
        }
        let mut label = &**self.name();
        while label != name && stem(label) != name {
            let is_number = |word: &str| word.bytes().all(|it| b"0123456789()".contains(&it));
            match label.rsplit_once(' ') {
                Some((rest, last)) if is_number(last) => label = rest,
                _ => return false,
            }
        }
        true
    }
}

fn stem(name: &str) -> &str {
    name.strip_suffix(".py").or(name.strip_suffix(".js")).unwrap_or(name)
}

impl Scenario {
    /// What is left where programs cannot run. The actions, expectations and captions about them go too.
    pub fn without_programs(&self) -> Scenario {
        let is_program = |kind: &str, name: &Name| {
            self.programs.iter().any(|program| program.is_called(name))
                && !self.node_names().any(|it| it.1 == *name && [it.0, "node"].contains(&kind))
        };
        let names_program =
            |it: &Expectation| it.names().any(|(kind, name)| is_program(kind, name));
        let mut rest = Scenario { programs: Vec::new(), ..self.clone() };
        rest.actions.retain(|action| !action.targets().any(|it| is_program(it.kind(), it.name())));
        rest.expectations.retain(|it| !names_program(it));
        rest.captions.retain(|caption| !caption.on.as_ref().is_some_and(names_program));
        for caption in &mut rest.captions {
            caption.highlight.retain(|name| !is_program("node", name));
        }
        rest
    }

    pub fn program_names(&self) -> Vec<Name> {
        self.programs.iter().map(|program| program.name.clone()).collect()
    }

    /// True if a program's source or arguments have this name, and so may declare, bind or read it.
    pub fn is_named_in_program(&self, name: &str) -> bool {
        self.programs.iter().any(|it| it.source.contains(name) || it.arguments.contains(name))
    }
}

impl ProgramLanguage {
    pub const ALL: [ProgramLanguage; 2] = [ProgramLanguage::Python, ProgramLanguage::JavaScript];

    /// The ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            ProgramLanguage::Python => "py",
            ProgramLanguage::JavaScript => "js",
        }
    }
}
