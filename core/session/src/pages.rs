//! Turns the session's state into pages.
//!
//! Building a page also notes which commands it offers. That one list decides both what is shown
//! and what a shell may choose, so the two cannot drift apart.

mod about;
mod desk;
mod dialogs;
mod editor;
mod games;
mod home;
mod review;
mod settings;
mod table;

use std::cell::RefCell;
use std::ops::Range;

use ashtapada_art::Glyph;

use crate::command::{Command, Place};
use crate::screen::Screen;
use crate::wording::say;
use crate::{
    Action, Board, Choice, Control, Emphasis, MoveRow, MovesPage, Page, Pick, Route, Row, RowGroup,
    RowsPage, Session, Token,
};

pub(crate) struct Pages<'a> {
    session: &'a Session,
    offers: RefCell<Vec<Command>>,
}

impl<'a> Pages<'a> {
    pub(crate) fn new(session: &'a Session) -> Self {
        Self { session, offers: RefCell::default() }
    }

    /// The command behind an action, if anything built so far offers it.
    pub(crate) fn offer(&self, action: &Action) -> Option<Command> {
        self.offers.borrow().iter().copied().find(|command| command.action() == *action)
    }

    pub(crate) fn front(&self) -> Page {
        self.page(&self.session.stack.top_route())
    }

    pub(crate) fn front_board(&self) -> Option<Board> {
        match self.front() {
            Page::Table { page } => Some(page.board),
            Page::Rows { page } => page.board,
            _ => None,
        }
    }

    pub(crate) fn page(&self, route: &Route) -> Page {
        let found = self.session.stack.find(route).and_then(|found| self.screen(found.0, found.1));
        found.unwrap_or_else(|| Page::Rows { page: self.rows_page(String::new(), Vec::new()) })
    }

    fn screen(&self, screen: &Screen, below: &Screen) -> Option<Page> {
        let page = match screen {
            Screen::Home => return Some(Page::Home { page: self.home() }),
            Screen::Table => {
                return Some(Page::Table { page: self.table(self.session.play.as_ref()?) });
            }
            Screen::Replay(replay) => return Some(Page::Table { page: self.replay(replay) }),
            Screen::Moves => {
                let (account, shown) = self.session.round_on(below)?;
                let moves = table::move_list(account, shown);
                let page = MovesPage { title: say!("moves"), back: self.back(), moves };
                return Some(Page::Moves { page });
            }
            Screen::Settings => self.settings(),
            Screen::About => self.about(),
            Screen::Lesson(lesson) => {
                let link = |to, label| self.control(label, Command::Go(Place::Lesson(to)));
                self.rows_page(lesson.title(), lesson.groups(link))
            }
            Screen::Games(ids) => self.games(ids),
            Screen::Kept(record) => self.kept(record),
            Screen::Import(import) => self.import(import),
            Screen::Review(review) => self.review(review),
            Screen::Editor(editor) => self.editor(editor),
            Screen::Start { position, orange } => self.start(position, *orange),
        };
        Some(Page::Rows { page })
    }

    pub(crate) fn rows(&self, route: &Route, range: Range<usize>) -> Vec<Row> {
        match self.session.stack.find(route) {
            Some((Screen::Games(ids), _)) => self.kept_rows(ids, route, range),
            Some((Screen::Import(import), _)) => games::imported_rows(import, route, range),
            _ => Vec::new(),
        }
    }

    pub(crate) fn move_rows(&self, route: &Route, range: Range<usize>) -> Vec<MoveRow> {
        let round = match self.session.stack.find(route) {
            Some((Screen::Moves, screen) | (screen, _)) => self.session.round_on(screen),
            None => None,
        };
        round.map_or_else(Vec::new, |(account, shown)| {
            table::move_rows(account, shown, route, range)
        })
    }

    /// A control that can be used.
    fn control(&self, label: String, command: Command) -> Control {
        self.control_if(true, label, command)
    }

    /// A control that is always shown, and can be used only when `enabled`.
    fn control_if(&self, enabled: bool, label: String, command: Command) -> Control {
        if enabled {
            self.offers.borrow_mut().push(command);
        }
        Control { enabled, ..Control::new(label, command.action()) }
    }

    fn back(&self) -> Control {
        self.control(say!("back"), Command::Back).with_glyph(Glyph::Back)
    }

    fn rows_page(&self, title: String, groups: Vec<RowGroup>) -> RowsPage {
        let back = self.back();
        RowsPage {
            title,
            back,
            board: None,
            groups,
            more: 0,
            revision: 0,
            buttons: Vec::new(),
            notice: None,
        }
    }

    fn pick(&self, label: String, command: Command, selected: bool) -> Pick {
        Pick { control: self.control(label, command), selected }
    }
}

impl Control {
    pub(crate) fn new(label: String, action: Action) -> Self {
        Self {
            label,
            detail: None,
            glyph: None,
            token: None,
            emphasis: Emphasis::Plain,
            enabled: true,
            spare: false,
            action,
        }
    }

    fn with_glyph(self, glyph: Glyph) -> Self {
        Self { glyph: Some(glyph), ..self }
    }

    fn with_token(self, token: Token) -> Self {
        Self { token: Some(token), ..self }
    }

    fn with_detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    fn destructive(self) -> Self {
        Self { emphasis: Emphasis::Destructive, ..self }
    }

    fn spare(self) -> Self {
        Self { spare: true, ..self }
    }

    fn link(self) -> Row {
        Row::Link { control: self }
    }
}

fn choice(title: String, picks: impl IntoIterator<Item = Pick>) -> Choice {
    Choice { title, picks: picks.into_iter().collect(), note: None, pictures_only: false }
}

fn group(title: Option<String>, rows: impl IntoIterator<Item = Row>) -> RowGroup {
    RowGroup { title, rows: rows.into_iter().collect(), footer: None }
}
