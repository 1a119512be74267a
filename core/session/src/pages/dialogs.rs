//! The one dialog that may stand over the page in front.

use ashtapada_art::Glyph;
use ashtapada_engine::Level;
use ashtapada_rules::{Game, Piece, Role};
use ashtapada_store::Opponent;

use super::Pages;
use super::home::emblem;
use crate::command::{Command, Place, Prompt, TableCommand};
use crate::learn::Lesson;
use crate::play::Play;
use crate::screen::Screen;
use crate::session::Notice;
use crate::wording::say;
use crate::{Control, Dialog, DialogStyle, Seat, narration};

impl Pages<'_> {
    pub(crate) fn dialog(&self) -> Option<Dialog> {
        let session = self.session;
        if let Some(notice) = session.notices.front() {
            return Some(self.notice(notice));
        }
        match (session.stack.top(), session.prompt) {
            (Screen::Table, prompt) => {
                let play = session.play.as_ref()?;
                let asked = prompt.and_then(|prompt| self.asked(play, prompt));
                asked.or_else(|| self.introduction()).or_else(|| self.pending(play))
            }
            (Screen::Replay(replay), Some(Prompt::Menu(_))) => {
                Some(self.menu(replay.source.title.clone(), self.replay_menu(replay)))
            }
            (Screen::Kept(_), Some(Prompt::Delete)) => {
                let delete = self.control(say!("delete"), Command::Delete).destructive();
                Some(self.question(say!("delete-title"), say!("delete-body"), vec![delete]))
            }
            _ => None,
        }
    }

    fn closed_by(&self, label: String, title: String, controls: Vec<Control>) -> Dialog {
        let cancel = self.control(label, Command::Dismiss);
        Dialog {
            title,
            body: Vec::new(),
            style: DialogStyle::Question,
            controls,
            cancel,
            turned: false,
        }
    }

    fn question(&self, title: String, body: String, controls: Vec<Control>) -> Dialog {
        Dialog { body: vec![body], ..self.closed_by(say!("cancel"), title, controls) }
    }

    fn menu(&self, title: String, items: Vec<Control>) -> Dialog {
        Dialog { style: DialogStyle::Menu, ..self.closed_by(say!("close"), title, items) }
    }

    fn notice(&self, notice: &Notice) -> Dialog {
        match notice {
            Notice::Plain { title, body } => Dialog {
                body: vec![body.clone()],
                ..self.closed_by(say!("ok"), title.clone(), Vec::new())
            },
            Notice::WhichGame(_) => {
                let games = Game::ALL.map(|game| {
                    self.control(say!("game", game = game), Command::OpenAs(game))
                        .with_token(emblem(game))
                });
                self.question(say!("which-game-title"), say!("which-game-body"), games.into())
            }
        }
    }

    fn asked(&self, play: &Play, prompt: Prompt) -> Option<Dialog> {
        let go_ahead = |label: &str, command| self.control(say!(label), Command::Table(command));
        let rival = |seat: Seat| (!seat).name(&play.record().names);
        let (seat, dialog) = match prompt {
            Prompt::Menu(seat) => {
                let title = narration::title(play.record(), play.record().earlier.len());
                (seat, self.menu(title, self.table_menu(play, seat)))
            }
            Prompt::Level => (Seat::Orange, self.levels(play)),
            _ if !play.in_play() => return None,
            Prompt::Restart(seat) => {
                let control = go_ahead("set-up-board", TableCommand::Restart).destructive();
                (seat, self.question(say!("restart-title"), say!("restart-body"), vec![control]))
            }
            Prompt::Resign(seat) => {
                let control = go_ahead("resign", TableCommand::Resign(seat)).destructive();
                let body = say!("resign-body", name = rival(seat));
                (seat, self.question(say!("resign-title"), body, vec![control]))
            }
            Prompt::OfferDraw(seat) => {
                let control = go_ahead("offer-draw", TableCommand::OfferDraw(seat)).primary();
                let body = say!("offer-body", name = rival(seat));
                (seat, self.question(say!("offer-title"), body, vec![control]))
            }
            Prompt::Delete => return None,
        };
        Some(Dialog { turned: self.is_turned(play, seat), ..dialog })
    }

    fn levels(&self, play: &Play) -> Dialog {
        let levels = Level::ALL.map(|level| {
            let command = Command::Table(TableCommand::ChangeLevel(level));
            let control = self.control(say!("level", level = level), command);
            let control = control.with_detail(say!("level-note", level = level));
            if play.record().opponent == Opponent::Computer(level) {
                control.with_glyph(Glyph::Confirm).primary()
            } else {
                control.with_glyph(Glyph::Computer)
            }
        });
        self.menu(say!("level-title"), levels.into())
    }

    fn introduction(&self) -> Option<Dialog> {
        self.session.introduces_chaturang().then(|| {
            let rules = Command::Go(Place::Lesson(Lesson::Rules(Game::Chaturang)));
            let rules = self.control(say!("intro-rules"), rules).with_glyph(Glyph::Rules);
            let body = ["intro-pieces", "intro-king", "intro-pawns", "intro-stalemate"];
            let mut card = self.closed_by(say!("intro-close"), say!("intro-title"), vec![rules]);
            (card.body, card.cancel) = (body.map(|key| say!(key)).into(), card.cancel.primary());
            card
        })
    }

    /// A question that is part of the round, and is saved with it.
    fn pending(&self, play: &Play) -> Option<Dialog> {
        let answer = |label, command| self.control(label, Command::Table(command));
        if play.promoting().is_some() {
            let side = play.position().turn();
            let pieces = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight].map(|role| {
                answer(say!("role-title", role = role), TableCommand::Promote(role))
                    .with_token(play.seating().token(Piece { side, role }))
            });
            return Some(Dialog {
                title: say!("promotion-title"),
                body: Vec::new(),
                style: DialogStyle::Pieces,
                controls: pieces.into(),
                cancel: answer(say!("cancel"), TableCommand::Withdraw),
                turned: self.is_turned(play, play.mover()),
            });
        }
        let offerer = play.draw_offered_by().filter(|_| play.two_players())?;
        Some(Dialog {
            title: say!("offered-title", name = play.account().name(offerer)),
            body: vec![say!("offered-body", name = play.account().name(!offerer))],
            style: DialogStyle::Question,
            controls: vec![answer(say!("accept"), TableCommand::AnswerDraw(true)).primary()],
            cancel: answer(say!("decline"), TableCommand::AnswerDraw(false)),
            turned: self.is_turned(play, play.seating().seat(!offerer)),
        })
    }
}
