//! A position that is still being edited.

use ashtapada_rules::{FenError, Game, Setup, Side};
use serde::{Deserialize, Serialize};

use crate::spelling;

/// What stands on the editor's board, which need not be a legal position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
#[non_exhaustive]
pub struct Draft {
    /// The pieces, the side to move and the rights.
    pub setup: Setup,
    /// The side at the bottom of the board.
    pub orange: Side,
}

impl Draft {
    /// A draft that is seen from `orange`'s side.
    pub fn new(setup: Setup, orange: Side) -> Self {
        Self { setup, orange }
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(with = "spelling")]
    game: Game,
    fen: String,
    #[serde(with = "spelling")]
    orange: Side,
}

impl From<Draft> for Written {
    fn from(Draft { setup, orange }: Draft) -> Self {
        Self { game: setup.game, fen: setup.fen(), orange }
    }
}

impl TryFrom<Written> for Draft {
    type Error = FenError;

    fn try_from(written: Written) -> Result<Self, FenError> {
        let setup = Setup::from_fen(written.game, &written.fen)?;
        Ok(Self::new(setup, written.orange))
    }
}
