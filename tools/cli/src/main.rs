//! Chess and Chaturang in the terminal, and as a UCI engine.

mod uci;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Speak the Universal Chess Interface on standard input and output
    Uci,
}

fn main() {
    match Command::parse() {
        Command::Uci => uci::run(),
    }
}
