use anyhow::Result;
use tilt2048::Game;

use super::Status;
use crate::flags::GameFlags;
use crate::output;

/// Play 2048
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let game = Game::new(args.game.setup(Default::default()), args.game.seed()?)?;
    output::line(game.board())?;
    Ok(Status::Done)
}
