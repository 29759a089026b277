//! The workbench as others may see it.

use super::{Transport, Workbench};
use hopscope_engine::link::Link;
use hopscope_engine::scenario::secrets::Withheld;

impl Workbench {
    /// The present moment as its link would show it, if that shows anything differently. Of all
    /// that a link withholds, the diagram shows only headers and names.
    pub fn as_shared(&self) -> Option<Workbench> {
        let (json, Withheld { headers, has_passwords, .. }) =
            Link::Run(self.recording().into()).shared_json();
        if headers.is_empty() && !has_passwords {
            return None;
        }
        let Ok(Link::Run(recording)) = serde_json::from_str(&json) else {
            unreachable!("it was written from a run")
        };
        let mut bench = Workbench::replay(*recording);
        while matches!(bench.transport(), Transport::Seeking(_)) {
            bench.advance(0.0);
        }
        let scope = self.editor().scope().clone();
        bench.view(0, |editor| {
            editor.show_vhost(scope.vhost);
            editor.focus(scope.focus.filter(|node| editor.graph().look(node).is_some()));
        });
        Some(bench)
    }
}
