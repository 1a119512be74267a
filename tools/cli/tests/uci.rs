//! `ashtapada uci`, as a script or a chess program uses it.
#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ashtapada"));
    command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// Everything that it prints in answer to a script, up to the end of input.
fn run(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine = start();
    engine.stdin.take().unwrap().write_all(script.as_ref()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn best_moves(script: &str) -> Vec<String> {
    run(script).iter().filter_map(|line| line.strip_prefix("bestmove ")).map(String::from).collect()
}

#[test]
fn it_offers_its_four_options_and_ignores_others() {
    let lines = run("uci\nsetoption name Threads value 8\nisready\n");
    let options: Vec<_> = lines
        .iter()
        .filter_map(|line| line.strip_prefix("option name ")?.split(' ').next())
        .collect();
    assert_eq!(options, ["UCI_Variant", "Level", "Seed", "Hash"]);
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn perft_divides_either_game_without_a_handshake() {
    let chess = run("go perft 3");
    assert!(chess.contains(&"e2e4: 600".into()));
    assert_eq!(chess[20], "Nodes searched: 8902");
    let chaturang = run("setoption name UCI_Variant value chaturang\ngo perft 3\nquit\n");
    assert_eq!(chaturang[18], "Nodes searched: 5912");
}

#[test]
fn searches_sent_without_waiting_are_answered_in_order() {
    let script = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo depth 4\n\
                  position fen 6k1/5ppp/8/8/8/8/8/R3K3 w moves a1a8\ngo nodes 100\n\
                  position startpos\ngo searchmoves h2h3 depth 3\n\
                  go wtime -5 btime 0 movestogo 0 searchmoves a2a3\n";
    assert_eq!(best_moves(script), ["a1a8", "0000", "h2h3", "a2a3"]);
}

#[test]
fn bad_input_is_named_and_leaves_the_position_as_it_was() {
    let lines = run(
        b"position fen k7/8/8/8/8/8/8/KR6 b\nposition fen 8/8 w\nposition startpos moves e2e5\n\
          \xff\xfe\nsetoption name Level value best\ngo perft -1\ngo perft 1\n",
    );
    let causes =
        ["8 ranks", "e2e5 is not a legal move", "unknown command", "levels are", "a depth"];
    for (line, cause) in lines.iter().zip(causes) {
        assert!(line.starts_with("info string") && line.contains(cause), "{line}");
    }
    assert_eq!(lines[causes.len()..], ["a8a7: 1", "Nodes searched: 1"]);
}

#[test]
fn an_endless_search_answers_isready_and_moves_only_when_stopped() {
    let mut engine = start();
    let mut input = engine.stdin.take().unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut answers = lines.filter(|line| !line.starts_with("info"));
    writeln!(input, "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo infinite\nisready").unwrap();
    assert_eq!(answers.next().unwrap(), "readyok");
    writeln!(input, "stop").unwrap();
    assert_eq!(answers.next().unwrap(), "bestmove a1a8");
    writeln!(input, "position startpos\ngo infinite").unwrap();
    drop(input);
    assert!(answers.next().unwrap().starts_with("bestmove"));
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_seed_replays_a_level_and_other_seeds_vary_it() {
    let play = |seed| format!("setoption name Seed value {seed}\ngo\n");
    let script =
        format!("setoption name Level value easy\n{}", (0..12).map(play).collect::<String>());
    let moves = best_moves(&script);
    assert_eq!(moves, best_moves(&script));
    assert!(moves.iter().any(|best| *best != moves[0]));
}
