//! Passes commands to the workers that run programs (`runner/`), and their reports back.

use std::rc::Rc;

use hopscope_studio::programs::{Command, Obstacle, Output, ProcessId};
use hopscope_studio::session::ProcessAction;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Browser;
use super::loaders::loaded;

const MODULE: &str = "code/runner.js";

#[wasm_bindgen]
extern "C" {
    type Runner;

    #[wasm_bindgen(method)]
    fn send(this: &Runner, command: JsValue);

    #[wasm_bindgen(method)]
    fn destroy(this: &Runner);
}

#[derive(Default)]
pub enum RunnerState {
    #[default]
    Absent,
    /// The commands wait in their order.
    Loading(Vec<Command>),
    Ready(Rc<Workers>),
}

/// Dropping it ends them all.
pub struct Workers(Runner);

impl Drop for Workers {
    fn drop(&mut self) {
        self.0.destroy();
    }
}

impl Browser {
    pub(super) fn send_to_runner(self: &Rc<Self>, command: Command) {
        let mut state = self.runner.borrow_mut();
        match &mut *state {
            RunnerState::Absent if matches!(command, Command::Start { .. }) => {
                *state = RunnerState::Loading(vec![command]);
                self.load_runner();
            }
            RunnerState::Absent => {}
            RunnerState::Loading(waiting) => waiting.push(command),
            RunnerState::Ready(workers) => {
                // The runner may report at once, and that may lead to the next command.
                let workers = workers.clone();
                drop(state);
                workers.0.send(serde_wasm_bindgen::to_value(&command).expect("it is plain data"));
            }
        }
    }

    fn load_runner(self: &Rc<Self>) {
        let on_action = self.on_action.clone();
        let on_report = Closure::<dyn Fn(u32, JsValue)>::new(move |process, outputs| {
            let outputs = serde_wasm_bindgen::from_value(outputs)
                .unwrap_or_else(|error| unavailable(Obstacle::Crash, error.to_string()));
            on_action.emit(ProcessAction::Report { process: ProcessId(process), outputs }.into());
        });
        let loading = self.loaders.runner(&on_report.into_js_value());
        let finish = self.later(Browser::receive_runner);
        spawn_local(async move { finish(loaded(loading).await.map(Workers)) });
    }

    /// After a failure, the next Run tries again.
    fn receive_runner(self: &Rc<Self>, workers: Option<Workers>) {
        let RunnerState::Loading(waiting) = self.runner.take() else { return };
        if let Some(workers) = workers {
            self.runner.replace(RunnerState::Ready(workers.into()));
            return waiting.into_iter().for_each(|command| self.send_to_runner(command));
        }
        for command in waiting {
            if let Command::Start { process, .. } = command {
                let outputs = unavailable(Obstacle::Download, MODULE.to_owned());
                self.dispatch(ProcessAction::Report { process, outputs });
            }
        }
    }
}

fn unavailable(cause: Obstacle, detail: String) -> Vec<Output> {
    vec![Output::Unavailable { cause, detail }]
}
