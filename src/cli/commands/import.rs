use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;

use super::Status;
use crate::Game;
use crate::backup::{Backup, KeptGame};
use crate::cli::input::records;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, counted, grouped};
use crate::host::store::{self, Imported};
use crate::host::{folders, text_file};
use crate::text::is_game;

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} import tilt2048-backup-2027-01-31.json
  {PROGRAM} import best.2048 game.vrs"))]
pub struct Args {
    /// Backups, records, 2048verse replays, or folders of records and replays
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let (mut backups, mut status) = (Vec::new(), Status::Done);
    for path in records::expand_folders(&args.files)? {
        let (backup, faults) = match read(&path) {
            Ok((backup, faults)) => (Some(backup), faults),
            Err(error) => (None, vec![format!("{error:#}")]),
        };
        backups.extend(backup);
        for fault in faults {
            output::error(fault);
            status = Status::Failed;
        }
    }
    if !backups.is_empty() {
        output::line(report(&store::import(&folders::database()?, &backups)?))?;
    }
    Ok(status)
}

/// A file as a backup, with a sentence for each entry that is left out.
fn read(path: &Path) -> Result<(Backup, Vec<String>)> {
    let (text, name) = (
        text_file::read(path, records::MAX_MEBIBYTES)?,
        text_file::name(path),
    );
    if Backup::is_claimed_by(&text) {
        let (backup, faults) = Backup::read(&text).context(name.clone())?;
        if backup.is_partial {
            output::note(format_args!(
                "{name} holds only a part of that browser's games"
            ));
        }
        let faults = faults
            .iter()
            .map(|fault| format!("{name}: left out {fault}"));
        return Ok((backup, faults.collect()));
    }
    ensure!(
        is_game(&text),
        "{name}: this is not a backup, a game record or a 2048verse replay"
    );
    let game = Game::from_record(&text).context(name)?;
    let mut backup = Backup::default();
    backup.games.push(KeptGame::from_elsewhere(
        game,
        Timestamp::now().as_millisecond(),
    ));
    Ok((backup, Vec::new()))
}

fn report(imported: &[Imported]) -> String {
    let games: Vec<_> = imported.iter().flat_map(|it| &it.games).collect();
    let added = games.iter().filter(|(_, is_new)| *is_new).count();
    let known = grouped((games.len() - added) as u64);
    let mut report = format!("Imported {}; {known} already here.", counted(added, "game"));
    if let Some(id) = imported.iter().rev().find_map(|it| it.current) {
        report += &format!("\nGame {id} was in play there, and `{PROGRAM}` now resumes it.");
    } else if let [(id, _)] = games[..] {
        report += &format!("\nIts ID is {id}, as in `{PROGRAM} review {id}`.");
    }
    report
}
