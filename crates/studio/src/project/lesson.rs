//! A lesson in progress: guesses, hints, and how the run on screen stands against the goals.

use std::cell::RefCell;
use std::rc::Rc;

use super::Project;
use crate::lesson::progress::{LessonProgress, Solved};
use crate::lesson::{GoalChecker, GoalState, Lesson, LockedPart};
use crate::storage::{Attempt, ProgressStore, Store};
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::ExpectationStatus;
use hopscope_engine::timeline::Input;
use hopscope_view::scene::{Graph, arrange};
use hopscope_view::{Generation, PlayState, SeekTarget};

pub struct ActiveLesson {
    pub content: Rc<Lesson>,
    /// The id that its record is stored under. `None` in a widget, which stores nothing.
    pub(crate) id: Option<String>,
    pub record: LessonProgress,
    pub attempt: Attempt,
    pub hints_shown: usize,
    /// True if the solution has nodes that the start lacks.
    pub(crate) adds_nodes: bool,
    /// True if the predictions' answers are shown.
    is_revealed: bool,
    is_solved: bool,
    /// True if the run of the unedited start has been shown to its end.
    has_watched: bool,
    /// True if the learner's edit was undone, so that the run shows the unedited start.
    pub has_set_edit_aside: bool,
    /// The drawing that Reset replaced, if it came after "Show me". Undo can bring it back.
    shown_before_reset: Option<Rc<Scenario>>,
    /// With programs: the predictions' answers, once the run of the start has shown them.
    answers: Vec<Option<usize>>,
    /// The goals' checker, the generation that it has read, and the serial of the next event that
    /// it needs.
    checker: RefCell<Option<(Generation, u64, GoalChecker)>>,
}

/// What makes a run count again after the learner has changed a locked part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recovery {
    Undo,
    /// The change is older than anything that can be undone.
    Reset,
    /// The drawing is allowed, but the learner has sent or caused something by hand.
    Restart,
    /// The same, in a lesson with programs.
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Predicting,
    /// The run that settles the predictions is playing.
    Watching,
    Working,
    Solved,
}

/// The state of the lesson's goals in the run on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub goals: Vec<GoalState>,
    /// A locked part that the learner has changed. While there is one, the run does not count.
    pub changed_locked_part: Option<LockedPart>,
    pub has_ended: bool,
}

impl ActiveLesson {
    fn new(lesson: Rc<Lesson>, mut record: LessonProgress, attempt: Attempt) -> ActiveLesson {
        // A later version of the lesson may have other questions.
        let fits = |(index, prediction): (usize, &crate::lesson::Prediction)| {
            record
                .guesses
                .get(index)
                .copied()
                .flatten()
                .filter(|&guess| guess < prediction.options.len())
        };
        record.guesses = lesson.predictions.iter().enumerate().map(fits).collect();
        let is_solved = record.solved.is_some() && !attempt.is_repeat;
        ActiveLesson {
            is_revealed: is_solved
                || attempt.has_seen_solution
                || record.guesses.iter().all(Option::is_some),
            adds_nodes: node_count(&lesson.solution()) > node_count(&lesson.start),
            content: lesson,
            id: None,
            record,
            attempt,
            hints_shown: 0,
            is_solved,
            has_watched: false,
            has_set_edit_aside: false,
            shown_before_reset: None,
            answers: Vec::new(),
            checker: RefCell::default(),
        }
    }

    /// The option of this prediction that comes true, if that is known.
    pub fn answer(&self, prediction: usize) -> Option<usize> {
        match self.content.has_programs() {
            true => self.answers.get(prediction).copied().flatten(),
            false => Some(self.content.predictions[prediction].answer),
        }
    }

    pub fn phase(&self) -> Phase {
        match (self.is_solved, self.is_revealed) {
            (true, _) => Phase::Solved,
            (_, true) => Phase::Working,
            _ if self.record.guesses.iter().all(Option::is_some) => Phase::Watching,
            _ => Phase::Predicting,
        }
    }
}

fn node_count(scenario: &Scenario) -> usize {
    let Scenario { producers, exchanges, queues, consumers, .. } = scenario;
    producers.len() + exchanges.len() + queues.len() + consumers.len()
}

impl Project {
    /// Opens a lesson paused, so that the learner reads first. `draft` is their earlier drawing.
    pub fn for_lesson(lesson: Lesson, record: LessonProgress, draft: Option<Scenario>) -> Project {
        let mut project = Project::new(draft.unwrap_or_else(|| lesson.start.clone()));
        project.lesson = Some(ActiveLesson::new(lesson.into(), record, Attempt::default()));
        project.pause();
        project
    }

