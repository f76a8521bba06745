//! Game records as commands take and write them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tilt2048::Game;

use crate::store::{GameId, Store};
use crate::{files, output, text};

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
        output::note(format_args!("this is game {id}, the one last played"));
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

/// Fails unless a record can be written to `path` without destroying anything but another record.
pub fn check_destination(path: &Path) -> Result<()> {
    files::check_writable(path)?;
    if path.is_file() && !files::is_stream(path) {
        let old = text::read(path, MAX_MEBIBYTES)?.to_ascii_lowercase();
        ensure!(
            old.trim().is_empty()
                || old
                    .lines()
                    .take(10)
                    .any(|line| line.trim().starts_with("tilt2048 record")),
            "{} is not a game record, so it is not overwritten: give another file",
            text::name(path)
        );
    }
    Ok(())
}

pub fn write(path: &Path, game: &Game) -> Result<()> {
    files::write_whole(path, |file| file.write_all(game.to_record().as_bytes()))
}
