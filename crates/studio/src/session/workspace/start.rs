//! The drawing at `#/code`.

use hopscope_engine::scenario::{Program, ProgramLanguage, Scenario};

use crate::session::Session;
use crate::storage::Slot;

/// The message `code-title` translates it.
pub(in crate::session) const CODE_TITLE: &str = "Your own code";
const SEND: &str = include_str!("../../../../../content/code/send.py");
const RECEIVE: &str = include_str!("../../../../../content/code/receive.py");

fn slot() -> Slot {
    Slot::Example("code".to_owned())
}

impl Session {
    pub(in crate::session) fn enter_code_page(&mut self) {
        let program = |name: &str, source: &str| {
            Program::new(name.into(), ProgramLanguage::Python, source.into())
        };
        let start = Scenario {
            title: CODE_TITLE.into(),
            programs: vec![program("send.py", SEND), program("receive.py", RECEIVE)],
            ..Scenario::blank()
        };
        self.open_slot(slot(), || start);
    }

    pub(in crate::session) fn reset_code_page(&mut self) {
        self.discard(&slot());
        self.enter_code_page();
    }
}
