//! Bytes to text, a block at a time.
//!
//! Each block is decoded by itself, which is what lets a bookmark resume at its first byte. The
//! text that comes out has `\n` for every line end, and no other control character.

use std::io::{ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Cause, MAX_FILE_BYTES};

/// Small enough that a place in a block's text, at three bytes for one, fits 16 bits.
const BLOCK: usize = 16 << 10;

/// A signal may interrupt a read now and then. A source that does so every time means "stop".
const INTERRUPTIONS: u32 = 16;

/// Guessing an encoding is slow, and a page of text is plenty for it.
const SAMPLE: usize = 2 << 10;

/// What people open by mistake for the PGN inside it.
const CONTAINERS: [(&[u8], &str); 9] = [
    (b"PK\x03\x04", "ZIP"),
    (b"\x1f\x8b", "gzip"),
    (b"\x28\xb5\x2f\xfd", "Zstandard"),
    (b"\x50\x2a\x4d\x18", "Zstandard"),
    (b"BZh9", "bzip2"),
    (b"7z\xbc\xaf", "7-Zip"),
    (b"Rar!\x1a", "RAR"),
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "Rich Text"),
];

/// The code units of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Units {
    /// UTF-8 or an older encoding. Files that were joined together have both.
    Bytes,
    Utf16Le,
    Utf16Be,
    Utf32Le,
    Utf32Be,
}

impl Units {
    fn detect(start: &[u8]) -> Result<Self, Cause> {
        if let Some((_, name)) = CONTAINERS.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(Cause::NotText(name));
        }
        // PGN is mostly ASCII, so without a byte-order mark the zeros give the width away.
        let mostly_ascii = |units: &Self| {
            let sample = start.chunks_exact(units.width()).take(256);
            let count = sample.len();
            sample.filter(|unit| (1..128).contains(&units.value(unit))).count() * 2 > count
        };
        let marked =
            |units: &Self| start.get(..units.width()).map(|u| units.value(u)) == Some(0xfeff);
        let wide = [Self::Utf32Le, Self::Utf32Be, Self::Utf16Le, Self::Utf16Be];
        let found = wide.into_iter().find(marked).or_else(|| wide.into_iter().find(mostly_ascii));
        Ok(found.unwrap_or(Self::Bytes))
    }

    const fn width(self) -> usize {
        match self {
            Self::Bytes => 1,
            Self::Utf16Le | Self::Utf16Be => 2,
            Self::Utf32Le | Self::Utf32Be => 4,
        }
    }

    fn value(self, unit: &[u8]) -> u32 {
        let push = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
        match self {
            Self::Utf16Le | Self::Utf32Le => unit.iter().rev().fold(0, push),
            _ => unit.iter().fold(0, push),
        }
    }

    /// Where to end a full block: before a line end, or else a space, or else a character.
    fn cut(self, raw: &[u8]) -> usize {
        let width = self.width();
        let value = |at: usize| self.value(&raw[at..at + width]);
        let last = |fits: &dyn Fn(u32) -> bool| {
            (1..raw.len() / width)
                .rev()
                .map(|unit| unit * width)
                .find(|&at| fits(value(at)) && (value(at - width), value(at)) != (0x0d, 0x0a))
        };
        let continuation = if self == Self::Bytes { 0x80..0xc0 } else { 0xdc00..0xe000 };
        last(&|unit| unit == 0x0a || unit == 0x0d)
            .or_else(|| last(&|unit| unit == 0x20))
            .or_else(|| last(&|unit| !continuation.contains(&unit)))
            .unwrap_or(raw.len())
    }

    fn decode(self, raw: &[u8], text: &mut String) {
        match self {
            Self::Bytes => match str::from_utf8(raw) {
                Ok(valid) => tidy(valid, text),
                Err(_) => tidy(&decode_legacy(raw), text),
            },
            Self::Utf16Le => tidy(&UTF_16LE.decode_without_bom_handling(raw).0, text),
            Self::Utf16Be => tidy(&UTF_16BE.decode_without_bom_handling(raw).0, text),
            Self::Utf32Le | Self::Utf32Be => {
                let character = |unit| char::from_u32(self.value(unit)).unwrap_or('\u{fffd}');
                tidy(&raw.chunks(4).map(character).collect::<String>(), text);
            }
        }
    }
}

