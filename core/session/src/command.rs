//! What controls do, behind their opaque actions.

use ashtapada_engine::Level;
use ashtapada_rules::{Game, Piece, Role, Side, Wing};
use ashtapada_store::{Boxes, Facing, Seated, Settings, TimeControl};

use crate::learn::Lesson;
use crate::{Action, Route, Seat};

/// A command runs only if the page or dialog in front is offering it, so none checks again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    /// Closes the page in front.
    Back,
    /// Closes the dialog.
    Dismiss,
    Go(Place),
    Ask(Prompt),
    Set(Setting),
    Table(TableCommand),
    Edit(EditCommand),
    /// Starts a match with the choices on Home.
    NewMatch,
    /// Shows the position after some plies, on the table, in a replay or in a review.
    Show(usize),
    /// Starts from the position on the Play from here page.
    Begin,
    TakeSide(Side),
    TryAgain,
    Resume,
    ReplayRound(usize),
    Share,
    Delete,
    PickFile,
    Paste,
    /// Opens the FEN that fits both games.
    OpenAs(Game),
    Speak(Topic),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    Home,
    Table,
    Moves,
    Settings,
    About,
    Lesson(Lesson),
    Games,
    Review,
    Editor,
    Start,
}

/// A dialog that was asked for, and by whom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prompt {
    Menu(Seat),
    Restart(Seat),
    Resign(Seat),
    OfferDraw(Seat),
    Level,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TableCommand {
    Undo,
    Redo,
    Promote(Role),
    Confirm,
    /// Takes back a move that waits for its piece or to be confirmed.
    Withdraw,
    Restart,
    Resign(Seat),
    OfferDraw(Seat),
    AnswerDraw(bool),
    NextRound,
    ChangeLevel(Level),
    Pause(bool),
    Hint,
    Threats,
    StopCoach,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditCommand {
    /// Chooses the piece that a tap puts down, or with None the eraser.
    Brush(Option<Piece>),
    Game(Game),
    Turn(Side),
    Castling(Side, Wing, bool),
    Leap(Side, bool),
    Reset,
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Switch(Switch, bool),
    Game(Game),
    TwoPlayers(bool),
    Level(Level),
    Boxes(Boxes),
    Facing(Facing),
    TimeControls(Seated<TimeControl>),
    /// Its text comes with the event.
    Name(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Switch {
    Sound,
    Vibration,
    Targets,
    Coordinates,
    Undo,
    Coach,
    Confirm,
    Clock,
    Odds,
}

impl Switch {
    pub(crate) fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::Sound => &mut settings.sound,
            Self::Vibration => &mut settings.vibration,
            Self::Targets => &mut settings.targets,
            Self::Coordinates => &mut settings.coordinates,
            Self::Undo => &mut settings.undo,
            Self::Coach => &mut settings.coach,
            Self::Confirm => &mut settings.confirm,
            Self::Clock => &mut settings.clock,
            Self::Odds => &mut settings.odds,
        }
    }
}

/// What a screen reader can ask to hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    LastMove,
    Army(Seat),
    Times,
}

impl Command {
    pub(crate) fn action(self) -> Action {
        Action { key: format!("{self:?}") }
    }
}

/// The action of a row that is read by range. Such rows are too many to list as offers, so the
/// action names its screen, and holds only while that is in front.
pub(crate) fn row_action(route: &Route, index: usize) -> Action {
    Action { key: format!("{}/{index}", route.key) }
}

/// The index in a [`row_action`] of this screen.
pub(crate) fn row_index(action: &Action, route: &Route) -> Option<usize> {
    action.key.strip_prefix(&route.key)?.strip_prefix('/')?.parse().ok()
}
