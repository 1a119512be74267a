//! Chess and Chaturang in the terminal, and as a UCI engine.

mod pgn;
mod uci;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Speak the Universal Chess Interface on standard input and output
    Uci,
    /// Read games, and print each one's tags and main line as export PGN
    Pgn {
        /// A PGN file, or - for standard input
        file: PathBuf,
    },
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Uci => {
            uci::run();
            ExitCode::SUCCESS
        }
        Command::Pgn { file } => pgn::run(&file),
    }
}
