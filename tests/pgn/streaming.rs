//! Limits, bookmarks, progress and cancelling.

use std::io::{self, Cursor, ErrorKind, Read};

use ashtapada_rules::pgn::{Cause, MAX_FILE_BYTES, MAX_TAG_BYTES, Reader};

use super::{only, read, summary};

/// Good games, bad games and the text between them, in a long file.
fn mixed_file(line_end: &str) -> String {
    let games = (0..300).map(|n| {
        let note = "é".repeat(n % 97);
        format!(
            "[Round \"{n}\"]\n1. e4 {{{note}}} e5\n[Event \"{note}\"]\n1. e5 *\nNext\n1. d4 1-0\n"
        )
    });
    games.collect::<String>().replace('\n', line_end)
}

#[test]
fn resuming_at_any_bookmark_reads_on_exactly_as_before() {
    let utf_16 = mixed_file("\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [mixed_file("\n").into_bytes(), mixed_file(" ").into_bytes(), utf_16] {
        let mut reader = Reader::new(&file[..]);
        let listed: Vec<_> =
            std::iter::from_fn(|| Some((reader.bookmark(), reader.next()?))).collect();
        assert_eq!((listed.len(), reader.bytes_read()), (900, file.len() as u64));
        for (index, pair) in listed.windows(2).enumerate() {
            let mut resumed = Reader::resume(Cursor::new(&file), pair[0].0).unwrap();
            assert_eq!(pair[0].0.game() as usize, index + 1);
            assert_eq!(resumed.next().as_ref(), Some(&pair[0].1));
            assert_eq!(resumed.next().as_ref(), Some(&pair[1].1));
        }
        assert_eq!(Reader::resume(Cursor::new(&file), reader.bookmark()).unwrap().next(), None);
    }
}

#[test]
fn a_game_reads_the_same_wherever_a_block_of_the_file_ends() {
    let game = "[White \"é𝄞 \\\"x\"]\r\n1. e4 {a\r\n} e5 (1... c5) 2. ♘f3 ½-½\r\n1. e5";
    let expected = read(game);
    // Blocks are 16 KB.
    for padding in (16 << 10) - game.len()..=16 << 10 {
        let narrow = ("-".repeat(padding) + game).into_bytes();
        let wide = "-".repeat(padding / 2) + game;
        let wide = wide.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!([narrow, wide].map(read), [expected.clone(), expected.clone()], "{padding}");
    }
}

#[test]
fn a_game_is_handed_over_before_the_rest_of_the_file_is_read() {
    let mut endless = b"1. e4 *\n".chain(io::repeat(b'{')).take(u64::MAX);
    assert!(Reader::new(&mut endless).next().unwrap().is_ok());
    assert!(u64::MAX - endless.limit() <= 64 << 10);
}

struct Failing {
    kind: ErrorKind,
    calls: u32,
}

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.calls += 1;
        Err(self.kind.into())
    }
}

#[test]
fn an_error_from_the_source_ends_the_reading_wherever_it_is() {
    for (start, filler) in [("", b'x'), ("1. e4 {", b'x'), ("1. e4 (", b' '), ("[Site \"", b'x')] {
        for (kind, most_calls) in [(ErrorKind::Other, 1), (ErrorKind::Interrupted, 20)] {
            let mut failing = Failing { kind, calls: 0 };
            let source =
                start.as_bytes().chain(io::repeat(filler).take(100_000)).chain(&mut failing);
            let games: Vec<_> = Reader::new(source).collect();
            assert!(
                matches!(&games[..], [Err(error)] if error.cause == io::Error::from(kind).into())
            );
            assert!(failing.calls <= most_calls);
        }
    }
}

/// Gives one byte at a time, and is interrupted before each.
struct Trickle<'a>(&'a [u8], bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        if self.1 { Err(ErrorKind::Interrupted.into()) } else { self.0.read(&mut buffer[..1]) }
    }
}

#[test]
fn a_slow_source_reads_like_a_fast_one() {
    let file = mixed_file("\r\n");
    assert!(Reader::new(Trickle(file.as_bytes(), false)).eq(read(&file)));
}

#[test]
fn a_game_may_have_twenty_thousand_plies() {
    let longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(5000);
    assert_eq!(only(&longest).moves.len(), 20_000);
    let refusal = "game 1, line 1: the game is over the limit of 20,000 plies | d4 *";
    assert_eq!(summary(format!("{longest} e4 e5 {longest} 1 - 0 1. d4 *")), refusal);
}

#[test]
fn variations_may_be_two_hundred_deep() {
    let nested =
        |depth| format!("1. e4 {}{} e5 *\n1. d4 *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(summary(nested(200)), "e4 e5 * | d4 *");
    let refusal = "game 1, line 1: variations are nested over the limit of 200 deep | d4 *";
    assert_eq!(summary(nested(201)), refusal);
    assert_eq!(summary(nested(100_000)), refusal);
}

#[test]
fn tags_may_be_long_but_not_without_end() {
    let value = "a\"] ".repeat(50_000);
    let file = format!("[Site \"{}\"]\n1. e4 *", value.replace('"', "\\\""));
    assert!(only(file).tag("Site") == Some(&value));
    let refusal = "game 1, line 1: the tags are over the limit of 4 MB | d4 *";
    let one = format!("[Site \"{}\"]", "a".repeat(MAX_TAG_BYTES * 2));
    for tags in [one, format!("[Note \"{}\"]", "a".repeat(1000)).repeat(4200)] {
        assert_eq!(summary(tags + "\n1. e4 *\n1. d4 *"), refusal);
    }
}

/// Spaces, as fast as they can be had.
struct Spaces(u64);

impl Read for Spaces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        static SPACES: [u8; 4096] = [b' '; 4096];
        let count = SPACES.take(self.0).read(buffer)?;
        self.0 -= count as u64;
        Ok(count)
    }
}

#[test]
fn a_stream_is_refused_one_byte_past_the_file_limit() {
    let game = &b"1. e4 *"[..];
    let source = game.chain(Spaces(MAX_FILE_BYTES + 1 - game.len() as u64));
    let causes: Vec<_> = Reader::new(source).map(|game| game.err().map(|e| e.cause)).collect();
    assert_eq!(causes.last(), Some(&Some(Cause::FileTooLarge)));
}
