//! The command line: a file for each subcommand.

mod auto;
mod compare;
mod drill;
mod export;
mod generate;
mod hint;
mod import;
mod learn;
mod manual;
mod play;
mod puzzle;
mod replay;
mod review;
mod scores;
mod slide;
mod solve;
mod start;
mod stress;
mod study;
mod train;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::cli::term::name::PROGRAM;
use crate::text::printable;

/// 2048 in the terminal, an exact puzzle solver with an offline judge, and an AI coach
#[derive(Parser)]
#[command(name = PROGRAM.name(), bin_name = PROGRAM.name(), version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = format!("With no command, plays: it resumes your current game, or starts one.

Examples:
  {PROGRAM}
  {PROGRAM} --size 5 --rules classic
  {PROGRAM} --daily
  {PROGRAM} puzzle
  {PROGRAM} learn
  {PROGRAM} review
  {PROGRAM} solve board.txt --explain
  {PROGRAM} stress main.py
  {PROGRAM} hint board.txt")
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

// Only the chosen command's flags are built, which keeps start-up short. That is why the commands
// are described here, and why no `clap::Args` struct has a doc comment: it would replace these.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play 2048
    ///
    /// Without flags this resumes your current game. Any flag that describes a game starts another and
    /// keeps the old one. Off a terminal it reads a command a line: moves, undo, redo, hint, coach, reset or quit.
    Play(play::Args),
    /// Play the daily puzzle: make a tile in a few moves, with no new tiles
    ///
    /// It is the same for everyone, easiest on Monday and hardest on Sunday. You have six tries, and each
    /// shows how many of its first moves were right.
    Puzzle(puzzle::Args),
    /// Show the best games, statistics and your progress
    ///
    /// Games are ranked for each size and rule set. Those with undo, hints, the live coach, autoplay or a
    /// set start are ranked apart. An ID works with `--resume`, `replay`, `review`, `drill` and `export`.
    Scores(scores::Args),
    /// Step through a recorded game, with a grade for each move
    ///
    /// Space pauses, left and right step, n and b jump between mistakes, i shows the better move, and
    /// Enter plays on from the position shown. Off a terminal, the states are printed as `play` printed them.
    Replay(replay::Args),
    /// Write a stored game as a text record, or everything as a backup
    Export(export::Args),
    /// Add the games of backups, records and replays to yours
    ///
    /// It reads the browser app's backups too. No move is ever removed, and importing a file again changes
    /// nothing. Records and replays are ranked apart, as played elsewhere.
    Import(import::Args),
    /// The largest tile within K moves, with no new tiles (Baekjoon 12100 and 12094)
    Solve(solve::Args),
    /// Apply moves to a board, with no new tiles
    Slide(slide::Args),
    /// Find the smallest board on which a solution is wrong, and name its mistake
    Stress(stress::Args),
    /// Write test cases for a solution, as NAME.in and NAME.out
    Gen(generate::Args),
    /// The move to make on a board and why, with the value of each move
    Hint(hint::Args),
    /// The AI or your bot plays games, and the report says how it did
    ///
    /// A bot is any program. Each time a move is wanted it gets a line of JSON, with `board` and `legal`
    /// among its fields, and answers with a line that holds one move: U, D, L or R.
    Auto(auto::Args),
    /// Whether one bot scores more than another, or how many more games would tell
    Compare(compare::Args),
    /// Short lessons that you play, and a ladder that shows where you stand
    Learn(learn::Args),
    /// What decided a game, and the one habit to work on
    Review(review::Args),
    /// Find the better move where you went wrong
    ///
    /// Boards come from your latest games, turned or mirrored. One that you miss comes back soon, and one
    /// that you solve after ever more days. With no games, they are simulated boards at your level.
    Drill(drill::Args),
    /// Learn a network by self-play
    ///
    /// Progress is saved about every five minutes and on Ctrl-C, to FILE and FILE.checkpoint. The same
    /// command resumes from there.
    Train(train::Args),
    /// Work out a book of endgame moves for 4x4, larger than the built-in one
    ///
    /// It takes minutes, and builds an exact table of 1 GB. `--book FILE` then plays by it.
    Study(study::Args),
    /// Print a completion script for a shell
    Completions(manual::CompletionsArgs),
    /// Print the man page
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
        // On Windows no shell expands `games\*.txt`.
        Self::try_parse_from(wild::args_os()).unwrap_or_else(|error| {
            let reworded = Self::try_parse_from(arguments_for_an_error());
            reworded.err().unwrap_or(error).exit()
        })
    }

    pub fn run(self) -> Result<Status> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => play::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Slide(args) => slide::run(args),
            Command::Hint(args) => hint::run(args),
            Command::Auto(args) => auto::run(args),
            Command::Compare(args) => compare::run(args),
            Command::Learn(args) => learn::run(args),
            Command::Review(args) => review::run(args),
            Command::Drill(args) => drill::run(args),
            Command::Train(args) => train::run(args),
            Command::Study(args) => study::run(args),
            Command::Replay(args) => replay::run(args),
            Command::Scores(args) => scores::run(args),
            Command::Completions(args) => manual::completions(args),
            Command::Man(_) => manual::man(),
            Command::Export(args) => export::run(args),
            Command::Import(args) => import::run(args),
            Command::Puzzle(args) => puzzle::run(args),
            Command::Stress(args) => stress::run(args),
            Command::Gen(args) => generate::run(args),
        }
    }
}

/// A usage error quotes the arguments, so they are made harmless. A negative number is joined to
/// its flag, which then names its range, where the number would be called an unknown flag.
fn arguments_for_an_error() -> Vec<String> {
    let mut arguments: Vec<String> = Vec::new();
    for argument in wild::args_os().map(|argument| printable(argument.display())) {
        let is_negative = matches!(argument.as_bytes(), [b'-', b'0'..=b'9' | b'.', ..]);
        match arguments.last_mut() {
            Some(flag) if is_negative && flag.starts_with("--") && flag != "--" => {
                *flag += &format!("={argument}");
            }
            _ => arguments.push(argument),
        }
    }
    arguments
}
