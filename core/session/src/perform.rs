//! Carries out what a player chose.

use ashtapada_rules::{Position, Setup, Side};
use ashtapada_store::{Clock, Match, Opponent, Round, Seated, TimeControl};

use crate::command::{Command, Place, Setting, Switch, TableCommand, row_index};
use crate::editor::Editor;
use crate::pages::Pages;
use crate::play::Play;
use crate::screen::Screen;
use crate::wording::tidy;
use crate::{Action, Effect, Seat, Session, narration};

const LONGEST_NAME: usize = 20;

/// What a new match is played on.
pub(crate) struct Fixture {
    pub(crate) start: Position,
    pub(crate) orange: Side,
    pub(crate) opponent: Opponent,
    pub(crate) scored: bool,
    pub(crate) clock: Option<Seated<TimeControl>>,
}

impl Session {
    pub(crate) fn choose(&mut self, action: &Action) {
        let pages = Pages::new(self);
        let modal = pages.dialog().is_some();
        if !modal {
            if let Some(index) = row_index(action, &self.stack.top_route()) {
                return self.choose_row(index);
            }
            pages.front();
        }
        if let Some(command) = pages.offer(action) {
            if modal {
                self.close_dialog(command);
            }
            self.perform(command);
        }
    }

    /// Whatever is chosen in a dialog closes it.
    fn close_dialog(&mut self, command: Command) {
        if let Some(notice) = self.notices.pop_front() {
            self.answer_notice(notice, command);
        } else if self.prompt.take().is_none() && self.introduces_chaturang() {
            self.settings.met_chaturang = true;
        }
    }

    pub(crate) fn introduces_chaturang(&self) -> bool {
        let chaturang = |play: &Play| play.seating().game == ashtapada_rules::Game::Chaturang;
        !self.settings.met_chaturang
            && self.stack.at_table()
            && self.play.as_ref().is_some_and(chaturang)
    }

    pub(crate) fn go_back(&mut self) {
        let dialog = Pages::new(self).dialog();
        match (dialog, self.play.as_mut().filter(|_| self.stack.at_table())) {
            (Some(dialog), _) => self.choose(&dialog.cancel.action),
            (None, Some(play)) if play.browsing.is_some() => {
                play.browse(play.plies(), &mut self.out);
            }
            _ => self.stack.pop(),
        }
    }

    fn choose_row(&mut self, index: usize) {
        match self.stack.top() {
            Screen::Games(_) => self.open_kept(index),
            Screen::Import(_) => self.open_imported(index),
            Screen::Moves => {
                self.stack.pop();
                self.show(index);
            }
            _ => self.show(index),
        }
    }

    fn show(&mut self, plies: usize) {
        match (self.stack.top_mut(), &mut self.play) {
            (Screen::Table, Some(play)) => play.browse(plies, &mut self.out),
            (Screen::Replay(replay), _) => {
                replay.shown = plies.min(replay.source.plies());
                self.out.announce(replay.source.account().place(replay.shown));
            }
            (Screen::Review(review), _) => review.show(plies),
            _ => {}
        }
    }

    pub(crate) fn perform(&mut self, command: Command) {
        match command {
            Command::Back => self.stack.pop(),
            Command::Dismiss | Command::OpenAs(_) => {}
            Command::Go(place) => self.go(place),
            Command::Ask(prompt) => self.prompt = Some(prompt),
            Command::Set(setting) => self.set(setting, ""),
            Command::Table(command) => self.at_table(command),
            Command::Edit(command) => {
                if let Screen::Editor(editor) = self.stack.top_mut() {
                    editor.apply(command, &mut self.out);
                }
            }
            Command::NewMatch => {
                self.begin_chosen(Position::start(self.settings.game), Side::White, true);
            }
            Command::Show(plies) => self.show(plies),
            Command::Begin => {
                if let Screen::Start { position, orange } = self.stack.top() {
                    self.begin_chosen(**position, *orange, false);
                }
            }
            Command::TakeSide(side) => {
                if let Screen::Start { orange, .. } = self.stack.top_mut() {
                    *orange = side;
                }
            }
            Command::TryAgain => self.try_again(),
            Command::Resume => self.resume_kept(),
            Command::ReplayRound(index) => self.replay_kept(index),
            Command::Share => self.share(),
            Command::Delete => self.delete_kept(),
            Command::PickFile => self.out.push(Effect::PickFile),
            Command::Paste => self.out.push(Effect::ReadClipboard),
            Command::Speak(topic) => {
                if let Some((account, plies)) = self.shown_round() {
                    let words = narration::readout::of(account, plies, topic);
                    self.out.announce(words);
                }
            }
        }
    }