pub(super) struct Blocks<R: ?Sized> {
    /// Read but not yet decoded.
    raw: Vec<u8>,
    /// Where in the file the next block starts.
    pub(super) offset: u64,
    /// Not known until the file's first block is in.
    pub(super) units: Option<Units>,
    pub(super) ended: bool,
    source: R,
}

impl<R> Blocks<R> {
    pub(super) fn new(source: R, offset: u64, units: Option<Units>) -> Self {
        Self { raw: Vec::new(), offset, units, ended: false, source }
    }
}

impl Blocks<dyn Read + '_> {
    pub(super) fn append_next(&mut self, text: &mut String) -> Result<(), Cause> {
        self.fill()?;
        if self.offset + self.raw.len() as u64 > MAX_FILE_BYTES {
            return Err(Cause::FileTooLarge);
        }
        let units = self.units.map_or_else(|| Units::detect(&self.raw), Ok)?;
        self.units = Some(units);
        let length = if self.ended { self.raw.len() } else { units.cut(&self.raw) };
        units.decode(&self.raw[..length], text);
        self.raw.drain(..length);
        self.offset += length as u64;
        Ok(())
    }

    fn fill(&mut self) -> Result<(), Cause> {
        let (mut filled, mut interruptions) = (self.raw.len(), 0);
        self.raw.resize(BLOCK, 0);
        while filled < BLOCK && !self.ended {
            match self.source.read(&mut self.raw[filled..]) {
                Ok(count) => {
                    (filled, interruptions) = (filled + count, 0);
                    self.ended = count == 0;
                }
                Err(e) if e.kind() == ErrorKind::Interrupted && interruptions < INTERRUPTIONS => {
                    interruptions += 1;
                }
                Err(error) => return Err(error.into()),
            }
        }
        self.raw.truncate(filled);
        Ok(())
    }
}

/// The standard's encoding is Latin-1, and a guess from a few accents would often be wrong. So
/// only lines with whole words beyond ASCII, as in Russian or Chinese, are left to a detector.
fn decode_legacy(raw: &[u8]) -> String {
    let lines = || raw.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let guess = lines().any(|line| has_foreign_run(line, 3)).then(|| {
        let foreign = lines().filter(|line| has_foreign_run(line, 2));
        guess_encoding(&foreign.flatten().copied().take(SAMPLE).collect::<Vec<u8>>())
    });
    let mut text = String::new();
    for line in lines() {
        if let Some(encoding) = guess.filter(|_| has_foreign_run(line, 2)) {
            text += &encoding.decode_without_bom_handling(line).0;
            continue;
        }
        for chunk in line.utf8_chunks() {
            text += chunk.valid();
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
    }
    text
}

fn guess_encoding(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether `length` bytes in a row are neither ASCII, nor UTF-8, nor Western punctuation. One
/// broken character does not count: programs cut UTF-8 names short in mid-letter.
fn has_foreign_run(line: &[u8], length: usize) -> bool {
    let is_plain = |byte: &u8| matches!(byte, ..0x80 | 0x85 | 0x91..=0x97 | 0xa0 | 0xbd);
    line.split(is_plain).any(|run| run.len() >= length)
        && line.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).nth(1).is_some()
}

/// Appends `decoded` with one kind of line end, and without what copying leaves unseen in text.
fn tidy(decoded: &str, text: &mut String) {
    let mut rest = decoded;
    while let Some(at) = rest.bytes().position(|byte| !matches!(byte, b' '..=b'~' | b'\n')) {
        text.push_str(&rest[..at]);
        let mut characters = rest[at..].chars();
        let character = characters.next().unwrap_or_default();
        rest = characters.as_str();
        match character {
            '\r' if rest.trim_start_matches('\0').starts_with('\n') => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\0' | '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
            '\u{1b}' => rest = after_colour_code(rest).unwrap_or(rest),
            '\u{a0}' | '\u{2007}' | '\u{202f}' => text.push(' '),
            _ => text.push(if character.is_control() { ' ' } else { character }),
        }
    }
    text.push_str(rest);
}

fn after_colour_code(rest: &str) -> Option<&str> {
    let rest = rest.strip_prefix('[')?.trim_start_matches(|c| matches!(c, '0'..='9' | ';'));
    rest.strip_prefix(['m', 'K'])
}
