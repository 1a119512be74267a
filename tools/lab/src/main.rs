//! Matches, self-play, tuning and benchmarks for the engine. `docs/engine.md` shows them at work.

mod bench;
mod contest;
mod elo;
mod epd;
mod openings;
mod perft;
mod player;
mod referee;
mod selfplay;
mod tactics;
mod tune;
mod uci;

use anyhow::Result;
use ashtapada_rules::Game;
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Play two players against each other from paired openings, and give the Elo difference
    Match(contest::Args),
    /// Print quiet positions from Expert's games against itself, with scores and results
    Selfplay(selfplay::Args),
    /// Fit the evaluation's weights to self-play positions
    Tune(tune::Args),
    /// Search fixed positions to a fixed depth. The node count changes only if the engine does
    Bench(bench::Args),
    /// Count how many positions of an EPD file a player solves
    Tactics(tactics::Args),
    /// Check every move count in a file
    Perft(perft::CheckArgs),
    /// Time perft against cozy-chess
    PerftSpeed(perft::SpeedArgs),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Match(args) => contest::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Tactics(args) => tactics::run(&args),
        Command::Perft(args) => perft::check(&args),
        Command::PerftSpeed(args) => perft::race(&args),
    }
}

/// The option that most commands share.
#[derive(clap::Args)]
struct GameArg {
    /// chess or chaturang
    #[arg(long, default_value = "chess", value_parser = read_game)]
    game: Game,
}

fn read_game(name: &str) -> Result<Game, &'static str> {
    let named = |game: &Game| game.to_string().eq_ignore_ascii_case(name);
    Game::ALL.into_iter().find(named).ok_or("the games are chess and chaturang")
}

/// A count as a number to divide.
#[expect(clippy::cast_precision_loss, reason = "no count here comes near 2^53")]
fn real(count: impl TryInto<u64>) -> f64 {
    count.try_into().unwrap_or(u64::MAX) as f64
}
