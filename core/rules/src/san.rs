//! Standard Algebraic Notation, which both games share.

use crate::{Bitboard, Game, Move, Position, Refusal, Role, Square, Wing};

/// Why SAN gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SanError {
    /// The text is not SAN, or names a piece that the game does not have.
    #[error("it is not algebraic notation, such as e4, Nf3 or O-O")]
    Malformed,
    /// The text fits each of these legal moves.
    #[error("it could mean {}", alternatives(.0))]
    Ambiguous(Vec<Move>),
    /// The pawn may make this move, but the text does not say what it becomes.
    #[error("it does not say what the pawn becomes on {to}")]
    NeedsPromotion {
        /// Where the pawn is.
        from: Square,
        /// Where it lands.
        to: Square,
    },
    /// The piece may make this move, but does not become what the text says.
    #[error("a move from {from} to {to} does not promote to that piece")]
    WrongPromotion {
        /// Where the piece is.
        from: Square,
        /// Where it lands.
        to: Square,
    },
    /// No legal move fits the text.
    #[error("it is not a legal move")]
    Illegal {
        /// The kind of piece that the text names.
        role: Role,
        /// The target, which for castling is the king's.
        to: Square,
        /// The piece that was most likely meant, and why it may not go there. `None` if the
        /// mover has no such piece, or several and none that moves that way.
        meant: Option<(Square, Refusal)>,
    },
}

fn alternatives(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" or ")
}

/// What SAN says, before a position gives it a meaning.
#[derive(Clone, Copy, Debug)]
pub(crate) enum San {
    Castle(Wing),
    Step(Step),
}

/// Any move but castling.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) role: Role,
    /// The squares that fit whatever the text says of where the piece is.
    pub(crate) origins: Bitboard,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
}

impl San {
    /// The marks for a capture and a check add nothing, so they are neither needed nor checked.
    pub(crate) fn parse(game: Game, text: &str) -> Option<Self> {
        let text = text.trim_end_matches(['+', '#', '!', '?']);
        match text {
            "O-O" | "0-0" => return Some(Self::Castle(Wing::King)),
            "O-O-O" | "0-0-0" => return Some(Self::Castle(Wing::Queen)),
            _ => {}
        }
        let role_of = |letter: u8| {
            Role::from_letter(letter.into())
                .filter(|role| *role != Role::Pawn && game.roles().contains(role))
        };
        let (role, rest) = match text.as_bytes() {
            [letter @ b'A'..=b'Z', rest @ ..] => (role_of(*letter)?, rest),
            rest => (Role::Pawn, rest),
        };
        let (rest, promotion) = match rest {
            [.., b'1'..=b'8'] => (rest, None),
            [rest @ .., b'=', letter] | [rest @ .., letter] => (rest, Some(role_of(*letter)?)),
            [] => return None,
        };
        let [origin @ .., file, rank] = rest else { return None };
        let to = Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))?;
        let captures = origin.ends_with(b"x");
        let mut origins = match origin[..origin.len() - usize::from(captures)] {
            [] if role != Role::Pawn || captures => Bitboard::ALL,
            [] => Bitboard::file(to.file()),
            [file @ b'a'..=b'h'] => Bitboard::file(file - b'a'),
            [rank @ b'1'..=b'8'] if role != Role::Pawn => Bitboard::rank(rank - b'1'),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Square::at(file - b'a', rank - b'1').into(),
            _ => return None,
        };
        if role == Role::Pawn && captures {
            origins &= !Bitboard::file(to.file());
        }
        Some(Self::Step(Step { role, origins, to, promotion }))
    }

    pub(crate) fn resolve(self, position: &Position) -> Result<Move, SanError> {
        match self {
            Self::Step(step) => step.resolve(position),
            Self::Castle(wing) => {
                let side = position.turn();
                let (from, to) = (position.king(side), wing.king_move(side).1);
                position.castling_refusal(wing).map_or(Ok(Move::new(from, to, None)), |refusal| {
                    Err(SanError::Illegal { role: Role::King, to, meant: Some((from, refusal)) })
                })
            }
        }
    }
}

