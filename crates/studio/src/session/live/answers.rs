//! What the live page does with the server's answers.

use hopscope_broker::time::Span;
use hopscope_engine::scenario::Pace;
use hopscope_formats::live::{Answer, Entries, ServerState, Start, Update};

use super::traffic::{Reading, Traffic};
use super::{Feed, Live, Replay, ServerStatus};
use crate::project::Project;
use crate::session::Session;

/// The pause before the next poll: while something happens, when nothing does, while counts are
/// shown, and while the run's server does not answer.
const ACTIVE_MS: u32 = 100;
const IDLE_MS: u32 = 300;
const COUNTS_MS: u32 = 500;
const RETRY_MS: u32 = 1500;
/// After this many answers with no new step, the run is idle.
const QUIET_ANSWERS: u32 = 10;
/// The rings of timers that end within this time are drawn anew at each answer.
const SHORT_TIMER: Span = Span::seconds(10);
/// After this many entries, or this many bytes of answers, the page begins again from a later start. That
/// bounds its memory.
const MOST_RECEIVED: (usize, usize) = (100_000, 64 << 20);

impl Session {
    /// `body` is `None` if nothing has answered.
    pub(super) fn receive_answer(&mut self, body: Option<String>, now_ms: f64) {
        let Some(live) = &self.polling.live else { return };
        let run = live.server.as_ref().map(|server| server.run);
        let answer = body.as_deref().and_then(|body| serde_json::from_str::<Answer>(body).ok());
        match answer {
            Some(answer) if run.is_none_or(|run| run == answer.server.run) => {
                self.take_answer(answer, body.map_or(0, |body| body.len()), now_ms)
            }
            Some(_) if self.has_history() => self.wait_for_server(ServerStatus::Replaced),
            Some(_) => self.follow_new_run(),
            None if run.is_some() => self.wait_for_server(ServerStatus::Stopped),
            None if body.is_none() => self.wait_for_server(ServerStatus::Missing),
            // Another kind of host has answered, and will not turn into a server.
            None => self.set_status(ServerStatus::Missing),
        }
    }

    fn has_history(&self) -> bool {
        let player = self.project.player();
        player.timeline().index().end() > player.earliest()
    }

    fn wait_for_server(&mut self, status: ServerStatus) {
        self.set_status(status);
        self.poll_after(RETRY_MS);
    }

    fn set_status(&mut self, status: ServerStatus) {
        if let Some(live) = self.polling.live.as_mut().filter(|live| live.status != status) {
            live.status = status;
            live.controls.clear();
            self.request_render();
        }
    }

    fn take_answer(&mut self, Answer { server, update }: Answer, bytes: usize, now_ms: f64) {
        self.polling.has_found_server = true;
        self.set_status(ServerStatus::Running);
        let Some(mut live) = self.polling.live.take() else { return };
        let (feed_before, steps_before) = (live.feed, self.simulated_steps());
        let is_looking_back = self.project.is_looking_back();
        // Held messages come one at a time, whatever came before them.
        if server.hold.is_some() && !is_looking_back && self.project.playback.is_finished() {
            self.project.playback.set_pace(Pace::Teaching);
        }
        match update {
            Some(Update::Start(start)) if !is_looking_back => {
                self.start_replay(&mut live, *start, &server)
            }
            Some(Update::Entries(entries)) => self.replay(&mut live, entries, bytes, &server),
            Some(Update::Counts(summary)) => {
                if matches!(live.feed, Feed::Entries(_)) {
                    live.traffic = Traffic::default();
                }
                live.feed = Feed::Counts;
                if !is_looking_back {
                    self.project.show_counts(summary);
                }
                self.request_render();
            }
            Some(Update::Start(_)) | None => {}
        }
        if !is_looking_back {
            self.judge_traffic(&mut live, &server, now_ms);
        }

        let has_news = self.simulated_steps() != steps_before || live.feed != feed_before;
        live.quiet_answers = if has_news { 0 } else { live.quiet_answers.saturating_add(1) };
        let has_short_timer = !is_looking_back && server.hold.is_none() && self.has_short_timer();
        let looks_same = |old: &ServerState| looks_same(old, &server, is_looking_back);
        if has_news || has_short_timer || !live.server.as_ref().is_some_and(looks_same) {
            self.request_render();
        }
        let delay_ms = match live.feed {
            _ if !live.controls.is_empty() => None,
            Feed::Entries(_) if has_news && !self.has_caught_up(&live, &server) => None,
            Feed::Counts => Some(COUNTS_MS),
            _ if has_short_timer || live.quiet_answers < QUIET_ANSWERS => Some(ACTIVE_MS),
            _ => Some(IDLE_MS),
        };
        let is_running = live.status == ServerStatus::Running;
        self.polling.live = Some(Live { server: Some(server), ..live });
        match delay_ms {
            _ if !is_running => {}
            Some(delay_ms) => self.poll_after(delay_ms),
            None => self.poll(),
        }
    }

