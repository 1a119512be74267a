//! Learn: short pages of words, diagrams and links to one another.

mod chaturang;
mod chess;
mod diagram;
mod outline;
#[cfg(test)]
mod tests;

use ashtapada_art::Glyph;
use ashtapada_rules::{Game, Role};

use crate::seating::figure;
use crate::wording::say;
use crate::{Control, Row, RowGroup, Seat, Token};
use diagram::Diagram;

/// One page of Learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lesson {
    Contents,
    Rules(Game),
    Piece(Game, Role),
    Castling,
    EnPassant,
    Leap,
    Promotion(Game),
    Check,
    Endings(Game),
    /// The rules of Chaturang that tradition leaves open.
    Rulings,
    /// How to play: the four inputs and the board's buttons.
    Controls,
    Matches,
    Levels,
    Coach,
    Tips,
    History,
    Questions,
}

/// A part of a lesson. Words are named by their message in `learn.ftl`, less its `learn-`.
enum Block {
    /// Starts a new group.
    Heading(&'static str),
    Text(&'static str),
    See(Diagram),
    Link(Lesson),
}

fn words(name: &str) -> String {
    say!(&format!("learn-{name}"))
}

impl Lesson {
    pub(crate) fn title(self) -> String {
        words(self.outline().0)
    }

    /// The page's rows. `link` makes a control, with the label given, that opens a lesson.
    pub(crate) fn groups(self, mut link: impl FnMut(Self, String) -> Control) -> Vec<RowGroup> {
        let group = |title| RowGroup { title, rows: Vec::new(), footer: None };
        let mut groups = Vec::new();
        let mut open = group(None);
        for block in self.outline().1 {
            match block {
                Block::Heading(name) => {
                    groups.push(std::mem::replace(&mut open, group(Some(words(name)))));
                }
                Block::Text(name) => open.rows.push(Row::Paragraph { text: words(name) }),
                Block::See(diagram) => open.rows.extend(diagram.row()),
                Block::Link(lesson) => open.rows.push(lesson.row(link(*lesson, lesson.title()))),
            }
        }
        groups.push(open);
        groups.retain(|group| !group.rows.is_empty());
        groups
    }

    /// A link to this lesson, with its summary and picture.
    fn row(self, mut control: Control) -> Row {
        let piece = |role| (Some(Token { figure: figure(role), seat: Seat::Orange }), None);
        let glyph = |glyph| (None, Some(glyph));
        (control.token, control.glyph) = match self {
            Self::Piece(_, role) => piece(role),
            Self::Rules(Game::Chess) => piece(Role::Queen),
            Self::Rules(Game::Chaturang) => piece(Role::Elephant),
            Self::Castling => piece(Role::Rook),
            Self::EnPassant | Self::Promotion(_) => piece(Role::Pawn),
            Self::Leap => piece(Role::King),
            Self::Contents | Self::History => glyph(Glyph::Learn),
            Self::Check => glyph(Glyph::Threats),
            Self::Endings(_) => glyph(Glyph::Resign),
            Self::Rulings => glyph(Glyph::Rules),
            Self::Controls => glyph(Glyph::Help),
            Self::Matches => glyph(Glyph::People),
            Self::Levels => glyph(Glyph::Computer),
            Self::Coach => glyph(Glyph::Review),
            Self::Tips => glyph(Glyph::Hint),
            Self::Questions => glyph(Glyph::About),
        };
        control.detail = Some(words(&format!("{}-summary", self.outline().0)));
        Row::Link { control }
    }
}
