//! Carries out a scenario's actions that stop, kill or start a program.

use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::{ActionKind, Scenario};
use hopscope_view::Viewer;

use super::Programs;

impl Programs {
    /// When the next of these actions is due.
    pub(super) fn next_action(&self, viewer: &Viewer) -> Option<Time> {
        let times = actions(&viewer.drawing().scenario).map(|(at, ..)| at);
        times.filter(|at| *at >= self.script_from).min()
    }

    pub(super) fn carry_out_actions(&mut self, viewer: &mut Viewer, due: Time) {
        self.script_from = due + Span::micros(1);
        let scenario = viewer.drawing().scenario.clone();
        for (_, kind, name) in actions(&scenario).filter(|(at, ..)| *at == due) {
            let named = self.running().filter(|process| process.program.is_called(&name));
            let ids: Vec<_> = named.map(|process| process.id).collect();
            match kind {
                ActionKind::Stop => ids.into_iter().for_each(|id| self.stop(viewer, id)),
                ActionKind::Kill => ids.into_iter().for_each(|id| self.kill(viewer, id)),
                _ => (scenario.programs.iter().filter(|program| program.is_called(&name)))
                    .for_each(|program| self.start_missing_copies(viewer, &program.name)),
            }
        }
    }

    /// Starts the program's missing copies, but only if the user has started it in this run.
    fn start_missing_copies(&mut self, viewer: &Viewer, name: &Name) {
        let Some(last) = self.processes.iter().rfind(|it| it.program.name == *name) else { return };
        let (program, files) = (last.program.clone(), last.files.clone());
        let running = self.running().filter(|it| it.program.name == *name).count();
        for _ in running..program.copies.unwrap_or(1).max(1) {
            if Programs::check_start(&[&program], self.running().count()).is_ok() {
                self.start_again(viewer, &program, files.clone());
            }
        }
    }
}

/// Each with its time, and the name that it gives. The end of a `for` is a start. A `disconnect` is
/// left to the simulation.
fn actions(scenario: &Scenario) -> impl Iterator<Item = (Time, ActionKind, Name)> {
    let on_processes = scenario.actions.iter().filter(|it| it.kind != ActionKind::Disconnect);
    on_processes.flat_map(|action| {
        let program = action.targets().find(|it| it.is_client() && !scenario.contains(it));
        let at = Time::START + action.at;
        let steps =
            [Some((at, action.kind)), action.duration.map(|it| (at + it, ActionKind::Start))];
        let steps = steps.into_iter().flatten();
        steps.filter_map(move |(at, kind)| Some((at, kind, program.as_ref()?.name().clone())))
    })
}
