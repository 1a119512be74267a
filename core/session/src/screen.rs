//! The stack of screens. Each owns its state, so closing one cancels its work.

use ashtapada_rules::{Position, Side};
use ashtapada_store::{Match, MatchId};

use crate::Route;
use crate::editor::Editor;
use crate::import::Import;
use crate::learn::Lesson;
use crate::replay::Replay;
use crate::review::Reviewing;

pub(crate) enum Screen {
    Home,
    /// The current match.
    Table,
    /// The move list of the table or replay below.
    Moves,
    Settings,
    About,
    Lesson(Lesson),
    /// The kept matches, newest first.
    Games(Vec<MatchId>),
    Kept(Box<Match>),
    /// The games in a file or some pasted text.
    Import(Box<Import>),
    Replay(Box<Replay>),
    Review(Box<Reviewing>),
    Editor(Box<Editor>),
    /// The choice of opponent and side for Play from here.
    Start {
        position: Box<Position>,
        orange: Side,
    },
}

pub(crate) struct Stack {
    /// Each with a route that is never used again. Home is first, and stays.
    screens: Vec<(Route, Screen)>,
    serials: u64,
}

impl Stack {
    pub(crate) fn new() -> Self {
        Self { screens: vec![(Route { key: 0.to_string() }, Screen::Home)], serials: 0 }
    }

    pub(crate) fn depth(&self) -> usize {
        self.screens.len()
    }

    pub(crate) fn top(&self) -> &Screen {
        &self.screens[self.depth() - 1].1
    }

    pub(crate) fn top_mut(&mut self) -> &mut Screen {
        let top = self.depth() - 1;
        &mut self.screens[top].1
    }

    pub(crate) fn top_route(&self) -> Route {
        self.screens[self.depth() - 1].0.clone()
    }

    pub(crate) fn at_table(&self) -> bool {
        matches!(self.top(), Screen::Table)
    }

    pub(crate) fn push(&mut self, screen: Screen) {
        self.serials += 1;
        self.screens.push((Route { key: self.serials.to_string() }, screen));
    }

    pub(crate) fn pop(&mut self) {
        self.truncate(self.depth() - 1);
    }

    pub(crate) fn truncate(&mut self, depth: usize) {
        self.screens.truncate(depth.max(1));
    }

    /// Leaves only Home and the table, which stays the same page if it was open.
    pub(crate) fn go_to_table(&mut self) {
        self.truncate(2);
        if !self.at_table() {
            self.truncate(1);
            self.push(Screen::Table);
        }
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Screen> {
        self.screens.iter().map(|(_, screen)| screen)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.screens.iter_mut().map(|(_, screen)| screen)
    }

    pub(crate) fn routes(&self) -> Vec<Route> {
        self.screens.iter().map(|(route, _)| route.clone()).collect()
    }

    /// A route's screen, and the one below it. Below Home is Home.
    pub(crate) fn find(&self, route: &Route) -> Option<(&Screen, &Screen)> {
        let index = self.screens.iter().position(|(own, _)| own == route)?;
        Some((&self.screens[index].1, &self.screens[index.saturating_sub(1)].1))
    }
}
