//! The game that `--from` starts, in `play` and `auto`.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::cli::input::board_input::NotationFlag;
use crate::cli::input::flags::GameFlags;
use crate::cli::input::{board_input, records};
use crate::host::text_file;
use crate::text::{decode, is_game};
use crate::{Board, Game, Setup, Sitting};

pub fn from_file(
    path: &Path,
    flags: &GameFlags,
    notation: NotationFlag,
    usual: Setup,
) -> Result<Sitting> {
    let name = text_file::name(path);
    if records::stored_id(path).is_some() {
        return from_record(records::load(Some(path))?, flags).context(name);
    }
    board_input::prompt_for(path);
    let bytes = text_file::read_bytes(path, records::MAX_MEBIBYTES)?;
    let text = decode(&bytes);
    if is_game(&text) {
        let play_on = || from_record(Game::from_record(&text)?, flags);
        return play_on().context(name);
    }
    let mut entries = board_input::boards_in(name.clone(), Box::new(Cursor::new(bytes)), notation);
    let entry = entries
        .next()
        .with_context(|| format!("{name}: there is no board"))??;
    ensure!(
        entries.next().transpose()?.is_none(),
        "{name}: there are several boards, and a game starts from one"
    );
    let (base, score) = (entry.setup(usual), entry.score.unwrap_or(0));
    from_board(entry.board, score, base, flags.seed()?, flags).context(name)
}

/// Plays on with the record's history, or with only its board if the flags change its setup or seed.
fn from_record(game: Game, flags: &GameFlags) -> Result<Sitting> {
    let (setup, seed) = (game.setup(), flags.seed.unwrap_or(game.seed()));
    if (flags.setup(setup), seed) == (setup, game.seed()) {
        return Ok(Sitting::branch(game));
    }
    from_board(game.board().clone(), game.score(), setup, seed, flags)
}

fn from_board(
    board: Board,
    score: u64,
    base: Setup,
    seed: u64,
    flags: &GameFlags,
) -> Result<Sitting> {
    let size = board.size();
    ensure!(
        flags.size.is_none_or(|asked| asked == size),
        "the board is {size}, which is not what --size says"
    );
    let game = Game::from_board(flags.setup(base), seed, board, score)?;
    Ok(Sitting::new(game))
}
