//! Export PGN, and reading it back.

use ashtapada_rules::pgn::{GameResult, Record};
use ashtapada_rules::{Game, Position, Side};

use super::only;
use crate::games::{position, random_game};

fn unplayed() -> Record {
    Record::new(Position::start(Game::Chess), Vec::new(), GameResult::Unfinished)
}

#[test]
fn the_roster_comes_first_then_the_position_then_other_tags_by_name() {
    let start = position(Game::Chaturang, "3K4/8/8/7k/8/8/1P6/8 b k - 3 12");
    let moves = ["h5g3", "b2b1n"].map(|text| text.parse().unwrap()).to_vec();
    let record = Record::new(start, moves, GameResult::Win(Side::Black))
        .with_tag("Termination", "time forfeit")
        .with_tag("Black", "Purple")
        .with_tag("Annotator", "Orange")
        .with_tag("result", "1-0");
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "Purple"]
[Result "0-1"]
[Variant "Chaturang"]
[SetUp "1"]
[FEN "3K4/8/8/7k/8/8/1P6/8 b k - 3 12"]
[Annotator "Orange"]
[Termination "time forfeit"]

12... Kg3 13. b1=N 0-1
"#;
    assert_eq!(record.to_string(), expected);
}

#[test]
fn random_games_read_back_the_same_from_lines_under_eighty_characters() {
    for game in Game::ALL {
        for seed in 0..30 {
            let played = random_game(game, seed, 200);
            let moves = played.iter().map(|(_, played)| *played).collect();
            let record = Record::new(played[0].0, moves, GameResult::Draw);
            let text = record.to_string();
            let back = only(&text);
            assert_eq!(
                (back.start, back.moves, back.result),
                (record.start, record.moves, record.result)
            );
            assert!(text.lines().all(|line| line.starts_with('[') || line.len() < 80), "{text}");
        }
    }
}

#[test]
fn a_name_stays_text_whatever_is_in_it() {
    for (name, read_back) in [
        (r#"x"] [FEN "8/8"] 1. e4 {"#, None),
        (r"ends in \", None),
        (r#"\"\\""#, None),
        ("“Ünï” 👨\u{200d}🔬 &amp; %;", None),
        ("a\"]\n\n1. e4 1-0\r[Event \"b", Some("a\"]  1. e4 1-0 [Event \"b")),
        ("\x1b[2J\0\u{2028}z", Some(" [2J  z")),
    ] {
        let text = unplayed().with_tag("White", name).to_string();
        assert_eq!(text.lines().count(), 9, "{text}");
        let back = only(text);
        assert_eq!(back.tag("White"), Some(read_back.unwrap_or(name)));
        assert_eq!((back.moves.len(), back.result), (0, GameResult::Unfinished));
    }
}

#[test]
fn a_tag_name_keeps_only_what_pgn_allows() {
    assert!(unplayed().with_tag("1 My\"] Tag", "x").to_string().contains("\n[MyTag \"x\"]\n"));
    assert_eq!(unplayed().with_tag("]", "x"), unplayed());
}
