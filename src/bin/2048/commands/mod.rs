//! The command line: a file for each subcommand.

mod auto;
mod export;
mod generate;
mod hint;
mod manual;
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

use crate::output::printable;

/// 2048 in the terminal, an exact puzzle solver with an offline judge, and an AI coach
#[derive(Parser)]
#[command(name = "2048", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "With no command, plays: it resumes the game in hand, or starts one.

Examples:
  2048
  2048 --size 5 --rules classic
  2048 solve board.txt --explain
  2048 stress main.py
  2048 hint board.txt"
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Scores(scores::Args),
    Replay(replay::Args),
    Export(export::Args),
    Solve(solve::Args),
    Slide(slide::Args),
    Stress(stress::Args),
    Gen(generate::Args),
    Hint(hint::Args),
    Auto(auto::Args),
    Review(review::Args),
    Train(train::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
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
    /// Parses the arguments, or ends the program with help or a usage error.
    pub fn from_arguments() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // A usage error quotes the arguments, so let it quote them in a harmless form.
            let harmless = std::env::args_os().map(|argument| printable(argument.display()));
            Self::try_parse_from(harmless).err().unwrap_or(error).exit()
        })
    }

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
            Command::Completions(args) => manual::completions(args),
            Command::Man(_) => manual::man(),
            Command::Export(args) => export::run(args),
            Command::Stress(args) => stress::run(args),
            Command::Gen(args) => generate::run(args),
        }
    }
}
