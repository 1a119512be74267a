//! What is wrong or ambiguous is reported, and costs only its own game.

use ashtapada_rules::pgn::{Cause, GameResult};
use ashtapada_rules::{FenError, SanError, Side};

use super::{assert_summaries, only, read};

/// Checks the cause and line of a game that starts on line 2, between two good games.
#[track_caller]
fn assert_fault(game: &str, line: u32, cause: &Cause) {
    let (before, after) = ("[Event \"A\"] 1. d4 *", "[Event \"C\"]\n\n1. c4 {a note} e5 *\n");
    let games = read(format!("{before}\n{game}\n\n{after}"));
    let [Ok(first), Err(error), Ok(last)] = &games[..] else { panic!("{game} gave {games:?}") };
    assert_eq!((first, last), (&only(before), &only(after)), "{game}");
    assert_eq!((error.game, error.line, &error.cause), (2, line, cause), "{game}");
    assert!(!error.is_fatal());
}

#[test]
fn a_move_that_cannot_be_played_is_named_with_its_number_and_cause() {
    assert_summaries([
        ("1. e4 e5\n2. Nf3 Ke6 *", "game 1, line 2: cannot play 2... Ke6: it is not a legal move"),
        (
            "1. d4 d5 2. Nf3 e6 3. Nd2",
            "game 1, line 1: cannot play 3. Nd2: it could mean b1d2 or f3d2",
        ),
        (
            "[FEN \"7k/P7/8/8/8/8/8/K7 w\"]\n1. a8 *",
            "game 1, line 2: cannot play 1. a8: it does not say what the pawn becomes on a8",
        ),
        (
            "[FEN \"4k3/8/8/8/8/2n5/1P1B4/4K3 b\"]\n1... kd8 2. bxc3",
            "game 1, line 2: cannot play 2. bxc3: it could mean d2c3 or b2c3",
        ),
    ]);
}

#[test]
fn a_move_is_not_bent_into_another_that_happens_to_be_legal() {
    for file in [
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. bxc6",
        "1. e4 d5 2. d5",
        "[FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] 1. Kg1",
    ] {
        let cause = read(file).remove(0).unwrap_err().cause;
        assert!(matches!(cause, Cause::Move { error: SanError::Illegal { .. }, .. }), "{file}");
    }
}

#[test]
fn a_word_among_the_moves_is_not_skipped() {
    for (game, word) in [
        ("1. e4 e5 2. Sf3 Sc6 *", "Sf3"),
        ("1. e4 e5 2. Cf3 Cc6 *", "Cf3"),
        ("1. d4 e5 2. Dxe5 *", "Dxe5"),
        ("1. P-K4 P-K4 *", "P-K4"),
        ("1. e4 e5 2. ?f3 *", "?f3"),
        ("1. e4 e5 2. \u{e028}f3 *", "\u{e028}f3"),
        ("1. e4 e5 2. N f3 *", "N"),
        ("1. e4 e5 2. N\nf3 *", "N"),
        ("1. e4 e5 2. \u{fffd} f3 *", "\u{fffd}"),
        ("1. foo e5 *", "foo"),
        ("[Round \"1\"] 1. foo", "foo"),
        ("1. e4 e5 2. Nf9", "Nf9"),
        ("1. e4 e5 2. Nf3 castles *", "castles"),
        ("1. e4 resigns e5 *", "resigns"),
        ("1. e4 <c5> e5 *", "<"),
    ] {
        assert_fault(game, 2, &Cause::NotAMove(word.to_owned()));
    }
    assert_fault("1. e4 e5\nBetter is 2. d4\n2. Nf3 *", 3, &Cause::NotAMove("Better".to_owned()));
    assert_fault("1. e4 -- 2. d4 *", 2, &Cause::NullMove);
}

