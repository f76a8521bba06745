use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::Status;
use crate::backup::Backup;
use crate::cli::input::records::{self, MAX_MEBIBYTES};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, counted};
use crate::host::store::Database;
use crate::host::{text_file, whole_file};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} export > last.2048
  {PROGRAM} export 12 --out best.2048
  {PROGRAM} export --all --out backup.json"))]
pub struct Args {
    /// A stored game's ID, as `scores` lists it, or a 2048verse replay [default: the game last played]
    #[arg(value_name = "RECORD")]
    record: Option<PathBuf>,
    /// Write a backup of all games, drills, lessons and puzzles, for `import` or the browser app
    #[arg(long, conflicts_with = "record")]
    all: bool,
    /// Write to FILE [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let out = args.out.filter(|path| path != "-");
    if args.all {
        return export_all(out.as_deref());
    }
    let game = records::load(args.record.as_deref())?;
    match out {
        Some(path) => {
            records::check_destination(&path).and_then(|()| records::write(&path, &game))?
        }
        None => output::line(game.to_record().trim_end())?,
    }
    Ok(Status::Done)
}

fn export_all(out: Option<&Path>) -> Result<Status> {
    let (backup, faults) = Database::read()?.backup()?;
    faults.iter().for_each(output::warning);
    let text = backup.to_json();
    match out {
        Some(path) => {
            check_destination(path, &backup)?;
            whole_file::write_whole(path, |file| file.write_all(text.as_bytes()))?;
        }
        None => output::line(text.trim_end())?,
    }
    output::note(format_args!(
        "the backup holds {}",
        counted(backup.games.len(), "game")
    ));
    if text.len() as u64 > MAX_MEBIBYTES << 20 {
        output::warning(format_args!(
            "it is over {MAX_MEBIBYTES} MiB, and too long to import"
        ));
    }
    Ok(Status::Done)
}

/// Only a backup that adds nothing to the new one is overwritten.
fn check_destination(path: &Path, new: &Backup) -> Result<()> {
    let is_needless = |old: String| {
        Backup::read(&old).is_ok_and(|(old, faults)| faults.is_empty() && new.holds_all_of(&old))
    };
    ensure!(
        records::overwritten_text(path)?.is_none_or(is_needless),
        "{} holds something that is not stored here, so it is not overwritten: give another file",
        text_file::name(path)
    );
    Ok(())
}
