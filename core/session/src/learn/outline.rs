//! What each lesson is made of, and the lessons that belong to neither game.

use ashtapada_rules::{Game, Role};

use super::Block::{self, Heading, Link, See, Text};
use super::{Diagram, Lesson, chaturang, chess};

impl Lesson {
    /// The name of its title's message, and its blocks.
    pub(super) fn outline(self) -> (&'static str, &'static [Block]) {
        match self {
            Self::Contents => ("contents", CONTENTS),
            Self::Rules(Game::Chess) => ("chess", chess::RULES),
            Self::Rules(Game::Chaturang) => ("chaturang", chaturang::RULES),
            Self::Piece(Game::Chess, Role::King) => ("king", chess::KING),
            Self::Piece(Game::Chaturang, Role::King) => ("old-king", chaturang::KING),
            Self::Piece(Game::Chess, Role::Rook) => ("rook", chess::ROOK),
            Self::Piece(Game::Chaturang, Role::Rook) => ("old-rook", chaturang::ROOK),
            Self::Piece(Game::Chess, Role::Knight) => ("knight", chess::KNIGHT),
            Self::Piece(Game::Chaturang, Role::Knight) => ("old-knight", chaturang::KNIGHT),
            Self::Piece(Game::Chess, Role::Pawn) => ("pawn", chess::PAWN),
            Self::Piece(Game::Chaturang, Role::Pawn) => ("old-pawn", chaturang::PAWN),
            Self::Piece(_, Role::Queen) => ("queen", chess::QUEEN),
            Self::Piece(_, Role::Bishop) => ("bishop", chess::BISHOP),
            Self::Piece(_, Role::Counsellor) => ("counsellor", chaturang::COUNSELLOR),
            Self::Piece(_, Role::Elephant) => ("elephant", chaturang::ELEPHANT),
            Self::Castling => ("castling", chess::CASTLING),
            Self::EnPassant => ("en-passant", chess::EN_PASSANT),
            Self::Leap => ("leap", chaturang::LEAP),
            Self::Promotion(Game::Chess) => ("promotion", chess::PROMOTION),
            Self::Promotion(Game::Chaturang) => ("old-promotion", chaturang::PROMOTION),
            Self::Endings(Game::Chess) => ("endings", chess::ENDINGS),
            Self::Endings(Game::Chaturang) => ("old-endings", chaturang::ENDINGS),
            Self::Check => ("check", chess::CHECK),
            Self::Rulings => ("rulings", chaturang::RULINGS),
            Self::Tips => ("tips", chess::TIPS),
            Self::Controls => ("controls", CONTROLS),
            Self::Matches => ("matches", MATCHES),
            Self::Levels => ("levels", LEVELS),
            Self::Coach => ("coach", COACH),
            Self::History => ("history", HISTORY),
            Self::Questions => ("questions", QUESTIONS),
        }
    }
}

const CONTENTS: &[Block] = &[
    Heading("contents-games"),
    Link(Lesson::Rules(Game::Chess)),
    Link(Lesson::Rules(Game::Chaturang)),
    Heading("contents-app"),
    Link(Lesson::Controls),
    Link(Lesson::Matches),
    Link(Lesson::Levels),
    Link(Lesson::Coach),
    Heading("contents-more"),
    Link(Lesson::Tips),
    Link(Lesson::History),
    Link(Lesson::Questions),
];

const CONTROLS: &[Block] = &[
    Heading("controls-touch"),
    Text("controls-tap"),
    See(Diagram::start(Game::Chess, "marks").after("g1f3 e7e5").pick("f3")),
    Text("controls-invalid"),
    Text("controls-confirm"),
    Heading("controls-keyboard"),
    Text("controls-tab"),
    Heading("controls-typing"),
    Text("controls-boxes"),
    Heading("controls-reader"),
    Text("controls-spoken"),
    Heading("controls-undo"),
    Text("controls-undo-redo"),
    Text("controls-list"),
    Heading("controls-menu"),
    Text("controls-menu-items"),
    Text("controls-saved"),
];

const MATCHES: &[Block] = &[
    Text("matches-seats"),
    Text("matches-rounds"),
    Text("matches-turned"),
    Text("matches-timers"),
    Text("matches-kept"),
    Text("matches-own"),
];

const LEVELS: &[Block] = &[
    Text("levels-fair"),
    Heading("levels-easy"),
    Text("levels-easy-text"),
    Heading("levels-medium"),
    Text("levels-medium-text"),
    Heading("levels-hard"),
    Text("levels-hard-text"),
    Heading("levels-expert"),
    Text("levels-expert-text"),
    Heading("levels-manners"),
    Text("levels-draws"),
];

const COACH: &[Block] =
    &[Text("coach-quiet"), Text("coach-hint"), Text("coach-threats"), Text("coach-review")];

const HISTORY: &[Block] = &[
    Heading("history-india"),
    Text("history-india-text"),
    Heading("history-persia"),
    Text("history-persia-text"),
    Heading("history-europe"),
    Text("history-europe-text"),
    Heading("history-ours"),
    Text("history-ours-text"),
    Link(Lesson::Rules(Game::Chaturang)),
];

const QUESTIONS: &[Block] = &[
    Heading("questions-free"),
    Text("questions-free-text"),
    Heading("questions-two"),
    Text("questions-two-text"),
    Heading("questions-colours"),
    Text("questions-colours-text"),
    Heading("questions-castle"),
    Text("questions-castle-text"),
    Heading("questions-barred"),
    Text("questions-barred-text"),
    Link(Lesson::Castling),
];
