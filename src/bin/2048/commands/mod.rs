//! The command line: a file for each subcommand.

mod auto;
mod export;
mod generate;
pub mod hint;
mod play;
mod replay;
mod review;
mod scores;
mod slide;
mod solve;
mod stress;
mod train;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// 2048 in the terminal, an exact puzzle solver with an offline judge, and an AI coach
#[derive(Parser)]
#[command(name = "2048", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Solve(solve::Args),
    Slide(slide::Args),
    Stress(stress::Args),
    Gen(generate::Args),
    Hint(hint::Args),
    Auto(auto::Args),
    Review(review::Args),
    Train(train::Args),
    Replay(replay::Args),
    Scores(scores::Args),
    Export(export::Args),
}

/// How the program ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    CounterExample = 1,
    Failed = 2,
    NotProven = 3,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => play::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Slide(args) => slide::run(args),
            Command::Hint(args) => hint::run(args),
            Command::Auto(args) => auto::run(args),
            Command::Review(args) => review::run(args),
            Command::Train(args) => train::run(args),
            Command::Replay(args) => replay::run(args),
            Command::Scores(args) => scores::run(args),
            Command::Export(args) => export::run(args),
            Command::Stress(args) => stress::run(args),
            Command::Gen(args) => generate::run(args),
        }
    }
}
