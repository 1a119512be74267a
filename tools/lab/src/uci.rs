//! An outside engine, run as a separate process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ashtapada_engine::Score;
use ashtapada_rules::Game;

use crate::player::{Budget, Player, Reply, Round};

/// How long an engine may be silent, beyond its time for a move, before it is taken to have hung.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Process {
    name: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    budget: Budget,
}

impl Process {
    /// Starts `PROGRAM [ARGUMENT]...[,OPTION=VALUE]...`, on one thread and with no book.
    pub(crate) fn start(description: &str, game: Game, budget: Budget) -> Result<Self> {
        let mut parts = description.split(',');
        let mut words = parts.next().unwrap_or_default().split_whitespace();
        let name = words.next().context("a player needs a name")?.to_owned();
        let mut child = Command::new(&name)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("{name} is no built-in player, and cannot be started"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut process = Self { name, child, input, lines, budget };

        process.send("uci")?;
        let offered = process.read_until("uciok")?;
        let offers = |option: &str| {
            offered.iter().find(|line| line.contains(&format!("name {option} type")))
        };
        let mut options =
            vec![("Threads", "1"), ("OwnBook", "false"), ("Ponder", "false"), ("Hash", "16")];
        options.retain(|(option, _)| offers(option).is_some());
        if game == Game::Chaturang {
            let plays_it = offers("UCI_Variant")
                .is_some_and(|line| line.split(' ').any(|word| word == "chaturang"));
            ensure!(plays_it, "{} does not play Chaturang", process.name);
            options.push(("UCI_Variant", "chaturang"));
        }
        for part in parts {
            let (option, value) =
                part.split_once('=').context("an option is written NAME=VALUE")?;
            ensure!(offers(option).is_some(), "{} has no option {option}", process.name);
            options.push((option, value));
        }
        for (option, value) in options {
            process.send(&format!("setoption name {option} value {value}"))?;
        }
        Ok(process)
    }

    fn send(&mut self, command: &str) -> Result<()> {
        let sent = self.input.write_all(format!("{command}\n").as_bytes());
        sent.with_context(|| format!("{} has stopped listening", self.name))
    }

    /// The lines up to and including the first that starts with `word`.
    fn read_until(&self, word: &str) -> Result<Vec<String>> {
        let patience = PATIENCE.saturating_add(Duration::from_millis(self.budget.movetime));
        let mut lines = Vec::<String>::new();
        while !lines.last().is_some_and(|line| line.starts_with(word)) {
            let line = self.lines.recv_timeout(patience);
            lines.push(line.with_context(|| format!("{} never said {word}", self.name))?);
        }
        Ok(lines)
    }
}

impl Player for Process {
    fn new_round(&mut self, _: u64) -> Result<()> {
        self.send("ucinewgame\nisready")?;
        self.read_until("readyok").map(drop)
    }

    fn reply(&mut self, round: &Round) -> Result<Reply> {
        let Budget { movetime, nodes } = self.budget;
        let limit = nodes.map_or(format!("movetime {movetime}"), |nodes| format!("nodes {nodes}"));
        self.send(&format!("position {}\ngo {limit}", round.to_uci()))?;
        let lines = self.read_until("bestmove")?;
        let text = lines.last().and_then(|line| line.split_whitespace().nth(1)).unwrap_or_default();
        let best = round.position().parse_move(text);
        let best = best
            .with_context(|| format!("{} played '{text}' after {}", self.name, round.to_uci()))?;
        Ok((best, lines.iter().rev().find_map(|line| read_score(line))))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if the engine has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_score(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace().skip_while(|word| *word != "score").skip(1);
    match (words.next()?, words.next()?.parse::<i16>().ok()?.into()) {
        ("cp", centipawns) => Some(Score::Centipawns(centipawns)),
        ("mate", moves) => Some(Score::Mate(moves)),
        _ => None,
    }
}
