//! Game records as commands take and write them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tilt2048::Game;
use tilt2048::text::is_record;

use crate::io::{text_file, whole_file};
use crate::store::{Database, GameId};
use crate::term::output;

/// Enough for some three million moves.
pub const MAX_MEBIBYTES: u64 = 64;

/// The game that a RECORD argument names: a file, `-`, the ID of a stored game or, where it is
/// absent, the game last played. The game stands after its last move and has nothing to redo.
pub fn load(record: Option<&Path>) -> Result<Game> {
    let Some(path) = record else {
        let database = Database::read()?;
        let Some(id) = database.last_played()? else {
            bail!("no game has been played yet; play one, or name a record file");
        };
        output::note(format_args!("this is game {id}, the one last played"));
        return stored(&database, id);
    };
    match stored_id(path) {
        Some(id) => stored(&Database::read()?, id),
        _ => Game::from_record(&text_file::read(path, MAX_MEBIBYTES)?)
            .with_context(|| text_file::name(path)),
    }
}

/// The stored game that an argument names: it is a number, and no file has that name.
pub fn stored_id(argument: &Path) -> Option<GameId> {
    let id = argument.to_str()?.parse().ok();
    id.filter(|_| !argument.is_file())
}

fn stored(database: &Database, id: GameId) -> Result<Game> {
    let mut game = database.load(id)?.sitting.game().clone();
    game.clear_redo();
    Ok(game)
}

/// Fails unless a record can be written to `path` without destroying anything but another record.
pub fn check_destination(path: &Path) -> Result<()> {
    whole_file::check_writable(path)?;
    if path.is_file() && !whole_file::is_stream(path) {
        let old = text_file::read(path, MAX_MEBIBYTES)?;
        ensure!(
            old.trim().is_empty() || is_record(&old),
            "{} is not a game record, so it is not overwritten: give another file",
            text_file::name(path)
        );
    }
    Ok(())
}

pub fn write(path: &Path, game: &Game) -> Result<()> {
    whole_file::write_whole(path, |file| file.write_all(game.to_record().as_bytes()))
}
