//! The plain data that crosses between the core and a shell.
//!
//! Records gain fields only at their end, and enums gain variants, so match on them with a fallback.
//! Every string is finished wording: a shell shows or speaks it as it is.

/// Declares records that a shell reads.
macro_rules! records {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
        #[non_exhaustive]
        $item
    )*};
}

/// Declares enums whose variants carry data.
macro_rules! unions {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
        #[non_exhaustive]
        $item
    )*};
}

/// Declares enums that are only a name.
macro_rules! names {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
        #[non_exhaustive]
        $item
    )*};
}

mod board;
mod control;
mod event;
mod page;
mod rows;
mod table;
mod update;

pub use board::{Arrow, Board, Cell, CellMark, Placed, Seat, Token};
pub use control::{Action, Choice, Control, Dialog, DialogStyle, Emphasis, Pick};
pub use event::{Event, Key, Launch, Library, Now, PointerPhase};
pub use page::{HomePage, MovesPage, Page, Route, RowsPage};
pub use rows::{Graph, Row, RowGroup};
pub use table::{
    BoardPage, ClockFace, Desk, Entry, LeapBadge, MoveCell, MoveList, MoveRow, Panel, Status,
    Stopwatch, Tone,
};
pub use update::{Effect, Haptic, Lifted, Update};
