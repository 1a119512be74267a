//! Finding each game of a file.

use std::io::{self, Read, Seek, SeekFrom};
use std::iter::FusedIterator;

use super::draft::Draft;
use super::lexer::{Gap, Lexer};
use super::record::standard_name;
use super::spelling::Spelling;
use super::text::{Place, Text};
use super::token::{Token, tokens};
use super::{Cause, Error, Record, tag};

/// A heading may quote an opening, but not a whole game.
const MOVES_IN_A_TITLE: usize = 6;

/// The place before a game, from which a [`Reader`] can [resume](Reader::resume).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    place: Place,
    gap: Gap,
    game: u32,
    after_result: bool,
}

impl Bookmark {
    /// The number, from 1, of the game that follows.
    pub const fn game(self) -> u32 {
        self.game
    }
}

/// Reads PGN game by game, holding only the one in hand. It does its own buffering.
///
/// It yields one item for each game, so an error costs only that game. A
/// [fatal](Error::is_fatal) error is the last item. An error from the source is fatal at once,
/// which is the way to cancel a long read.
///
/// ```
/// use std::io::Cursor;
///
/// use ashtapada_rules::pgn::Reader;
///
/// let file = "1. e4 e5 1-0\n\n1. d4 d5 0-1\n";
/// let mut reader = Reader::new(file.as_bytes());
/// reader.next();
/// let bookmark = reader.bookmark();
/// assert_eq!(Reader::resume(Cursor::new(file), bookmark)?.next(), reader.next());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    lexer: Lexer<R>,
    /// The number of the next game.
    game: u32,
    after_result: bool,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which stands at the start of the file.
    pub fn new(source: R) -> Self {
        let start = Bookmark { place: Place::START, gap: Gap::Blank, game: 1, after_result: false };
        Self::at(source, start)
    }

    /// A reader that goes on from a bookmark made in the same file, with the same games, numbers
    /// and lines. It costs the same wherever the bookmark is.
    ///
    /// # Errors
    ///
    /// When `source` cannot seek.
    pub fn resume(mut source: R, bookmark: Bookmark) -> io::Result<Self>
    where
        R: Seek,
    {
        source.seek(SeekFrom::Start(bookmark.place.offset.into()))?;
        Ok(Self::at(source, bookmark))
    }

    fn at(source: R, Bookmark { place, gap, game, after_result }: Bookmark) -> Self {
        Self {
            lexer: Lexer::new(Text::new(source, place), gap),
            game,
            after_result,
            finished: false,
        }
    }

    /// The place before the next game.
    pub fn bookmark(&self) -> Bookmark {
        let Self { game, after_result, .. } = *self;
        Bookmark { place: self.lexer.text.place(), gap: self.lexer.gap, game, after_result }
    }

    /// How far into the file the reader is, for showing progress. It ends at the file's length.
    pub const fn bytes_read(&self) -> u64 {
        self.lexer.text.bytes_read()
    }

    /// Passes titles, signatures and whatever else lies between games.
    fn find_game(&mut self) -> Option<Draft> {
        let lexer = &mut self.lexer;
        let mut draft = Draft::default();
        let mut fen = None;
        loop {
            let token = lexer.peek();
            let starts_line = lexer.gap > Gap::Inline;
            match token {
                Token::End => return None,
                Token::Tag(tag) if !tag.quoted && standard_name(&tag.name).is_none() => {
                    lexer.pass();
                }
                Token::Tag(_) | Token::BadTag | Token::LongTag => return Some(draft),
                Token::Fen => {
                    fen = Some((lexer.source().to_owned(), lexer.text.line()));
                    lexer.pass();
                }
                Token::Open(opener @ ('{' | ';' | '%')) => {
                    if let Err(fault) = lexer.pass_opened(opener) {
                        draft.fail(fault);
                        draft.mark = Some(super::GameResult::Unfinished);
                        return Some(draft);
                    }
                }
                _ if starts_line && is_title(lexer.window()) => lexer.pass_line(),
                _ if starts_moves(&token, lexer.window(), starts_line || fen.is_some()) => {
                    if let Some((fen, line)) = fen {
                        draft.add_fen(fen, line);
                    }
                    return Some(draft);
                }
                _ => lexer.pass(),
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let game = self.game;
        let read = self.find_game().map(|mut draft| {
            draft.read(&mut self.lexer, self.after_result);
            self.after_result = draft.mark.is_some();
            draft.finish()
        });
        let nothing = (read.is_none() && game == 1).then_some(Cause::NoGame);
        let fatal = self.lexer.text.failure.take().or(nothing);
        self.finished = fatal.is_some() || read.is_none();
        let read = fatal.map(|cause| Err(self.lexer.fault(cause))).or(read)?;
        self.game += 1;
        Some(read.map_err(|(line, cause)| Error { game, line, cause }))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

/// Whether `text` starts with a line of prose just above some tags, such as "1.e4 for juniors".
fn is_title(text: &str) -> bool {
    let Some((line, below)) = text.split_once('\n') else { return false };
    let count = |fits: fn(&Token) -> bool| tokens(line).filter(fits).count();
    tag::name(below.trim_start()).is_some()
        && count(|token| *token == Token::Prose) > 0
        && count(|token| matches!(token, Token::Move(_))) <= MOVES_IN_A_TITLE
        && count(|token| matches!(token, Token::Tag(_) | Token::Open('{') | Token::Result(_))) == 0
}

/// Whether `text`, whose first token is `first`, starts a game that has no tags.
fn starts_moves(first: &Token, text: &str, starts_line: bool) -> bool {
    let is_move = |token| matches!(token, Some(Token::Move(_) | Token::Garbled | Token::NullMove));
    let mut next = tokens(text).skip(1);
    match first {
        Token::Number { .. } if starts_line => is_move(next.next()),
        Token::Number { value: 1, ellipsis: false } => {
            is_move(next.next()) && next.next() != Some(Token::Prose)
        }
        Token::Move(Spelling::Letters(_) | Spelling::Castle(_)) if starts_line => {
            !matches!(next.next(), Some(Token::Prose | Token::Closing | Token::Tag(_)))
        }
        _ => false,
    }
}