    /// Like [`Project::for_lesson`], with the progress that is stored under this id.
    pub fn resume_lesson(
        lesson: Lesson,
        id: &str,
        store: &ProgressStore<impl Store>,
        draft: Option<Scenario>,
    ) -> Project {
        let mut project = Project::for_lesson(lesson, LessonProgress::default(), draft);
        project.lesson =
            project.lesson.take().map(|ActiveLesson { content: lesson, .. }| ActiveLesson {
                id: Some(id.into()),
                ..ActiveLesson::new(lesson, store.get(id), store.attempt(id))
            });
        project
    }

    fn is_start_changed(&self) -> bool {
        let drawing = self.panes[0].editor.scenario();
        self.lesson.as_ref().is_some_and(|active| !drawing.is_same_system(&active.content.start))
    }

    /// False if the run on screen may contradict the predictions' answers, which are about the start.
    pub fn has_shown_answers(&self) -> bool {
        self.lesson.as_ref().is_some_and(|active| active.has_watched) || self.is_untouched()
    }

    fn is_untouched(&self) -> bool {
        let is_users = |it: &Input| !matches!(it, Input::Client(..) | Input::Started(_));
        let journal = self.player().timeline().journal().1;
        !self.is_start_changed()
            && !journal.iter().any(|entry| is_users(&entry.input))
            && self.programs().is_none_or(|programs| !programs.has_fault_by_hand)
    }

    pub fn phase(&self) -> Option<Phase> {
        self.lesson.as_ref().map(ActiveLesson::phase)
    }

    /// Records a guess. The last one runs the lesson's start, which the questions are about, and
    /// takes back any edit that the learner has made. Undo restores that edit.
    pub fn guess(&mut self, prediction: usize, option: usize) {
        let is_changed = self.is_start_changed();
        let Some(active) =
            self.lesson.as_mut().filter(|active| active.phase() == Phase::Predicting)
        else {
            return;
        };
        let options = active.content.predictions.get(prediction).map_or(0, |it| it.options.len());
        if option >= options {
            return;
        }
        active.record.guesses[prediction] = Some(option);
        if active.phase() == Phase::Watching {
            active.has_set_edit_aside = is_changed;
            match is_changed.then(|| active.content.start.clone()) {
                Some(start) => self.replace_drawing(start),
                None => self.restart(),
            }
            self.play();
            self.wait_for_run();
        }
    }

    pub fn recovery(&self) -> Recovery {
        let (editor, no_inputs) = (self.editor(), std::iter::empty());
        match self
            .lesson
            .as_ref()
            .and_then(|it| it.content.changed_locked_part(editor.scenario(), no_inputs))
        {
            Some(_) if editor.can_undo() => Recovery::Undo,
            Some(_) => Recovery::Reset,
            None if self.has_programs() => Recovery::Run,
            None => Recovery::Restart,
        }
    }

    /// Judges the run, as far as it has been shown, against the lesson's goals.
    pub fn assessment(&self) -> Option<Assessment> {
        let (active, player) = (self.lesson.as_ref()?, self.player());
        let (mut kept, shown) = (active.checker.borrow_mut(), player.landed());
        kept.take_if(|(generation, next, _)| *generation != self.generation() || *next > shown);
        let fresh = || {
            (
                self.generation(),
                0,
                GoalChecker::new(&active.content, &active.content.goals, self.editor().scenario()),
            )
        };
        let (_, next, checker) = kept.get_or_insert_with(fresh);
        player.timeline().each_event(*next..shown).for_each(|event| checker.observe(&event));
        *next = shown;
        let is_late = checker.is_past_its_time(player.now());
        let has_ended = match self.has_programs() {
            true => !self.awaits_run() && (is_late || self.have_programs_ended(checker)),
            false => is_late || (!player.has_hops_to_show() && checker.has_ended(player.sim())),
        };
        let mut goals = checker.states(player.now(), has_ended);
        // A program may do anything next, so no goal is met before the end.
        for goal in goals.iter_mut().filter(|_| self.has_programs() && !has_ended) {
            if self.awaits_run() || goal.status == ExpectationStatus::Met {
                *goal = GoalState { status: ExpectationStatus::Open, obstacle: None };
            }
        }
        let inputs = player.timeline().journal().1.iter().map(|entry| &entry.input);
        let has_fault = self.programs().is_some_and(|programs| programs.has_fault_by_hand)
            && !active.content.free.contains(&LockedPart::Faults);
        let changed_locked_part =
            (active.content.changed_locked_part(self.editor().scenario(), inputs))
                .or(has_fault.then_some(LockedPart::Faults));
        Some(Assessment { goals, changed_locked_part, has_ended })
    }

