use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tilt2048::{Game, Setup, Sitting};

use super::Status;
use crate::io::flags::GameFlags;
use crate::io::{board_input, folders, text_file};
use crate::lines::{self, Format};
use crate::store::{GameId, SavedSitting, Storage, TrackedGame};
use crate::term::output;
use crate::tui::{self, LookFlags, Settings};
use crate::work::engines::EngineFlags;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048
  2048 play --size 5 --rules classic --theme dark
  2048 play --from board.txt
  echo LLUR | 2048 play --seed 7 --json")]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// Start from a board in any form that `solve` reads, or a game saved by the web original
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Start a new game, and keep the one in hand
    #[arg(long)]
    new: bool,
    /// Pick up a stored game, by the ID that `scores` lists
    #[arg(long, value_name = "ID")]
    #[arg(conflicts_with_all = ["size", "rules", "odds", "target", "seed", "from", "new"])]
    resume: Option<GameId>,
    /// Play a line at a time, with every move told in words, for a screen reader
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    /// Play a line at a time, and print each state as a JSON object, for a bot
    #[arg(long)]
    json: bool,
    /// Write the game to FILE as a record, for `replay` and `review`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args) -> Result<Status> {
    // A script plays the same game whoever runs it, and leaves their games alone.
    let is_person = io::stdin().is_terminal();
    ensure!(
        is_person || args.resume.is_none(),
        "--resume needs a terminal: piped play leaves stored games alone"
    );
    ensure!(
        args.record.as_ref().is_none_or(|path| path != "-"),
        "--record needs a file, since the game is on standard output"
    );
    if !is_person && args.from.as_ref().is_some_and(|path| path == "-") {
        output::note(
            "the board takes up standard input, so no move can follow: give --from a file",
        );
    }
    let engines = args.engine.load()?;
    let settings = if is_person {
        Settings::load()?
    } else {
        Settings::default()
    };
    let new_game = args.new_game(settings.setup)?;
    let storage = if is_person {
        Storage::open(folders::database())
    } else {
        Storage::default()
    };

    let tracked = match args.resume {
        Some(id) => Ok(Some(storage.load(id)?)),
        None if args.wants_new_game() => Ok(None),
        None => storage.in_hand(),
    };
    // A stored game that cannot be read must not keep anyone from playing.
    let (tracked, notice) = match tracked {
        Ok(tracked) => (tracked, None),
        Err(error) => (None, Some(format!("This is a new game: {error}."))),
    };
    let tracked = tracked.unwrap_or_else(|| TrackedGame::new(Sitting::new(new_game)));
    let mut sitting = SavedSitting::new(tracked, storage, args.record)?;
    if let Some(notice) = notice {
        sitting.set_notice(notice);
    }
    if is_person && !args.json && !args.plain && tui::is_possible() {
        tui::play(sitting, args.look.apply(settings), engines)?;
    } else {
        lines::play(sitting, Format::new(args.json, args.plain), engines)?;
    }
    Ok(Status::Done)
}

impl Args {
    fn wants_new_game(&self) -> bool {
        self.new || self.from.is_some() || self.game != GameFlags::default()
    }

    fn new_game(&self, usual: Setup) -> Result<Game> {
        match &self.from {
            Some(path) => self.game_from(path, usual),
            None => Ok(Game::new(self.game.setup(usual), self.game.seed()?)?),
        }
    }

    fn game_from(&self, path: &Path, usual: Setup) -> Result<Game> {
        let name = text_file::name(path);
        let mut entries = board_input::boards(&[path.to_owned()]);
        let entry = entries
            .next()
            .with_context(|| format!("{name}: there is no board"))??;
        ensure!(
            entries.next().transpose()?.is_none(),
            "{name}: there are several boards, and a game starts from one"
        );
        let size = entry.board.size();
        ensure!(
            self.game.size.is_none_or(|asked| asked == size),
            "{name}: the board is {size}, which is not what --size says"
        );
        let base = entry.rules().map_or(usual, Setup::new);
        let score = entry.score.unwrap_or(0);
        Game::from_board(self.game.setup(base), self.game.seed()?, entry.board, score).context(name)
    }
}
