//! All that a user can do, and all that the browser can report, as plain data.

mod files;
mod lessons;
mod programs;
mod teaching;

pub use files::*;
pub use lessons::*;
pub use programs::*;
pub use teaching::*;

use super::route::Route;
use crate::editor::forms::FieldChange;
use crate::editor::{NodeKind, Pointer, Selected};
use crate::project::{Form, Panel};
use crate::sweep::Target;
use hopscope_broker::Address;
use hopscope_broker::Version;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Time;
use hopscope_engine::scenario::{ActionKind, NodeId, Pace, ProgramLanguage};
use hopscope_engine::timeline::{Category, Filter};
use hopscope_formats::Manifests;
use hopscope_formats::export::Format;
use hopscope_formats::live::Control;
use hopscope_view::explain::Language;
use hopscope_view::scene::geometry::Point;

/// Declares `Action` with a variant and a `From` conversion for each group.
macro_rules! actions {
    ($($variant:ident($group:ty),)*) => {
        /// An input of [`Session::apply`](super::Session::apply). Each group converts into it.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Action {
            $($variant($group),)*
        }

        $(impl From<$group> for Action {
            fn from(action: $group) -> Action {
                Action::$variant(action)
            }
        })*
    };
}

actions! {
    Browser(BrowserEvent),
    Compare(CompareAction),
    Course(CourseAction),
    Debug(DebugAction),
    Dialog(DialogAction),
    Edit(EditAction),
    File(FileAction),
    Focus(FocusTarget),
    Form(FormAction),
    Go(Route),
    Job(JobAction),
    Lesson(LessonAction),
    Live(LiveAction),
    Mark(MarkAction),
    Name(NameAction),
    Navigator(NavigatorAction),
    Notice(NoticeAction),
    Playlist(PlaylistAction),
    Pointer(PointerAction),
    Present(PresentAction),
    Process(ProcessAction),
    Run(RunAction),
    Search(SearchAction),
    Send(SendAction),
    Settings(SettingsAction),
    Share(ShareAction),
    Sweep(SweepAction),
    Teach(TeachAction),
    View(ViewAction),
    Workspace(WorkspaceAction),
}

/// The search for lessons, examples and glossary terms. Each variant holds the query.
#[derive(Clone, Debug, PartialEq)]
pub enum SearchAction {
    /// On the search page, the results follow the typing. Elsewhere this does nothing.
    Type(String),
    Submit(String),
}