impl Step {
    fn resolve(self, position: &Position) -> Result<Move, SanError> {
        let Self { role, to, .. } = self;
        let choices = if role == Role::Pawn { position.game().promotions(to) } else { &[] };
        let chosen = self.promotion.filter(|promotion| choices.contains(promotion));
        let move_from = |from| Move::new(from, to, chosen.or(choices.first().copied()));
        let pieces = position.pieces(position.turn(), role) & self.origins;
        let movers: Bitboard =
            pieces.into_iter().filter(|&from| position.is_legal(move_from(from))).collect();
        match movers.first() {
            None => Err(SanError::Illegal { role, to, meant: likeliest(position, pieces, to) }),
            Some(_) if movers.several() => {
                Err(SanError::Ambiguous(movers.into_iter().map(move_from).collect()))
            }
            Some(from) if chosen != self.promotion => Err(SanError::WrongPromotion { from, to }),
            Some(from) if chosen.is_none() && choices.len() > 1 => {
                Err(SanError::NeedsPromotion { from, to })
            }
            Some(from) => Ok(move_from(from)),
        }
    }
}

/// Of `pieces`, none of which may go to `to`, the one that comes closest.
fn likeliest(position: &Position, pieces: Bitboard, to: Square) -> Option<(Square, Refusal)> {
    pieces
        .into_iter()
        .filter_map(|from| Some((from, position.refusal(from, to)?)))
        .filter(|(_, refusal)| !(pieces.several() && matches!(refusal, Refusal::WrongWay(_))))
        .min_by_key(|&(from, refusal)| (matches!(refusal, Refusal::Blocked(_)), from.distance(to)))
}

impl Position {
    /// A legal move in SAN, with its mark for check or mate.
    ///
    /// ```
    /// use ashtapada_rules::{Game, Position};
    ///
    /// let position = Position::from_fen(Game::Chaturang, "3K4/8/8/8/8/k7/1P6/8 b")?;
    /// assert_eq!(position.san(position.parse_move("a3b2")?), "Kxb2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn san(&self, played: Move) -> String {
        let mut text = String::new();
        if self.castling_rook(played).is_some() {
            text.push_str(if played.to() > played.from() { "O-O" } else { "O-O-O" });
        } else {
            self.write_step(played, &mut text);
        }
        let after = self.play(played);
        if after.is_check() {
            text.push(if after.has_legal_move() { '+' } else { '#' });
        }
        text
    }

    fn write_step(&self, played: Move, text: &mut String) {
        let (from, to) = (played.from(), played.to());
        let captures = self.capture(played).is_some();
        if let Some(role) = self.role_at(from).filter(|&role| role != Role::Pawn) {
            let others: Bitboard = (self.pieces(self.turn(), role) & !Bitboard::of(from))
                .into_iter()
                .filter(|&other| self.is_legal(Move::new(other, to, None)))
                .collect();
            let file_shared = (others & Bitboard::file(from.file())).any();
            let rank_shared = (others & Bitboard::rank(from.rank())).any();
            text.push(role.letter());
            text.extend((others.any() && (rank_shared || !file_shared)).then(|| from.file_char()));
            text.extend(file_shared.then(|| from.rank_char()));
        } else if captures {
            text.push(from.file_char());
        }
        text.extend(captures.then_some('x'));
        text.extend([to.file_char(), to.rank_char()]);
        if let Some(role) = played.promotion() {
            text.extend(['=', role.letter()]);
        }
    }

    /// Reads a legal move in SAN. Case matters: `bxc3` is a pawn's move and `Bxc3` a bishop's.
    /// Marks for captures and checks may be left out, as may the piece in a Chaturang promotion.
    ///
    /// ```
    /// use ashtapada_rules::{Game, Position, Refusal, SanError};
    ///
    /// let start = Position::start(Game::Chess);
    /// assert_eq!(start.parse_san("Nf3")?.to_string(), "g1f3");
    /// let Err(SanError::Illegal { meant, .. }) = start.parse_san("Bc4") else { panic!() };
    /// assert_eq!(meant, Some(("f1".parse()?, Refusal::Blocked("e2".parse()?))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the text names exactly one legal move.
    pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
        San::parse(self.game(), text).ok_or(SanError::Malformed)?.resolve(self)
    }
}
