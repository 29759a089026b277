//! Decides who goes on next. One process runs at a time, and the clock moves only while all wait.

use hopscope_broker::time::{Span, Time};
use hopscope_view::{PlayState, Viewer};

use super::process::{Phase, Process};
use super::{Command, ProcessNotice, Programs};

/// The most turns and steps in one call, so that the page stays responsive.
const MOST_AT_A_TIME: usize = 1000;
/// A process that has written this much more than the broker has read gets no turn, as if its write blocked.
const SOCKET_BUFFER_BYTES: usize = 256 << 10;
/// If the simulation's next step is further off than this, it is first checked for anything to show.
const LONG_GAP: Span = Span::seconds(1);

impl Programs {
    /// Goes on as far as the picture allows, or until a worker has to answer.
    pub(crate) fn go_on(&mut self, viewer: &mut Viewer) {
        for _ in 0..MOST_AT_A_TIME {
            let Some(until) = viewer.time_for_host() else { break };
            if !self.do_next(viewer, until) {
                break;
            }
        }
        // The end of a turn shows nothing, so it does not wait for the picture or take a Step.
        if let Some(index) = self.processes.iter().position(Process::is_about_to_wait) {
            self.carry_out_next(viewer, index);
        }
        if self.server.failure().is_some() {
            self.end_all(viewer, &ProcessNotice::Stopped);
        }
        let next_due = self.next_due(viewer);
        viewer.set_host_due(next_due);
    }

    /// Counts real time, to tell when a process is busy.
    pub(crate) fn add_real_time(&mut self, passed: f64) {
        self.processes.iter_mut().for_each(|process| process.add_real_time(passed));
    }

    /// Returns false if nothing can be done yet.
    fn do_next(&mut self, viewer: &mut Viewer, until: Time) -> bool {
        let now = self.server.now();
        let is_in_turn = |process: &Process| matches!(process.phase, Phase::InTurn { .. });
        if let Some(index) = self.processes.iter().position(is_in_turn) {
            return self.carry_out_next(viewer, index);
        }
        if let Some(due) = self.next_action(viewer).filter(|due| *due <= now) {
            self.carry_out_actions(viewer, due);
            return true;
        }
        let is_next = |it: &&mut Process| is_loading(it) || next_turn(it, now, true) == Some(now);
        if let Some(process) = self.processes.iter_mut().find(is_next) {
            // Within an instant, a program goes after the scripted consumers and before the producers.
            let sim = self.server.sim();
            if sim.next_due() == Some(now) && !sim.only_sends_at(now) {
                self.server.advance_before_sends(now.elapsed());
                self.pass_on(viewer);
                return true;
            }
            if !is_loading(process) {
                let (inputs, epoch) = (process.begin_turn(now), self.epoch.0 as f64);
                let now = now.elapsed().as_micros() as f64 / 1000.0;
                self.commands.push(Command::Turn { process: process.id, now, epoch, inputs });
            }
            return false;
        }
        let Some(due) = self.next_due(viewer) else { return false };
        let turns = self.running().filter_map(|process| next_turn(process, now, true));
        let wakeup = self.server.next_wakeup().map(|uptime| Time::START + uptime);
        let next = turns.chain(wakeup).fold(due, Time::min);
        if next > now && until <= now {
            return false;
        }
        let time = next.min(until).max(now);
        if self.running().any(|process| next_turn(process, now, true) == Some(time)) {
            self.server.advance_before_sends(time.elapsed());
        } else {
            self.server.advance(time.elapsed());
        }
        self.pass_on(viewer);
        // As in any run, the clock's jump is a step of its own.
        if time == due && time > now && viewer.play_state() == PlayState::Stepping {
            viewer.pause();
        }
        true
    }

    /// Returns false if the process has not reported more yet.
    fn carry_out_next(&mut self, viewer: &mut Viewer, index: usize) -> bool {
        let output = self.processes[index].pop_output();
        output.map(|output| self.carry_out(viewer, index, output)).is_some()
    }

    /// When something happens next that is more than a heartbeat.
    fn next_due(&mut self, viewer: &Viewer) -> Option<Time> {
        let now = self.server.now();
        let turn = |process: &Process| match process.phase {
            Phase::Loading { .. } | Phase::InTurn { .. } => Some(now),
            _ => next_turn(process, now, false),
        };
        let turn = self.running().filter_map(turn).chain(self.next_action(viewer)).min();
        let step = self.server.sim().next_due().filter(|step| turn.is_none_or(|it| *step < it));
        let event = match step {
            Some(step) if step - now > LONG_GAP => self.next_event(viewer),
            _ => self.known_next_event(viewer).unwrap_or(step),
        };
        turn.into_iter().chain(event).min()
    }

    fn next_event(&mut self, viewer: &Viewer) -> Option<Time> {
        let timeline = viewer.player().timeline();
        let time = self.known_next_event(viewer).unwrap_or_else(|| timeline.next_event_time());
        self.next_event = Some((timeline.known_steps(), time));
        time
    }

    fn known_next_event(&self, viewer: &Viewer) -> Option<Option<Time>> {
        let steps = viewer.player().timeline().known_steps();
        self.next_event.filter(|(known_at, _)| *known_at == steps).map(|(_, time)| time)
    }
}

fn is_loading(process: &Process) -> bool {
    matches!(process.phase, Phase::Loading { .. })
}

fn next_turn(process: &Process, now: Time, by_any_timer: bool) -> Option<Time> {
    process.next_turn(now, by_any_timer).filter(|_| process.unread_bytes < SOCKET_BUFFER_BYTES)
}