    fn start_replay(&mut self, live: &mut Live, start: Start, server: &ServerState) {
        let Start { origin, entries } = start;
        let Ok((timeline, earlier_steps)) = origin.into_timeline() else {
            live.status = ServerStatus::OtherBuild;
            return self.request_render();
        };
        let mut project = Project::live(timeline);
        if live.server.is_some() {
            project.keep_view_of(&self.project);
        }
        self.show_live_project(project);
        let replay = Replay { earlier_steps, is_catching_up: true, ..Replay::default() };
        (live.feed, live.traffic) = (Feed::Entries(replay), Traffic::default());
        self.replay(live, entries, 0, server);
    }

    fn replay(&mut self, live: &mut Live, entries: Entries, bytes: usize, server: &ServerState) {
        let Feed::Entries(mut replay) = live.feed else { return };
        let Entries { first, list, complete_until } = entries;
        replay.next = first + list.len() as u64;
        if !replay.is_catching_up && !list.is_empty() {
            replay.received = (replay.received.0 + list.len(), replay.received.1 + bytes);
        }
        self.project.take_entries(list, complete_until);
        live.feed = Feed::Entries(replay);
        if replay.is_catching_up && !self.project.is_looking_back() {
            self.project.go_to_present();
        }
        replay.is_catching_up &= !self.has_caught_up(live, server);
        let is_full = replay.received.0 > MOST_RECEIVED.0 || replay.received.1 > MOST_RECEIVED.1;
        live.feed = if is_full { Feed::Start } else { Feed::Entries(replay) };
    }

    fn judge_traffic(&self, live: &mut Live, server: &ServerState, now_ms: f64) {
        let behind = match live.feed {
            Feed::Entries(replay) if !self.has_caught_up(live, server) => {
                server.steps.saturating_sub(replay.earlier_steps + self.simulated_steps())
            }
            _ => 0,
        };
        let reading = Reading { now_ms, server_steps: server.steps, behind };
        live.feed = match live.feed {
            Feed::Entries(_) if live.traffic.is_too_much(reading) => Feed::Counts,
            Feed::Counts if live.traffic.has_calmed(reading) => Feed::Present,
            feed => feed,
        };
    }

    fn has_caught_up(&self, live: &Live, server: &ServerState) -> bool {
        matches!(live.feed, Feed::Entries(replay) if replay.next == server.entries)
            && self.project.player().timeline().has_simulated_all()
    }

    fn simulated_steps(&self) -> u64 {
        self.project.player().timeline().known_steps()
    }

    fn has_short_timer(&self) -> bool {
        let player = self.project.player();
        let due = player.timeline().furthest().next_step_due;
        due.is_some_and(|due| due - player.now() < SHORT_TIMER)
    }
}

/// True if the page shows both states alike. At the present, its clock has whole seconds.
fn looks_same(old: &ServerState, new: &ServerState, is_looking_back: bool) -> bool {
    let second = |state: &ServerState| state.now.as_millis() / 1000;
    (is_looking_back || second(old) == second(new))
        && (&old.hold, old.has_alarm, old.is_down, &old.clients)
            == (&new.hold, new.has_alarm, new.is_down, &new.clients)
}
