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

    pub fn stem(&self) -> &str {
        Program::stem_of(&self.name)
    }

    /// The name without a language's extension.
    pub fn stem_of(name: &str) -> &str {
        ProgramLanguage::of_file(name).and(name.rsplit_once('.')).map_or(name, |(stem, _)| stem)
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
        while label != name && Program::stem_of(label) != name {
            let is_number = |word: &str| word.bytes().all(|it| b"0123456789()".contains(&it));
            match label.rsplit_once(' ') {
                Some((rest, last)) if is_number(last) => label = rest,
                _ => return false,
            }
        }
        true
    }
}

impl Scenario {
    /// What is left where programs cannot run. The actions, expectations and captions about them go too.
    pub fn without_programs(&self) -> Scenario {
        let mut rest = self.clone();
        self.programs.iter().for_each(|program| rest.replace_program(&program.name, None));
        rest
    }

    /// Replaces or removes the program with this name. The actions, expectations and captions that
    /// name it follow, unless that name still means something.
    pub fn replace_program(&mut self, name: &str, new: Option<Program>) {
        let Some(index) = self.programs.iter().position(|it| *it.name == *name) else { return };
        let old = self.programs.splice(index..=index, new.clone()).collect::<Vec<_>>().remove(0);
        let names: Vec<_> = self.node_names().collect();
        let Scenario { programs, actions, expectations, captions, .. } = self;
        // Returns false if what has this mention must go.
        let follow = |kind: &str, mention: &mut Name| {
            let is_gone = old.is_called(mention)
                && !programs.iter().any(|program| program.is_called(mention))
                && !names.iter().any(|it| it.1 == *mention && [it.0, "node"].contains(&kind));
            !is_gone || new.as_ref().inspect(|new| *mention = new.name.clone()).is_some()
        };
        let follow_clients = |producer: &mut Option<Name>, consumer: &mut Option<Name>| {
            producer.as_mut().is_none_or(|name| follow("producer", name))
                && consumer.as_mut().is_none_or(|name| follow("consumer", name))
        };
        let follows = |it: &mut Expectation| follow_clients(&mut it.producer, &mut it.consumer);
        actions.retain_mut(|it| follow_clients(&mut it.producer, &mut it.consumer));
        expectations.retain_mut(follows);
        captions.retain_mut(|caption| {
            caption.highlight.retain_mut(|name| follow("node", name));
            caption.on.as_mut().is_none_or(follows)
        });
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

    pub fn of_file(name: &str) -> Option<ProgramLanguage> {
        match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "py" => Some(ProgramLanguage::Python),
            "js" | "mjs" | "cjs" => Some(ProgramLanguage::JavaScript),
            _ => None,
        }
    }

    /// The ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            ProgramLanguage::Python => "py",
            ProgramLanguage::JavaScript => "js",
        }
    }
}
