//! Game records as commands take and write them.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use crate::Game;
use crate::backup::Backup;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;
use crate::host::store::{Database, GameId, NoSuchGame};
use crate::host::{text_file, whole_file};
use crate::text::{decode, is_game, is_record};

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
        return database.game(id);
    };
    match stored_id(path) {
        Some(id) => Database::read()?.game(id).map_err(with_advice),
        None => {
            let (text, name) = (text_file::read(path, MAX_MEBIBYTES)?, text_file::name(path));
            ensure!(
                is_game(&text) || !Backup::is_claimed_by(&text),
                "{name}: this is a backup of many games; `{PROGRAM} import` takes them in"
            );
            Game::from_record(&text).context(name)
        }
    }
}

/// Adds to an error about an unknown ID where the IDs are found.
pub fn with_advice(error: Error) -> Error {
    if error.is::<NoSuchGame>() {
        return anyhow!("{error}; `{PROGRAM} scores` lists them");
    }
    error
}

/// RECORD arguments with each folder replaced by the records in it, in the order of their names,
/// where `9` comes before `10`.
pub fn expand_folders(arguments: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut records = Vec::new();
    for argument in arguments {
        if !argument.is_dir() || stored_id(argument).is_some() {
            records.push(argument.clone());
            continue;
        }
        let name = text_file::name(argument);
        let entries = argument
            .read_dir()
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut files: Vec<PathBuf> = entries.with_context(|| format!("cannot read {name}"))?;
        files.retain(|path| path.is_file() && !file_name(path).starts_with('.'));
        files.sort_by_cached_key(|path| natural_order(&file_name(path)));
        let all = files.len();
        files.retain(|path| may_be_record(path));
        ensure!(
            !files.is_empty(),
            "{name}: there is no game record in this folder"
        );
        let skipped = match all - files.len() {
            1 => "1 file is no game record, and is skipped".to_owned(),
            others => format!("{others} files are no game records, and are skipped"),
        };
        if files.len() < all {
            output::note(format_args!("{name}: {skipped}"));
        }
        records.extend(files);
    }
    Ok(records)
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// The name with every number padded to one width.
fn natural_order(name: &str) -> Vec<u8> {
    let are_digits = |a: &u8, b: &u8| a.is_ascii_digit() && b.is_ascii_digit();
    let padded = |run: &[u8]| {
        let width: usize = if run[0].is_ascii_digit() { 20 } else { 0 };
        [&b"0".repeat(width.saturating_sub(run.len())), run].concat()
    };
    let runs = name.as_bytes().chunk_by(are_digits);
    runs.flat_map(padded).collect()
}

/// A file that cannot be read counts as a record, and gets its error when its turn comes.
fn may_be_record(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1 << 16).read_to_end(&mut start));
    read.is_err() || is_game(&decode(&start))
}

/// The stored game that an argument names: it is a number, and no file has that name.
pub fn stored_id(argument: &Path) -> Option<GameId> {
    let id = argument.to_str()?.parse().ok();
    id.filter(|_| !argument.is_file())
}

/// Fails unless a record can be written to `path` without destroying anything but another record.
pub fn check_destination(path: &Path) -> Result<()> {
    ensure!(
        overwritten_text(path)?.is_none_or(|old| is_record(&old)),
        "{} is not a game record of ours, so it is not overwritten: give another file",
        text_file::name(path)
    );
    Ok(())
}

/// The text that writing to `path` would destroy, if there is any. Fails if it cannot be written.
pub fn overwritten_text(path: &Path) -> Result<Option<String>> {
    whole_file::check_writable(path)?;
    if !path.is_file() || whole_file::is_stream(path) {
        return Ok(None);
    }
    Ok(Some(text_file::read(path, MAX_MEBIBYTES)?).filter(|old| !old.trim().is_empty()))
}

pub fn write(path: &Path, game: &Game) -> Result<()> {
    whole_file::write_whole(path, |file| file.write_all(game.to_record().as_bytes()))
}
