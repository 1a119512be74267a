//! The versioned envelope that every saved file shares.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The format that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

/// Why a saved file cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// A later release wrote it.
    #[error("it has format {0}, and this release reads only up to {VERSION}")]
    Newer(u64),
    /// It is not what any release writes.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

pub(crate) fn write<T: Serialize>(content: &T) -> Vec<u8> {
    // Our documents are plain structs, which JSON can always hold.
    serde_json::to_vec_pretty(&Envelope { version: VERSION, content }).unwrap_or_default()
}

pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // The version comes first, because a newer file may not fit today's shape at all.
    match serde_json::from_slice::<Header>(bytes)?.version {
        VERSION => Ok(serde_json::from_slice(bytes)?),
        0 => Err(Unreadable::Damaged("there is no format 0".into())),
        newer => Err(Unreadable::Newer(newer)),
    }
}
