use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use tilt2048::Game;

use super::Status;
use crate::flags::GameFlags;
use crate::folders;
use crate::lines::{self, Format};
use crate::session::{Held, Session, Storage};

/// Play 2048
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  2048\n  echo LLUR | 2048 play --seed 7 --json")]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// Play a line at a time, with every move told in words, for a screen reader
    #[arg(long)]
    plain: bool,
    /// Play a line at a time, and print each state as JSON, for a bot
    #[arg(long)]
    json: bool,
    /// Write the game to FILE as a record, for `replay` and `review`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let game = Game::new(args.game.setup(Default::default()), args.game.seed()?)?;
    let storage = match io::stdin().is_terminal() {
        true => Storage::open(folders::database()),
        false => Storage::default(),
    };
    let session = Session::new(Held::new(game), storage, args.record)?;
    lines::play(session, Format::new(args.json, args.plain))?;
    Ok(Status::Done)
}