#[test]
fn lost_or_repeated_moves_are_caught_by_their_numbers() {
    let number =
        |found: &str, expected, side| Cause::MoveNumber { found: found.to_owned(), expected, side };
    assert_fault("1. e4 e5\n3. Bc4 Bc5 4. c3 *", 3, &number("3.", 2, Side::White));
    assert_fault("1. e4 2. Nf3 *", 2, &number("2.", 1, Side::Black));
    assert_fault("1... e4 e5 *", 2, &number("1...", 1, Side::White));
    assert_fault("Then came 9. Nf3 Nf6 10. d4 d5 *", 2, &number("9.", 1, Side::White));
    assert_fault(
        "[Round \"1\"] 1. e4 e5 2. d4\n1. e4 e5 2. d4 *",
        3,
        &number("1.", 2, Side::Black),
    );
    assert_fault("15. Nf3 Nf6 *", 2, &number("15.", 1, Side::White));
    assert_fault("1. e4 {oops e5 2. Nf3 {fine} Nc6 3. d4 *", 2, &number("3.", 2, Side::White));
}

#[test]
fn a_bracket_without_its_partner_is_reported_where_it_stands() {
    assert_fault("1. e4\n{oops e5\n2. Nf3 *", 3, &Cause::Unclosed('{'));
    assert_fault("1. e4 (1. d4\n(1. c4) e5 *", 2, &Cause::Unclosed('('));
    assert_fault("[Round \"1\"] {oops 1. e4 *", 2, &Cause::Unclosed('{'));
    assert_fault("1. e4 e5) 2. Nf3 *", 2, &Cause::Unopened(')'));
    assert_fault("1. e4 e5} 2. Nf3 *", 2, &Cause::Unopened('}'));
    assert_fault("1. e4 e5; 2. Nf3 Nc6; 3. Bb5", 2, &Cause::MovesInComment);
    assert_fault("1. e4 ; the king's pawn e5 2. Nf3 1-0", 2, &Cause::MovesInComment);
}

#[test]
fn a_tag_that_is_broken_or_contradicted_is_reported() {
    assert_fault(
        "[White \"A\n[Black \"B\"]\n1. e4 *",
        2,
        &Cause::MalformedTag("[White \"A".to_owned()),
    );
    assert_fault("[White \"A\"]\n[White \"B\"]\n1. e4 *", 3, &Cause::ConflictingTag("White"));
    assert_fault("[Event \"B\"]\n[FEN \"8/8 w\"]\n1. e4 *", 3, &Cause::Fen(FenError::RankCount(2)));
    let (tag, mark) = (GameResult::Win(Side::White), GameResult::Draw);
    assert_fault("[Result \"1-0\"]\n1. e4 1/2-1/2", 3, &Cause::ConflictingResult { tag, mark });
    assert_fault("1. e4 e5 1-0\n2. Nf3 Nc6 0-1", 3, &Cause::MovesAfterResult);
    assert_fault("[Round \"1\"] 1. e4 *\ne5 1-0", 3, &Cause::MovesAfterResult);
    assert_fault("1. e4* e5 2. Nf3", 2, &Cause::MovesAfterResult);
}

#[test]
fn another_variant_is_refused_by_name() {
    for name in ["Chess960", "Crazyhouse", "Chaturanga", "shatranj"] {
        let game = format!("[Variant \"{name}\"]\n[FEN \"?!\"]\n1. P@e4 e5 *");
        assert_fault(&game, 2, &Cause::Variant(name.to_owned()));
    }
}

#[test]
fn a_file_that_was_cut_in_mid_game_says_so() {
    assert_summaries([
        (
            "[Result \"1-0\"]\n1. e4 e5 2.",
            "game 1, line 2: the file ends in the middle of this game",
        ),
        ("[PlyCount \"9\"]\n1. e4 e5", "game 1, line 2: the file ends in the middle of this game"),
        (
            "1. d4 *\n[Result \"1-0\"]\n1. e4 e5",
            "d4 * | game 2, line 3: the file ends in the middle of this game",
        ),
        ("1. d4 *\n[Result \"1-0\"]\n1. e4 e5\n", "d4 * | e4 e5 1-0"),
        ("1. d4 *\n[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4#", "d4 * | f3 e5 g4 Qh4# 0-1"),
    ]);
}

#[test]
fn text_with_no_game_in_it_is_one_fatal_error() {
    for text in ["", "\u{feff}\n\n", "Dear Ann,\n1. Buy 2 clocks\n", "1-0", "{a note}"] {
        let games = read(text);
        assert!(
            matches!(&games[..], [Err(e)] if e.cause == Cause::NoGame && e.is_fatal()),
            "{text}"
        );
    }
}