    pub(crate) fn go(&mut self, place: Place) {
        let screen = match place {
            Place::Home => return self.stack.truncate(1),
            Place::Table => return self.stack.go_to_table(),
            Place::Moves => Some(Screen::Moves),
            Place::Settings => Some(Screen::Settings),
            Place::About => Some(Screen::About),
            Place::Lesson(lesson) => Some(Screen::Lesson(lesson)),
            Place::Games => Some(Screen::Games(self.kept_ids())),
            Place::Review => self.new_review().map(|review| Screen::Review(Box::new(review))),
            Place::Editor => {
                let (setup, orange) = match self.shown_position() {
                    Some((position, orange)) => (Setup::from(&position), orange),
                    None => (Setup::start(self.settings.game), Side::White),
                };
                Some(Screen::Editor(Box::new(Editor::new(setup, orange))))
            }
            Place::Start => self.shown_position().map(|(position, _)| Screen::Start {
                orange: position.turn(),
                position: Box::new(position),
            }),
        };
        if let Some(screen) = screen {
            self.stack.push(screen);
        }
    }

    fn shown_round(&self) -> Option<(narration::Account<'_>, usize)> {
        self.round_on(self.stack.top())
    }

    /// The round that a screen is about, and how many of its plies the board shows.
    pub(crate) fn round_on<'a>(
        &'a self,
        screen: &'a Screen,
    ) -> Option<(narration::Account<'a>, usize)> {
        match screen {
            Screen::Table => self.play.as_ref().map(|play| (play.account(), play.shown())),
            Screen::Replay(replay) => Some((replay.source.account(), replay.shown)),
            Screen::Review(review) => Some((review.source.account(), review.shown())),
            _ => None,
        }
    }

    /// The legal position in front, and Orange's side in it.
    fn shown_position(&self) -> Option<(Position, Side)> {
        if let Screen::Editor(editor) = self.stack.top() {
            return Some((editor.setup.position().ok()?, editor.seating().orange));
        }
        let (account, plies) = self.shown_round()?;
        Some((*account.position(plies), account.round.orange))
    }

    pub(crate) fn at_table(&mut self, command: TableCommand) {
        let (began, confirm, out) = (self.stamp(), self.settings.confirm, &mut self.out);
        let Some(play) = &mut self.play else { return };
        match command {
            TableCommand::Undo => play.undo_target().into_iter().for_each(|to| play.seek(to, out)),
            TableCommand::Redo => play.redo_target().into_iter().for_each(|to| play.seek(to, out)),
            TableCommand::Promote(role) => play.promote(role, confirm, out),
            TableCommand::Confirm => play.confirm(out),
            TableCommand::Withdraw => play.let_go(out),
            TableCommand::Restart => play.restart(began, out),
            TableCommand::Resign(seat) => play.resign(seat, out),
            TableCommand::OfferDraw(seat) => play.offer_draw(seat),
            TableCommand::AnswerDraw(accepted) => play.answer_draw(accepted, out),
            TableCommand::NextRound => play.next_round(began, out),
            TableCommand::ChangeLevel(level) => {
                play.edit().opponent = Opponent::Computer(level);
                self.settings.level = level;
            }
            TableCommand::Pause(paused) => play.pause(paused, out),
            TableCommand::Hint => play.ask_hint(&*self.worker, out),
            TableCommand::Threats => play.ask_threats(&*self.worker),
            TableCommand::StopCoach => play.errand = None,
        }
    }

    /// A name may be submitted as its page closes, so it is taken whatever is in front.
    pub(crate) fn submit_text(&mut self, action: &Action, text: &str) {
        let names = Seat::ALL.map(Setting::Name);
        if let Some(name) = names.into_iter().find(|&name| Command::Set(name).action() == *action) {
            self.set(name, text);
        }
    }

    fn set(&mut self, setting: Setting, text: &str) {
        let clock_before = self.chosen_clock();
        let settings = &mut self.settings;
        match setting {
            Setting::Switch(switch, on) => {
                *switch.of(settings) = on;
                if switch == Switch::Odds {
                    settings.time_controls.purple = settings.time_controls.orange;
                }
            }
            Setting::Game(game) => settings.game = game,
            Setting::TwoPlayers(two) => settings.two_players = two,
            Setting::Level(level) => settings.level = level,
            Setting::Boxes(boxes) => settings.boxes = boxes,
            Setting::Facing(facing) => settings.facing = Some(facing),
            Setting::TimeControls(controls) => settings.time_controls = controls,
            Setting::Name(seat) => {
                let name = tidy(text, LONGEST_NAME);
                // The computer does not borrow the second player's name.
                if let Some(play) = &mut self.play
                    && play.is_person(play.seating().side(seat))
                {
                    seat.of_mut(&mut play.edit().names).clone_from(&name);
                }
                *seat.of_mut(&mut settings.names) = name;
            }
        }
        let clock = self.chosen_clock();
        if let Some(play) = self.play.as_mut().filter(|_| clock != clock_before) {
            play.set_time_controls(clock);
        }
    }

    fn chosen_clock(&self) -> Option<Seated<TimeControl>> {
        self.settings.clock.then_some(self.settings.time_controls)
    }

    fn begin_chosen(&mut self, start: Position, orange: Side, scored: bool) {
        let two = self.settings.two_players;
        let opponent = if two { Opponent::Person } else { Opponent::Computer(self.settings.level) };
        let clock = self.chosen_clock().filter(|_| two);
        self.begin(&Fixture { start, orange, opponent, scored, clock });
    }

    fn try_again(&mut self) {
        let Some((account, _)) = self.shown_round() else { return };
        let Round { orange, opponent, .. } = *account.round;
        if let Some(start) = crate::play::second_chance(account.round) {
            self.begin(&Fixture { start, orange, opponent, scored: false, clock: None });
        }
    }

    pub(crate) fn begin(&mut self, fixture: &Fixture) {
        let mut round = Round::new(self.stamp(), fixture.orange, fixture.opponent, fixture.start);
        round.clock = fixture.clock.map(Clock::new);
        let mut record =
            Match::new(self.saver.store.new_id(self.now.unix_ms), fixture.scored, round);
        record.names.clone_from(&self.settings.names);
        if fixture.opponent != Opponent::Person {
            record.names.purple.clear();
        }
        self.take_up(record);
    }

    /// Makes a match the current one. The one before it stays among the kept games.
    pub(crate) fn take_up(&mut self, record: Match) {
        if let Some(mut old) = self.play.take().filter(|old| old.record().id != record.id) {
            let store = &self.saver.store;
            if !old.is_untouched() {
                let old = old.edit();
                old.revision = old.revision.saturating_add(1);
                store.keep(old);
            } else if let Err(error) = store.delete(old.record().id) {
                log::warn!("an empty match stays in the list: {error}");
            }
        }
        self.play.insert(Play::new(record)).open_round(&mut self.out);
        self.stack.go_to_table();
    }
}