/// Something that happened in the browser, often in answer to an effect.
#[derive(Clone, Debug, PartialEq)]
pub enum BrowserEvent {
    /// The page has started at this URL. If the session's words are not in `language`, its
    /// translation could not be fetched.
    Loaded {
        url: String,
        language: Language,
    },
    /// The URL has a new fragment.
    UrlChanged(String),
    AnimationFrame {
        now_ms: f64,
        reduces_motion: bool,
    },
    /// The contents of the requested files, or `None` if any request failed.
    Fetched {
        purpose: FetchPurpose,
        files: Option<Vec<Vec<u8>>>,
    },
    /// `None` if the code could not be fetched.
    ManifestsLoaded(Option<Manifests>),
    Copied {
        has_succeeded: bool,
    },
    /// The browser could not make a PNG.
    DownloadFailed,
    /// Another tab has written to the storage, and may have made room in it.
    StorageChanged,
    /// The page is hidden or is about to close.
    PageHiding,
    /// The widget's JavaScript API has changed the project.
    ProjectChanged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FetchPurpose {
    /// `is_chosen` is true if the user picked the language, and false if the URL names it.
    Translation { language: Language, is_chosen: bool },
    /// The widget's files, to pack into one HTML file.
    StandalonePage,
    /// A course at the address that the URL names.
    Course,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CompareAction {
    /// Runs a copy of the drawing beside it.
    Start,
    /// Runs the drawing on this version beside it.
    WithVersion(Version),
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DebugAction {
    ShowPanel(Panel),
    /// Closes the open panel or card.
    ClosePanel,
    /// Opens or closes the event list, with the ledger and the charts.
    SetEventsOpen(bool),
    /// Shows the journey of the message with this number.
    Follow(u64),
    /// Asks why the followed message did not reach this queue.
    AskWhyNot(Option<Address>),
    SetFilter(Filter),
    /// Narrows the event list to the message with this number.
    ListOnly(u64),
    ListEarlierEvents,
    TogglePauseOn(Category),
    PauseOnMessage(Option<u64>),
    /// Selects the node, and brings it into view and into the inspector.
    Inspect(NodeId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DialogAction {
    OpenShare,
    OpenExport,
    OpenShortcuts,
    Close,
    /// Chooses the format of the Export dialog.
    ExportAs(Format),
    /// Chooses a client's file in the Export dialog by its index or, with `None`, the one program.
    ShowExportedFile(Option<usize>),
    DownloadExport,
    /// Plays the case with this index in the list of conformance cases.
    ChooseCase(usize),
    /// Chooses the programming language of a node's code in the inspector.
    SetCodeLanguage(Format),
    /// Folds or unfolds a node's code in the inspector.
    ToggleCode,
    /// Folds or unfolds the lines that a lesson's last edit has changed.
    ToggleChangedCode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditAction {
    Add(NodeKind),
    /// Adds the node that was offered for an edge that the user dropped on empty paper.
    AddNextNode(NodeKind),
    AddNote,
    /// Replaces a producer or a consumer with its program.
    TurnIntoCode(NodeId, ProgramLanguage),
    Select(Selected),
    SelectAll,
    /// Clears the selection, closes its card or the open panel, and cancels a drag.
    Deselect,
    /// Switches whether a click adds to the selection, as it does with Shift.
    ToggleMultiSelect,
    DeleteSelection,
    /// Moves the selected nodes by this many steps of the grid, or bends the selected edge.
    Nudge(Point),
    /// Removes the bend of the selected edge.
    Straighten,
    Undo,
    Redo,
    Tidy,
    AddTraffic,
    SetVersion(Version),
    /// Applies the fix of the finding with this index.
    ApplyFix(usize),
}

/// A part of the page that can be given the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FocusTarget {
    /// The selected node, or else the first one.
    Diagram,
    /// The area that the diagram is drawn on.
    DiagramBackground,
    Inspector,
    RoutingKey,
    PlayButton,
    /// The open tab of the workspace.
    ProgramTab,
    /// The field in which a program is renamed.
    ProgramName,
    /// The first of the nodes that are offered for a dropped edge.
    NextNode,
    /// The first field of this form that holds a refused value.
    RefusedField(Form),
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormAction {
    /// Gives a field a new value. `version` is the [`FormContent::version`](super::FormContent)
    /// that the field was rendered with.
    Change { form: Form, version: u32, change: FieldChange },
    /// Drops the refused text of the field with this key.
    Cancel { form: Form, key: String },
    /// Drops the refused text of every field.
    CancelAll,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobAction {
    /// Does one step of the work.
    Continue,
    /// The job is taking a while: shows its progress, and pauses the run.
    ShowProgress,
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveAction {
    /// The pause after the poll with this serial number is over.
    Poll(u32),
    /// The response to an `Effect::Poll`, whatever its status, or `None` if there was none.
    Answered {
        serial: u32,
        body: Option<String>,
        now_ms: f64,
    },
    GoToPresent,
    Control(Control),
    /// Gives up the history of a server that has been started again.
    ShowNewRun,
}

/// After a node or a binding is added, what the user types is its name or key, even before the
/// page has rendered the field for it.
#[derive(Clone, Debug, PartialEq)]
pub enum NameAction {
    /// A key, by the DOM's name for it. The result has `Effect::ConsumeKey` if it was for the name.
    Key(String),
    /// The page has no field for the name.
    FieldMissing,
    /// The field has taken over, or the user has moved the focus elsewhere.
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NavigatorAction {
    /// Draws one virtual host, or all of them.
    ShowVhost(Option<Name>),
    /// Draws only what lies upstream and downstream of the node, or everything again.
    ShowAround(Option<NodeId>),
    /// Shows a large system's overview, or its whole diagram.
    SetOverviewOpen(bool),
    /// Draws only the group of this node.
    EnterGroup(NodeId),
    Search(String),
    /// Marks a later or an earlier match, going round at the ends.
    MoveMark(isize),
    RevealMarked,
    /// Goes to a node from the search results or from the import report.
    Reveal(NodeId),
    SetReportOpen(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoticeAction {
    Dismiss,
    /// Hides the notice with this serial number, if it is still shown.
    Expire(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaylistAction {
    /// Adds the example or lesson at the end, or removes it.
    Toggle(Route),
    MoveUp(usize),
    /// Presents the item with this index.
    Present(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerAction {
    Press {
        side: usize,
        pointer: Pointer,
    },
    Move(Pointer),
    Release(Pointer),
    Cancel,
    /// The pointer has come to rest at this point on screen, which shows a tooltip.
    Rest {
        side: usize,
        at: Point,
    },
    /// The pointer has moved on from where it rested.
    EndRest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PresentAction {
    Start,
    End,
    /// The clicker's forward key: the next step or, at the end of the run, the playlist's next item.
    Forward,
    Backward,
    /// Shows the answer to the question that is being asked.
    Reveal,
    ToggleOutcome,
    ToggleQrCode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RunAction {
    Play,
    Pause,
    Step,
    Back,
    Restart,
    /// Tells the example's story from its beginning.
    StartStory,
    EndStory,
    PreviousCaption,
    NextCaption,
    SetSpeed(f64),
    SetPace(Pace),
    /// Pauses just after the event with this serial number.
    GoToEvent(u64),
    GoToTime(Time),
    /// Moves the scrubber to this position.
    Scrub(u64),
    /// `duration` is as the user typed it, and may be empty.
    CauseFault {
        verb: ActionKind,
        target: Option<NodeId>,
        duration: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum SendAction {
    /// Opens the form for a message, beside the sender.
    Compose,
    /// Chooses the sender with this index.
    ChooseSender(usize),
    /// A text field of the message form has got the focus.
    StartTyping,
    Type(MessageField, String),
    /// Gives the field the text that it had when it got the focus, or that was sent last.
    Revert(MessageField),
    StopTyping,
    Send,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MessageField {
    RoutingKey,
    Body,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    Language(Language),
    /// Turns the shortcuts that are a single character on or off.
    LetterShortcuts(bool),
    /// Shows every control in lessons too, or only those that the lesson needs.
    AllTools(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SweepAction {
    ChooseTarget(Target),
    ChooseKey(&'static str),
    TypeValues(String),
    TypeUntil(String),
    Start,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ViewAction {
    SetLegendOpen(bool),
    /// The keyboard's focus has reached a node or an edge, which comes into view with its tooltip.
    Describe {
        side: usize,
        part: Selected,
    },
    Fit,
    ZoomIn,
    ZoomOut,
    /// Zooms so that what is at this point of the screen stays there.
    ZoomAt {
        side: usize,
        at: Point,
        factor: f64,
    },
    Resize {
        side: usize,
        size: Point,
        /// See [`Camera::covered`](crate::editor::Camera::covered).
        covered: [Point; 2],
    },
}
