//! The Edit position page.

use ashtapada_art::Glyph;
use ashtapada_rules::{Game, Piece, Side, Square, Wing};

use super::{Pages, choice, group};
use crate::command::{Command, EditCommand, Place};
use crate::editor::Editor;
use crate::picture::{Picture, piece_name};
use crate::wording::{say, selector};
use crate::{CellMark, Choice, Row, RowsPage, Seat, Status, Tone};

impl Pages<'_> {
    pub(super) fn editor(&self, editor: &Editor) -> RowsPage {
        let (setup, seating, fault) = (&editor.setup, editor.seating(), editor.fault());
        let mut picture = Picture::of_setup(setup, seating.orange);
        picture.pickable = Square::all().filter(|at| setup.board[at.index()].is_some()).collect();
        picture.mark(fault.as_ref().and_then(|(_, square)| *square), CellMark::Culprit);
        let play =
            self.control_if(fault.is_none(), say!("play-from-here"), Command::Go(Place::Start));
        let palette = Choice { note: Some(say!("editor-help")), ..self.palette(editor) };
        let turns = Side::ALL.map(|side| {
            let command = Command::Edit(EditCommand::Turn(side));
            self.pick(side_name(editor, side), command, side == setup.turn)
        });
        let games = self.game_choice(setup.game, |game| Command::Edit(EditCommand::Game(game)));
        let link = |label: &str, glyph, command| {
            self.control(say!(label), Command::Edit(command)).with_glyph(glyph).link()
        };
        let groups = vec![
            group(None, [Row::Choose { choice: palette }]),
            group(None, [Row::Choose { choice: choice(say!("editor-turn"), turns) }]),
            group(Some(say!("editor-rights", game = setup.game)), self.rights(editor)),
            group(
                Some(say!("editor-afresh")),
                [
                    link("editor-clear", Glyph::Delete, EditCommand::Clear),
                    link("editor-reset", Glyph::Restart, EditCommand::Reset),
                    Row::Choose { choice: games },
                ],
            ),
        ];
        RowsPage {
            board: Some(self.board(&picture, None)),
            buttons: vec![play.with_glyph(Glyph::Play).primary()],
            notice: fault.map(|(text, _)| Status { headline: None, text, tone: Tone::Invalid }),
            ..self.rows_page(say!("edit-position"), groups)
        }
    }

    fn palette(&self, editor: &Editor) -> Choice {
        let seating = editor.seating();
        let brush = |label, piece| {
            self.pick(label, Command::Edit(EditCommand::Brush(piece)), piece == editor.brush)
        };
        let mut picks = Vec::new();
        for seat in Seat::ALL {
            picks.extend(seating.game.roles().map(|role| {
                let piece = Piece { side: seating.side(seat), role };
                let mut pick = brush(piece_name(seat, role), Some(piece));
                pick.control.token = Some(seating.token(piece));
                pick
            }));
        }
        let mut eraser = brush(say!("editor-eraser"), None);
        eraser.control.glyph = Some(Glyph::Delete);
        picks.push(eraser);
        Choice { pictures_only: true, ..choice(say!("editor-pieces"), picks) }
    }

    fn rights(&self, editor: &Editor) -> Vec<Row> {
        let rights = editor.setup.rights;
        let leap = |side| {
            let on = rights.can_leap(side);
            let label = say!("editor-leap", who = side_name(editor, side));
            Row::Toggle {
                control: self.control(label, Command::Edit(EditCommand::Leap(side, !on))),
                on,
            }
        };
        let castling = |side, wing| {
            let possible = editor.could_castle(side, wing);
            let on = possible && rights.can_castle(side, wing);
            let label =
                say!("editor-castling", who = side_name(editor, side), wing = selector(wing));
            let command = Command::Edit(EditCommand::Castling(side, wing, !on));
            Row::Toggle { control: self.control_if(possible, label, command), on }
        };
        match editor.setup.game {
            Game::Chaturang => Side::ALL.map(leap).into(),
            Game::Chess => Side::ALL
                .into_iter()
                .flat_map(|side| Wing::ALL.map(|wing| castling(side, wing)))
                .collect(),
        }
    }
}

fn side_name(editor: &Editor, side: Side) -> String {
    say!("panel-name", name = say!("seat", seat = editor.seating().seat(side)), side = side)
}
