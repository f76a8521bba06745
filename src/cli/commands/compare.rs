use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use super::Status;
use crate::cli::input::records;
use crate::cli::term::glyphs;
use crate::cli::term::name::{PROGRAM, PYTHON};
use crate::cli::term::output::{self, counted};
use crate::host::text_file;
use crate::{Comparison, Results, Setup};

/// Enough for some ten million games.
const MAX_MEBIBYTES: u64 = 1024;

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} auto --games 200 --json -- {PYTHON} old.py > old.json
  {PROGRAM} auto --games 200 --json -- {PYTHON} new.py > new.json
  {PROGRAM} compare old.json new.json"))]
pub struct Args {
    /// The output of `auto --json`, or a folder of records
    a: PathBuf,
    /// The same for the other player
    b: PathBuf,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

/// What is needed of a line of `auto --json`, or of a record.
#[derive(Deserialize)]
struct Outcome {
    score: u64,
    max_tile: u64,
    seed: Option<serde_json::Value>,
    error: Option<String>,
    #[serde(skip)]
    setup: Option<Setup>,
}

pub fn run(args: Args) -> Result<Status> {
    let [a, b] = [outcomes(&args.a)?, outcomes(&args.b)?];
    let mut setups = a.iter().chain(&b).filter_map(|game| game.setup);
    if let Some(first) = setups.next() {
        let is_alike = |it: Setup| (it.size, it.odds) == (first.size, first.odds);
        ensure!(
            setups.all(is_alike),
            "these games differ in their size or odds, so their scores cannot be compared"
        );
    }
    let [a, b] = [a, b].map(|games| {
        games
            .iter()
            .map(|it| (it.score, it.max_tile))
            .collect::<Results>()
    });
    let comparison = Comparison::new(&a, &b).context("each player needs two games or more")?;
    if args.json {
        output::json(&comparison)?;
    } else {
        let [a, b] = [&args.a, &args.b].map(|path| text_file::name(path));
        output::line(format_args!("A is {a}, and B is {b}.\n"))?;
        output::line(glyphs::fit(comparison))?;
    }
    Ok(Status::Done)
}

fn outcomes(path: &Path) -> Result<Vec<Outcome>> {
    let name = text_file::name(path);
    let mut games = if path.is_dir() {
        in_folder(path)?
    } else {
        in_lines(path)?
    };
    // A game that is counted twice would make the interval too narrow.
    let (all, mut seen) = (games.len(), HashSet::new());
    games.retain(|it| it.seed.is_none() || seen.insert((it.seed.clone(), it.score, it.max_tile)));
    if games.len() < all {
        output::note(format_args!(
            "{name}: left out {} with the seed and the score of an earlier one",
            counted(all - games.len(), "game")
        ));
    }
    let faults = games.iter().filter(|it| it.error.is_some()).count();
    if faults > 0 {
        output::note(format_args!(
            "{name}: {} ended in an error, and each counts with the score that it had",
            counted(faults, "game")
        ));
    }
    ensure!(
        games.len() > 1,
        "{name}: a comparison needs two games or more"
    );
    Ok(games)
}

fn in_folder(path: &Path) -> Result<Vec<Outcome>> {
    let outcome = |path: &PathBuf| {
        let game = records::load(Some(path))?;
        Ok(Outcome {
            score: game.score(),
            max_tile: game.board().max_value(),
            // Replays from elsewhere have no seed of their own.
            seed: game.follows_seed().then(|| game.seed().into()),
            error: None,
            setup: Some(game.setup()),
        })
    };
    records::expand_folders(&[path.to_owned()])?
        .iter()
        .map(outcome)
        .collect()
}

fn in_lines(path: &Path) -> Result<Vec<Outcome>> {
    let (text, name) = (text_file::read(path, MAX_MEBIBYTES)?, text_file::name(path));
    let outcome = |game: serde_json::Result<Outcome>| {
        game.map_err(|cause| {
            anyhow!("{name}: this is not the output of `{PROGRAM} auto --json`: {cause}")
        })
    };
    serde_json::Deserializer::from_str(&text)
        .into_iter()
        .map(outcome)
        .collect()
}
