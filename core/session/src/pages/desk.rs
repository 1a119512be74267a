//! A person's side of the game screen: the status line, the buttons and the menu.

use ashtapada_art::Glyph;
use ashtapada_store::Opponent;

use super::Pages;
use crate::command::{Command, Place, Prompt, TableCommand};
use crate::learn::Lesson;
use crate::narration::{self, Account};
use crate::play::{Advice, Note, Play, second_chance};
use crate::replay::Replay;
use crate::wording::{run_on, say};
use crate::{Control, Desk, Seat, Status, Tone};

fn plain(text: String, tone: Tone) -> Status {
    Status { headline: None, text, tone }
}

fn status(play: &Play, seat: Seat) -> Status {
    let (account, position) = (play.account(), play.position());
    if let Some(plies) = play.browsing {
        return plain(account.place(plies), Tone::Calm);
    }
    if let Some(outcome) = play.round().outcome {
        return narration::result(play.record(), outcome);
    }
    if let Some(offerer) = play.draw_offered_by() {
        return plain(say!("draw-considering", name = account.name(!offerer)), Tone::Thinking);
    }
    // What concerns only the player to move is shown only at their desk.
    let own = seat == play.mover() || !play.two_players();
    match (&play.note, play.previewed(), play.picked) {
        (Some(Note::Refused { reason, .. }), ..) if own => {
            Status { headline: Some(say!("invalid")), text: reason.clone(), tone: Tone::Invalid }
        }
        (Some(Note::Said(text)), ..) if own || play.advice.is_none() => {
            plain(text.clone(), Tone::Alert)
        }
        _ if own && play.coach_is_thinking() => plain(say!("coach-thinking"), Tone::Thinking),
        (_, Some(mv), _) if own => plain(narration::preview(position, mv), Tone::Alert),
        (_, _, Some(square)) if own => plain(narration::picked(position, square), Tone::Calm),
        _ if play.is_paused() && play.awaits_person() => {
            let key = if play.plies() == 0 { "clock-waiting" } else { "clock-paused-status" };
            plain(say!(key, name = account.name(position.turn())), Tone::Alert)
        }
        _ => turn_status(play),
    }
}

/// Whose move it is, after any surprise in the last move. Against the computer the person's own
/// last move counts too, since the reply comes too soon for its explanation to be read.
fn turn_status(play: &Play) -> Status {
    let (account, plies) = (play.account(), play.plies());
    let recent = if play.awaits_person() && !play.two_players() { 2 } else { 1 };
    let surprise = (0..plies).rev().take(recent).find_map(|ply| account.surprise(ply));
    let (turn, tone) = if !play.awaits_person() {
        let key = if play.position().is_check() { "thinking-in-check" } else { "thinking" };
        (say!(key, name = account.name(play.position().turn())), Tone::Thinking)
    } else if play.position().is_check() || surprise.is_some() {
        (account.whose_move(plies), Tone::Alert)
    } else {
        (account.whose_move(plies), Tone::Calm)
    };
    plain(run_on([turn].into_iter().chain(surprise)), tone)
}

