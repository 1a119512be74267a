//! Edit position: pieces placed freely, and what stands between them and a legal position.

use ashtapada_art::Sound;
use ashtapada_rules::{Piece, Role, Setup, SetupError, Side, Square, Wing};
use ashtapada_store::Draft;

use crate::Haptic;
use crate::command::EditCommand;
use crate::outbox::Outbox;
use crate::picture::piece_name;
use crate::seating::Seating;
use crate::wording::say;

pub(crate) struct Editor {
    pub(crate) setup: Setup,
    orange: Side,
    /// The piece that a tap puts down, or None to take one away.
    pub(crate) brush: Option<Piece>,
}

impl Editor {
    pub(crate) fn new(setup: Setup, orange: Side) -> Self {
        Self { setup, orange, brush: Some(Piece { side: orange, role: Role::Pawn }) }
    }

    pub(crate) fn seating(&self) -> Seating {
        Seating { game: self.setup.game, orange: self.orange }
    }

    pub(crate) fn draft(&self) -> Draft {
        Draft::new(self.setup.clone(), self.orange)
    }

    /// Makes a change, and tells a screen reader if that alters what is wrong with the position.
    fn change(&mut self, out: &mut Outbox, edit: impl FnOnce(&mut Self, &mut Outbox)) {
        let before = self.fault();
        edit(self, out);
        let after = self.fault();
        if after != before {
            out.announce(after.map_or_else(|| say!("editor-legal"), |(fault, _)| fault));
        }
    }

    pub(crate) fn apply(&mut self, command: EditCommand, out: &mut Outbox) {
        self.change(out, |editor, _| editor.obey(command));
    }

    fn obey(&mut self, command: EditCommand) {
        let setup = &mut self.setup;
        match command {
            EditCommand::Brush(brush) => self.brush = brush,
            EditCommand::Game(game) if game == setup.game => {}
            EditCommand::Game(game) => *self = Self::new(Setup::start(game), self.orange),
            EditCommand::Turn(side) => (setup.turn, setup.en_passant) = (side, None),
            EditCommand::Castling(side, wing, on) => setup.rights.set_castling(side, wing, on),
            EditCommand::Leap(side, on) => setup.rights.set_leap(side, on),
            EditCommand::Reset => *setup = Setup::start(setup.game),
            EditCommand::Clear => *setup = Setup::empty(setup.game),
        }
    }

    /// Puts the chosen piece down, or takes it away if it is there already.
    pub(crate) fn tap(&mut self, square: Square, out: &mut Outbox) {
        let piece = self.brush.filter(|_| self.setup.board[square.index()] != self.brush);
        self.change(out, |editor, out| {
            if piece.is_some_and(|piece| piece.role == Role::King) {
                // A side has one king, so putting it down moves it.
                let kings = editor.setup.board.iter_mut().filter(|there| **there == piece);
                kings.for_each(|old| *old = None);
            }
            editor.put(square, piece, out);
        });
    }

    pub(crate) fn shift(&mut self, from: Square, to: Square, out: &mut Outbox) {
        self.change(out, |editor, out| {
            let piece = editor.setup.board[from.index()].take();
            editor.put(to, piece, out);
        });
    }

    fn put(&mut self, square: Square, piece: Option<Piece>, out: &mut Outbox) {
        self.setup.board[square.index()] = piece;
        // It is a new position now, with no past.
        (self.setup.en_passant, self.setup.halfmoves, self.setup.fullmoves) = (None, 0, 1);
        out.signal(Sound::Move, Haptic::Tick);
        out.announce(match piece {
            Some(Piece { side, role }) => {
                say!("cell", square = square, piece = piece_name(self.seating().seat(side), role))
            }
            None => say!("cell-empty", square = square),
        });
    }

    /// Whether the king and that rook stand where they would castle from.
    pub(crate) fn could_castle(&self, side: Side, wing: Wing) -> bool {
        let holds = |at: Square, role| self.setup.board[at.index()] == Some(Piece { side, role });
        holds(wing.king_move(side).0, Role::King) && holds(wing.rook_move(side).0, Role::Rook)
    }

    /// What is wrong with the position, and a square to blame.
    pub(crate) fn fault(&self) -> Option<(String, Option<Square>)> {
        let error = self.setup.position().err()?;
        let of_side = |key, side| say!(key, side = side, seat = self.seating().seat(side));
        Some(match error {
            SetupError::NoKing(side) => (of_side("fault-no-king", side), None),
            SetupError::TooManyKings(side) => (of_side("fault-kings", side), None),
            SetupError::TooManyPieces(side) => (of_side("fault-pieces", side), None),
            SetupError::PawnOnBackRank(at) => (say!("fault-pawn", square = at), Some(at)),
            SetupError::WaitingSideInCheck(side) => {
                let king = Some(Piece { side, role: Role::King });
                let at = Square::all().find(|at| self.setup.board[at.index()] == king);
                (of_side("fault-check", side), at)
            }
            other => (say!("fault-other", cause = other.to_string()), None),
        })
    }
}
