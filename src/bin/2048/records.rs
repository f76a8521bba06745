//! Game records as commands take and write them.

use std::path::Path;

use anyhow::{Context, Result, bail};
use tilt2048::Game;

use crate::store::{GameId, Store};
use crate::{files, text};

/// Enough for some three million moves.
const MAX_MEBIBYTES: u64 = 64;

/// The game that a RECORD argument names: a file, `-`, the ID of a stored game or, where it is
/// absent, the game last played. The game stands after its last move and has nothing to redo.
pub fn load(record: Option<&Path>) -> Result<Game> {
    let Some(path) = record else {
        let store = Store::read()?;
        let Some(id) = store.last_played()? else {
            bail!("no game has been played yet; play one, or name a record file");
        };
        return stored(&store, id);
    };
    match path.to_str().and_then(|text| text.parse().ok()) {
        Some(id) if !path.is_file() => stored(&Store::read()?, id),
        _ => Game::from_record(&text::read(path, MAX_MEBIBYTES)?).with_context(|| text::name(path)),
    }
}

fn stored(store: &Store, id: GameId) -> Result<Game> {
    let mut game = store.load(id)?.game;
    game.clear_redo();
    Ok(game)
}

pub fn write(path: &Path, game: &Game) -> Result<()> {
    files::write_whole(path, |file| file.write_all(game.to_record().as_bytes()))
}
