//! How values of other crates are spelt in a save.
//!
//! The words are listed here rather than derived, so that renaming something elsewhere can never
//! change the format.

use ashtapada_engine::Level;
use ashtapada_rules::{Game, Side};
use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serializer};

use crate::Opponent;

pub(crate) trait Spelt: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &str)];
}

impl Spelt for Game {
    const WORDS: &[(Self, &str)] = &[(Self::Chess, "chess"), (Self::Chaturang, "chaturang")];
}

impl Spelt for Side {
    const WORDS: &[(Self, &str)] = &[(Self::White, "white"), (Self::Black, "black")];
}

/// A winner.
impl Spelt for Option<Side> {
    const WORDS: &[(Self, &str)] =
        &[(Some(Side::White), "white"), (Some(Side::Black), "black"), (None, "nobody")];
}

impl Spelt for Level {
    const WORDS: &[(Self, &str)] = &[
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Hard, "hard"),
        (Self::Expert, "expert"),
    ];
}

impl Spelt for Opponent {
    const WORDS: &[(Self, &str)] = &[
        (Self::Person, "person"),
        (Self::Computer(Level::Easy), "easy"),
        (Self::Computer(Level::Medium), "medium"),
        (Self::Computer(Level::Hard), "hard"),
        (Self::Computer(Level::Expert), "expert"),
    ];
}

pub(crate) fn serialize<T: Spelt, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
    let found = T::WORDS.iter().find(|(known, _)| known == value);
    out.serialize_str(found.ok_or_else(|| S::Error::custom("a value has no spelling"))?.1)
}

pub(crate) fn deserialize<'de, T: Spelt, D: Deserializer<'de>>(input: D) -> Result<T, D::Error> {
    let word = String::deserialize(input)?;
    let found = T::WORDS.iter().find(|(_, known)| *known == word);
    Ok(found.ok_or_else(|| D::Error::custom(format!("unknown word {word:?}")))?.0)
}
