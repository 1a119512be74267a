//! Encodings, line ends, and what copying leaves in text.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;

use super::{moves, only, read, summary};

const GAME: &str = "[White \"Renée 𝄞\"]\n\n1. e4 ; a note\ne5 2. ♘f3 *\n";

#[derive(Deserialize)]
struct Expected {
    games: Vec<String>,
    white: Option<String>,
}

#[test]
fn every_saved_case_reads_rightly() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("pgn/cases");
    let cases: BTreeMap<String, Expected> =
        serde_json::from_str(include_str!("cases/expected.json")).unwrap();
    assert_eq!(cases.len(), 12);
    for (name, expected) in cases {
        let games = read(fs::read(folder.join(&name)).unwrap());
        let games: Vec<_> = games.into_iter().collect::<Result<_, _>>().expect(&name);
        assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), expected.games, "{name}");
        assert!(expected.white.is_none_or(|white| games[0].tag("White") == Some(&white)), "{name}");
    }
}

#[test]
fn every_unicode_encoding_and_line_end_reads_alike_with_or_without_a_mark() {
    for mark in ["", "\u{feff}"] {
        for line_end in ["\n", "\r\n", "\r", "\u{2028}"] {
            // Long enough to be decoded in several blocks.
            let text = format!("{mark}{GAME}").replace('\n', line_end).repeat(500) + "1. e5";
            let wide = || text.chars().map(u32::from);
            let expected = read(GAME.repeat(500) + "1. e5");
            for bytes in [
                text.bytes().collect::<Vec<u8>>(),
                text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                wide().flat_map(u32::to_le_bytes).collect(),
                wide().flat_map(u32::to_be_bytes).collect(),
            ] {
                assert!(read(&bytes) == expected, "{:?}", &bytes[..40]);
            }
        }
    }
    assert_eq!(only(GAME).tag("White"), Some("Renée 𝄞"));
}

#[test]
fn names_in_older_encodings_are_read_as_they_were_written() {
    for (bytes, name) in [
        (&b"S\xf8ren J\xe4\xe4skel\xe4inen"[..], "Søren Jääskeläinen"),
        (b"\x8aolc, O\x92Neil", "Šolc, O’Neil"),
        (b"\xc8\xe2\xe0\xed\xee\xe2\xe0, \xcc\xe0\xf0\xe8\xff", "Иванова, Мария"),
        // The second byte of the first letter is a closing brace in ASCII.
        (b"\x83\x7d\x83\x43\x83\x50\x83\x8b\x82\xb3\x82\xf1", "マイケルさん"),
        // UTF-8 that a program has cut in mid-letter.
        (b"\xd0\x98\xd0\xb2\xd0\xb0\xd0", "ИваÐ"),
    ] {
        let file = [b"[White \"", bytes, b"\"]\n1. e4 {", bytes, b"} e5 1/2"].concat();
        assert_eq!(only(&file).tag("White"), Some(name));
        assert_eq!(summary(&file), "e4 e5 1/2-1/2");
    }
}

#[test]
fn western_punctuation_is_not_taken_for_another_script() {
    assert_eq!(summary(b"1.\xa0\xa0\xa0e4 1\x85e5 \xbd\x96\xbd"), "e4 e5 1/2-1/2");
}

#[test]
fn files_in_different_encodings_may_be_joined() {
    let file = b"[White \"Ren\xe9e\"] *\n\xef\xbb\xbf[White \"Ren\xc3\xa9e\"] *\n\x1a";
    let expected = Ok(only("[White \"Renée\"] *"));
    assert_eq!(read(file), [expected.clone(), expected]);
}

#[test]
fn unseen_characters_change_nothing() {
    let pasted = "\x1b[32m[White\u{a0}\"A\u{a0}B\0\"]\x1b[0m\n1.\u{a0}e\u{200b}4\u{2003}e5\t*\0\0";
    assert_eq!(only(pasted), only("[White \"A B\"] 1. e4 e5 *"));
}

#[test]
fn an_archive_or_a_document_is_refused_by_name() {
    let advice = "file; unpack it or save it as plain text first";
    assert_eq!(summary(b"PK\x03\x04\n1. e4 *"), format!("this is a ZIP {advice}"));
    assert_eq!(summary("{\\rtf1 1. e4 *}"), format!("this is a Rich Text {advice}"));
}
