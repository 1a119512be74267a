//! The Universal Chess Interface, for both games.
//!
//! This thread reads and answers commands. Searches run in order on another, so `stop` and
//! `isready` are heard at any time, and a script may send its next search without waiting.

mod go;
mod searcher;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};

use ashtapada_engine::{Engine, Level};
use ashtapada_rules::{Game, Position, perft};

use go::Go;
use searcher::{Job, Searcher};

const MAX_MEGABYTES: usize = 1024;
/// Far more than could ever be counted, and far less than would overflow the stack.
const MAX_PERFT_DEPTH: u32 = 64;

/// Speaks UCI on standard input and output until `quit` or the end of input.
pub(crate) fn run() {
    let mut uci = Uci {
        round: vec![Position::start(Game::Chess)],
        level: Level::Expert,
        seed: None,
        searcher: Searcher::start(),
    };
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        if words.first() == Some(&"quit") {
            uci.searcher.stop();
            break;
        }
        if let Err(cause) = uci.obey(&words) {
            say(format_args!("info string {cause}"));
        }
    }
    uci.searcher.finish();
}

/// Prints a line. If nobody is listening any more, the end of input will follow.
fn say(line: impl Display) {
    let _ = writeln!(io::stdout().lock(), "{line}");
}

struct Uci {
    /// Never empty. Its game is the chosen variant.
    round: Vec<Position>,
    level: Level,
    /// Without one, every search draws its own.
    seed: Option<u64>,
    searcher: Searcher,
}

impl Uci {
    fn position(&self) -> Position {
        self.round[self.round.len() - 1]
    }

    fn obey(&mut self, words: &[&str]) -> Result<(), String> {
        match words {
            [] | ["debug" | "register", ..] => {}
            ["uci", ..] => introduce(),
            ["isready", ..] => self.searcher.when_ready(),
            ["ucinewgame", ..] => self.new_round(self.position().game()),
            ["setoption", rest @ ..] => self.set_option(rest)?,
            ["position", rest @ ..] => self.round = read_round(self.position().game(), rest)?,
            ["go", "perft", rest @ ..] => self.divide(rest.first().unwrap_or(&""))?,
            ["go", rest @ ..] => self.searcher.search(Job {
                go: Go::read(&self.position(), rest),
                round: self.round.clone(),
                level: self.level,
                seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            }),
            ["stop" | "ponderhit", ..] => self.searcher.stop(),
            [unknown, rest @ ..] => {
                // The protocol asks that unknown words be skipped and the rest of the line obeyed.
                let commands =
                    ["uci", "isready", "ucinewgame", "setoption", "position", "go", "stop"];
                let start = rest.iter().position(|word| commands.contains(word));
                self.obey(&rest[start.ok_or_else(|| format!("unknown command {unknown}"))?..])?;
            }
        }
        Ok(())
    }

    fn new_round(&mut self, game: Game) {
        self.round = vec![Position::start(game)];
        self.searcher.clear();
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let (["name", name @ ..], value) = split_at_word(words, "value") else {
            return Err("an option is set by: setoption name NAME value VALUE".into());
        };
        let value = value.join(" ").to_lowercase();
        match name.join(" ").to_lowercase().as_str() {
            "uci_variant" => {
                let named = |game: &Game| game.to_string().to_lowercase() == value;
                let game = Game::ALL.into_iter().find(named);
                let game = game.ok_or("the variants are chess and chaturang")?;
                if game != self.position().game() {
                    self.new_round(game);
                }
            }
            "level" => self.level = value.parse::<Level>().map_err(|error| error.to_string())?,
            "seed" if value == "random" => self.seed = None,
            "seed" => {
                self.seed = Some(value.parse().map_err(|_| "Seed is a whole number or random")?);
            }
            "hash" => {
                let megabytes: usize =
                    value.parse().map_err(|_| "Hash is a number of megabytes")?;
                self.searcher.resize(megabytes.clamp(1, MAX_MEGABYTES));
            }
            _ => {}
        }
        Ok(())
    }

    fn divide(&mut self, depth: &str) -> Result<(), String> {
        let depth = depth.parse::<u32>().ok().filter(|&depth| depth <= MAX_PERFT_DEPTH);
        let depth = depth.ok_or(format!("perft needs a depth from 0 to {MAX_PERFT_DEPTH}"))?;
        self.searcher.finish();
        let position = self.position();
        let mut total = u64::from(depth == 0);
        for first in position.legal_moves().into_iter().filter(|_| depth > 0) {
            let count = perft(&position.play(first), depth - 1);
            say(format_args!("{first}: {count}"));
            total += count;
        }
        say(format_args!("Nodes searched: {total}"));
        Ok(())
    }
}

fn introduce() {
    let (version, hash) = (env!("CARGO_PKG_VERSION"), Engine::DEFAULT_MEGABYTES);
    say(format_args!(
        "id name Ashtapada {version}\n\
         id author the Ashtapada project\n\
         option name UCI_Variant type combo default chess var chess var chaturang\n\
         option name Level type combo default expert var easy var medium var hard var expert\n\
         option name Seed type string default random\n\
         option name Hash type spin default {hash} min 1 max {MAX_MEGABYTES}\n\
         uciok"
    ));
}

/// The words before `keyword`, and those after it.
fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|word| *word == keyword) {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[]),
    }
}

fn read_round(game: Game, words: &[&str]) -> Result<Vec<Position>, String> {
    let refuse = |cause: &dyn Display| format!("position unchanged: {cause}");
    let (start, moves) = split_at_word(words, "moves");
    let mut position = match start {
        ["startpos"] => Position::start(game),
        ["fen", fen @ ..] => {
            Position::from_fen(game, &fen.join(" ")).map_err(|error| refuse(&error))?
        }
        _ => return Err(refuse(&"it needs startpos or fen, then any moves")),
    };
    let mut round = vec![position];
    for text in moves {
        position = position.play(position.parse_move(text).map_err(|error| refuse(&error))?);
        round.push(position);
    }
    Ok(round)
}
