//! Home, and the like choices for Play from here.

use ashtapada_art::{Figure, Glyph};
use ashtapada_engine::Level;
use ashtapada_rules::{Game, Position, Side};

use super::{Pages, choice, group};
use crate::command::{Command, Place, Setting};
use crate::learn::Lesson;
use crate::picture::Picture;
use crate::wording::say;
use crate::{Choice, HomePage, Pick, Row, RowsPage, Seat, Token, narration};

/// The piece that stands for a game.
pub(super) fn emblem(game: Game) -> Token {
    match game {
        Game::Chess => Token { figure: Figure::Knight, seat: Seat::Orange },
        Game::Chaturang => Token { figure: Figure::Elephant, seat: Seat::Purple },
    }
}

impl Pages<'_> {
    pub(super) fn home(&self) -> HomePage {
        let resume = self.session.play.as_ref().map(|play| {
            let (fixture, standing) =
                (narration::fixture(play.record()), narration::standing(play.record()));
            self.control(say!("continue"), Command::Go(Place::Table))
                .with_detail(say!("two-lines", first = fixture, second = standing))
                .with_token(emblem(play.seating().game))
        });
        let games =
            self.game_choice(self.session.settings.game, |game| Command::Set(Setting::Game(game)));
        let link = |label, place, glyph| self.control(label, Command::Go(place)).with_glyph(glyph);
        HomePage {
            title: say!("app-name"),
            tagline: say!("tagline"),
            emblem: Game::ALL.map(emblem).into(),
            resume,
            choices: [games].into_iter().chain(self.opponent_choices()).collect(),
            play: self.control(say!("play"), Command::NewMatch).with_glyph(Glyph::Play).primary(),
            links: vec![
                link(say!("learn"), Place::Lesson(Lesson::Contents), Glyph::Learn),
                link(say!("games"), Place::Games, Glyph::Games),
                link(say!("settings"), Place::Settings, Glyph::Settings),
            ],
        }
    }

    pub(super) fn game_choice(&self, current: Game, command: fn(Game) -> Command) -> Choice {
        let picks = Game::ALL.map(|game| Pick {
            control: self
                .control(say!("game", game = game), command(game))
                .with_token(emblem(game)),
            selected: game == current,
        });
        choice(say!("choose-game"), picks)
    }

    fn opponent_choices(&self) -> impl Iterator<Item = Choice> {
        let settings = &self.session.settings;
        let opponents = [
            (false, say!("opponent-computer"), Glyph::Computer),
            (true, say!("opponent-person"), Glyph::People),
        ];
        let opponents = opponents.map(|(two, label, glyph)| Pick {
            control: self.control(label, Command::Set(Setting::TwoPlayers(two))).with_glyph(glyph),
            selected: two == settings.two_players,
        });
        let mut opponent = choice(say!("choose-opponent"), opponents);
        opponent.note = settings.two_players.then(|| say!("opponent-person-note"));
        let level = (!settings.two_players).then(|| {
            let picks = Level::ALL.map(|level| {
                let command = Command::Set(Setting::Level(level));
                self.pick(say!("level", level = level), command, level == settings.level)
            });
            let note = Some(say!("level-note", level = settings.level));
            Choice { note, ..choice(say!("choose-level"), picks) }
        });
        [opponent].into_iter().chain(level)
    }

    pub(super) fn start(&self, position: &Position, orange: Side) -> RowsPage {
        let sides = Side::ALL.map(|side| {
            self.pick(say!("side", side = side), Command::TakeSide(side), side == orange)
        });
        let name = Seat::Orange.name(&self.session.settings.names);
        let mut side = choice(say!("choose-side", name = name), sides);
        side.note = Some(say!("start-note", side = position.turn()));
        let rows = self.opponent_choices().chain([side]).map(|choice| Row::Choose { choice });
        RowsPage {
            board: Some(Picture::after(position, &[], orange).board()),
            buttons: vec![
                self.control(say!("play"), Command::Begin).with_glyph(Glyph::Play).primary(),
            ],
            ..self.rows_page(say!("play-from-here"), vec![group(None, rows)])
        }
    }
}