    /// True from the start of a lesson's run until the learner has something new to read. A phone
    /// gives the room of the lesson's text to the diagram meanwhile.
    pub fn is_lesson_running(&self) -> bool {
        let has_begun = self.play_state() == PlayState::Playing || self.playback.can_go_back();
        let is_open = |it: Assessment| !it.has_ended && it.changed_locked_part.is_none();
        has_begun
            && !self.awaits_run()
            && matches!(self.phase(), Some(Phase::Watching | Phase::Working))
            && self.assessment().is_some_and(is_open)
    }

    /// Moves the lesson to its next phase if the run has ended or has met the goals.
    pub fn update_lesson(&mut self) {
        let Some(Assessment { goals, changed_locked_part, has_ended }) = self.assessment() else {
            return;
        };
        let is_watching = self.phase() == Some(Phase::Watching);
        let has_watched = is_watching && has_ended && self.is_untouched();
        let is_over = is_watching && (has_ended || self.is_start_changed());
        let is_set_aside = self.lesson.as_ref().is_some_and(|it| it.has_set_edit_aside)
            && !self.is_start_changed();
        let answers = (has_watched && self.has_programs()).then(|| self.answers_in_run());
        let (Some(active), drawing) = (&mut self.lesson, self.panes[0].editor.scenario()) else {
            return;
        };
        active.has_watched |= has_watched;
        answers.into_iter().for_each(|answers| active.answers = answers);
        active.has_set_edit_aside = is_set_aside;
        active.is_revealed |= is_over;
        active.attempt.has_seen_solution |=
            active.shown_before_reset.as_ref().is_some_and(|shown| Rc::ptr_eq(shown, drawing));
        if changed_locked_part.is_none()
            && goals.iter().all(|goal| goal.status == ExpectationStatus::Met)
        {
            let how = if active.attempt.has_seen_solution { Solved::Shown } else { Solved::Alone };
            (active.is_solved, active.record.solved) = (true, active.record.solved.max(Some(how)));
            active.attempt.is_repeat = false;
        }
    }

    /// Settles the predictions without a guess, and goes on to the task.
    pub(crate) fn reveal_answers(&mut self) {
        if let Some(active) = &mut self.lesson {
            active.is_revealed = true;
        }
    }

    pub(crate) fn show_hint(&mut self) {
        if let Some(active) = &mut self.lesson {
            active.hints_shown += 1;
        }
    }

    /// Replaces the open lesson with the same lesson in another language.
    pub(crate) fn set_lesson_texts(&mut self, translated: Lesson) {
        if let Some(active) = &mut self.lesson {
            active.content = translated.into();
        }
    }

    /// Draws the solution as one edit, so that Undo brings the learner's own attempt back.
    pub fn show_solution(&mut self) {
        let Some(active) = self.lesson.as_mut().filter(|it| it.content.has_solution()) else {
            return;
        };
        (active.attempt.has_seen_solution, active.is_revealed) = (true, true);
        let mut solution = active.content.solution();
        self.keep_other_language(&mut solution);
        self.replace_drawing(solution);
        self.play();
        self.wait_for_run();
    }

    /// Starts the lesson again. If it was solved, it still counts as done in the course.
    pub fn reset_lesson(&mut self) {
        let is_shown = self.is_start_changed()
            && self.lesson.as_ref().is_some_and(|active| active.attempt.has_seen_solution);
        let Some(ActiveLesson { content: lesson, id, record, shown_before_reset, .. }) =
            self.lesson.take()
        else {
            return;
        };
        let attempt = Attempt { has_seen_solution: false, is_repeat: record.solved.is_some() };
        let record = LessonProgress { solved: record.solved, guesses: Vec::new() };
        self.lesson = Some(ActiveLesson {
            id,
            shown_before_reset: is_shown
                .then(|| self.editor().scenario().clone())
                .or(shown_before_reset),
            ..ActiveLesson::new(lesson.clone(), record, attempt)
        });
        self.pause();
        self.replace_drawing(lesson.start.clone());
    }

    fn replace_drawing(&mut self, mut scenario: Scenario) {
        arrange(&Graph::of(&scenario), &mut scenario.layout);
        self.edit(|editor| {
            editor.select([]);
            editor.replace(scenario).expect("reading a lesson checks its scenarios");
            editor.reframe();
        });
        self.restart();
    }

    pub fn skip_to_end(&mut self) {
        if self.awaits_run() {
            return;
        }
        let until = self.lesson.as_ref().and_then(|active| active.content.until);
        self.viewer.start_seeking(SeekTarget::End { until });
        self.end_skip_if_judged();
    }

    /// Stops skipping once nothing that counts for the goals is left to happen. The run plays on,
    /// so that the learner's next edit is tried at once.
    pub(super) fn end_skip_if_judged(&mut self) {
        if matches!(self.play_state(), PlayState::Seeking(SeekTarget::End { .. }))
            && self.assessment().is_none_or(|assessment| assessment.has_ended)
        {
            self.play();
        }
    }
}