impl Pages<'_> {
    fn tool(&self, enabled: bool, label: &str, glyph: Glyph, command: Command) -> Control {
        self.control_if(enabled, say!(label), command).with_glyph(glyph)
    }

    fn table_tool(
        &self,
        enabled: bool,
        label: &str,
        glyph: Glyph,
        command: TableCommand,
    ) -> Control {
        self.tool(enabled, label, glyph, Command::Table(command))
    }

    fn way_to(&self, label: &str, glyph: Glyph, place: Place) -> Control {
        self.tool(true, label, glyph, Command::Go(place))
    }

    pub(super) fn desk(&self, play: &Play, seat: Seat) -> Desk {
        let own = seat == play.mover();
        let lessons = |spare| self.lessons(play).map(|control| Control { spare, ..control });
        let (prompts, mut tools): (Vec<_>, Vec<_>) = if play.browsing.is_some() {
            let back = self.control(say!("back-to-game"), Command::Show(play.plies()));
            (vec![back.primary()], self.steps(play.account(), play.shown()).into())
        } else if !play.in_play() {
            (self.after_the_round(play), lessons(true).into())
        } else if own && play.previewed().is_some() {
            let label = say!("confirm-move", side = play.position().turn());
            let confirm = self.control(label, Command::Table(TableCommand::Confirm));
            let cancel = self.control(say!("cancel"), Command::Table(TableCommand::Withdraw));
            (vec![cancel, confirm.with_glyph(Glyph::Confirm).primary()], Vec::new())
        } else if own && play.coach_is_thinking() {
            let cancel = self.control(say!("cancel"), Command::Table(TableCommand::StopCoach));
            (vec![cancel], lessons(false).into())
        } else {
            let mut tools = self.undo_and_redo(play);
            tools.extend(self.pause(play));
            let [hint, threats] = self.coach(play, seat).map_or([None, None], |two| two.map(Some));
            // The smallest phone has room for six, the menu among them.
            let room = tools.len() < 3;
            tools.extend(hint.map(|hint| Control { spare: !room, ..hint }));
            tools.extend(threats.map(Control::spare));
            tools.extend(lessons(false));
            tools.push(self.way_to("moves", Glyph::Moves, Place::Moves).spare());
            (Vec::new(), tools)
        };
        tools.push(self.tool(true, "menu", Glyph::Menu, Command::Ask(Prompt::Menu(seat))));
        Desk { status: status(play, seat), prompts, tools }
    }

    fn lessons(&self, play: &Play) -> [Control; 2] {
        [
            self.way_to("rules", Glyph::Rules, Place::Lesson(Lesson::Rules(play.seating().game))),
            self.way_to("how-to-play", Glyph::Help, Place::Lesson(Lesson::Controls)),
        ]
    }

    fn steps(&self, account: Account<'_>, shown: usize) -> [Control; 2] {
        let last = account.round.line.moves().len();
        [
            self.tool(
                shown > 0,
                "previous",
                Glyph::Previous,
                Command::Show(shown.saturating_sub(1)),
            ),
            self.tool(shown < last, "next", Glyph::Next, Command::Show(shown + 1)),
        ]
    }

    fn undo_and_redo(&self, play: &Play) -> Vec<Control> {
        if !self.session.settings.undo {
            return Vec::new();
        }
        vec![
            self.table_tool(play.undo_target().is_some(), "undo", Glyph::Undo, TableCommand::Undo),
            self.table_tool(play.redo_target().is_some(), "redo", Glyph::Redo, TableCommand::Redo),
        ]
    }

    fn pause(&self, play: &Play) -> Option<Control> {
        let (label, glyph) = if play.is_paused() {
            ("clock-start", Glyph::Play)
        } else {
            ("clock-pause", Glyph::Pause)
        };
        let command = TableCommand::Pause(!play.is_paused());
        play.round().clock.as_ref().map(|_| self.table_tool(true, label, glyph, command))
    }

    fn coach(&self, play: &Play, seat: Seat) -> Option<[Control; 2]> {
        let may_ask = play.awaits_person() && play.mover() == seat;
        let half_given = matches!(play.advice, Some(Advice::Hint { revealed: false, .. }));
        self.session.settings.coach.then(|| {
            let hint = self.table_tool(may_ask, "hint", Glyph::Hint, TableCommand::Hint);
            [
                if half_given && may_ask { hint.primary() } else { hint },
                self.table_tool(may_ask, "threats", Glyph::Threats, TableCommand::Threats),
            ]
        })
    }

    /// The result's buttons. Next round is never spare, and nor is the one before it.
    fn after_the_round(&self, play: &Play) -> Vec<Control> {
        let label = if play.record().scored { "next-round" } else { "play-again" };
        let next = self.table_tool(true, label, Glyph::Play, TableCommand::NextRound).primary();
        let mut others = self.afterthoughts(play).into_iter();
        others.next().into_iter().chain([next]).chain(others.map(Control::spare)).collect()
    }

    fn afterthoughts(&self, play: &Play) -> Vec<Control> {
        let level = match play.record().opponent {
            Opponent::Computer(level) => {
                let label = say!("level-now", level = level);
                Some(self.control(label, Command::Ask(Prompt::Level)).with_glyph(Glyph::Computer))
            }
            _ => None,
        };
        let again = self.try_again(play.account());
        [level, again, self.review_link(play.plies() > 0)].into_iter().flatten().collect()
    }

    fn try_again(&self, account: Account<'_>) -> Option<Control> {
        let control = || self.tool(true, "try-again", Glyph::Restart, Command::TryAgain);
        second_chance(account.round).map(|_| control().with_detail(say!("try-again-detail")))
    }

    fn review_link(&self, reviewable: bool) -> Option<Control> {
        let wanted = reviewable && self.session.settings.coach;
        wanted.then(|| self.way_to("review", Glyph::Review, Place::Review))
    }

    /// What can be done with the position and moves on any board.
    fn study(&self) -> [Control; 4] {
        [
            self.way_to("moves", Glyph::Moves, Place::Moves),
            self.way_to("play-from-here", Glyph::Play, Place::Start),
            self.way_to("edit-position", Glyph::Edit, Place::Editor),
            self.tool(true, "share", Glyph::Share, Command::Share),
        ]
    }

    pub(super) fn table_menu(&self, play: &Play, seat: Seat) -> Vec<Control> {
        let mut items = vec![
            self.way_to("home", Glyph::Home, Place::Home),
            self.way_to("settings", Glyph::Settings, Place::Settings),
        ];
        if play.in_play() {
            let ask = |label, glyph, prompt| self.tool(true, label, glyph, Command::Ask(prompt));
            items.extend([
                ask("set-up-board", Glyph::Restart, Prompt::Restart(seat)),
                ask("offer-draw", Glyph::Draw, Prompt::OfferDraw(seat)),
                ask("resign", Glyph::Resign, Prompt::Resign(seat)).destructive(),
            ]);
            items.extend(self.coach(play, seat).into_iter().flatten());
        } else {
            items.extend(self.afterthoughts(play));
        }
        items.extend(self.study());
        if !play.in_play() {
            items.extend(self.lessons(play));
        }
        items
    }

    pub(super) fn replay_desk(&self, replay: &Replay) -> Desk {
        let (account, plies) = (replay.source.account(), replay.source.plies());
        let status = match replay.source.ending().filter(|_| replay.shown == plies) {
            Some(ending) => ending,
            None if plies == 0 => plain(account.whose_move(0), Tone::Calm),
            None => plain(account.place(replay.shown), Tone::Calm),
        };
        let menu = self.tool(true, "menu", Glyph::Menu, Command::Ask(Prompt::Menu(Seat::Orange)));
        let play = self.way_to("play-from-here", Glyph::Play, Place::Start);
        if plies == 0 {
            return Desk { status, prompts: vec![play.primary()], tools: vec![self.back(), menu] };
        }
        let mut tools = vec![self.back()];
        tools.extend(self.steps(account, replay.shown));
        tools.extend([self.way_to("moves", Glyph::Moves, Place::Moves), menu]);
        let spares = [Some(play), self.review_link(replay.source.is_reviewable())];
        Desk { status, prompts: spares.into_iter().flatten().map(Control::spare).collect(), tools }
    }

    pub(super) fn replay_menu(&self, replay: &Replay) -> Vec<Control> {
        let mut items = vec![self.way_to("home", Glyph::Home, Place::Home)];
        items.extend(self.review_link(replay.source.is_reviewable()));
        if replay.source.is_kept() {
            items.extend(self.try_again(replay.source.account()));
        }
        items.extend(self.study());
        items
    }
}
