//! Boards from files or standard input, for every command.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};

use crate::cli::term::output;
use crate::host::{screenshot, text_file};
use crate::text::{BoardReader, Entry, ReadError, printable};

/// A long batch with a title on each board would bury its results in notes.
const MAX_NOTES: usize = 10;
const MAX_PICTURE_MEBIBYTES: u64 = 64;

type Boards = Box<dyn Iterator<Item = Result<Entry>> + Send>;

#[derive(Debug, Clone, Copy, clap::Args)]
pub struct NotationFlag {
    /// Read a board's numbers as exponents: 1 for the tile 2, 11 for 2048
    #[arg(long)]
    exponents: bool,
    #[arg(skip)]
    expects_small_boards: bool,
}

impl NotationFlag {
    /// For a command whose boards come from games, where 16 lines of 16 cells are a surprise.
    pub fn expecting_small_boards(mut self) -> Self {
        self.expects_small_boards = true;
        self
    }
}

/// The boards of each file in turn; no file, or `-`, is standard input. Prints the notes, and ends
/// after the first error.
pub fn boards(
    paths: &[PathBuf],
    notation: NotationFlag,
) -> impl Iterator<Item = Result<Entry>> + Send + use<> {
    let mut paths = paths.to_vec();
    if paths.is_empty() {
        paths.push("-".into());
    }
    let mut entries = paths
        .into_iter()
        .flat_map(move |path| boards_at(&path, notation));
    let mut failed = false;
    iter::from_fn(move || {
        let entry = if failed { None } else { entries.next() };
        entry.inspect(|entry| failed = entry.is_err())
    })
}

fn boards_at(path: &Path, notation: NotationFlag) -> Boards {
    let name = text_file::name(path);
    prompt_for(path);
    if path == "-" {
        return boards_in(name, Box::new(io::stdin()), notation);
    }
    match File::open(path).with_context(|| format!("cannot read {name}")) {
        Ok(file) => boards_in(name, Box::new(file), notation),
        Err(error) => Box::new(iter::once(Err(error))),
    }
}

/// The boards in one input, which notes and errors call `name`.
pub fn boards_in(name: String, input: Box<dyn Read + Send>, notation: NotationFlag) -> Boards {
    let mut input = BufReader::new(input);
    match input.fill_buf() {
        Ok(start) if screenshot::is_picture(start) => {
            return Box::new(iter::once(board_in_picture(&name, input)));
        }
        // A terminal would wait for a second Ctrl-D.
        Ok([]) => *input.get_mut() = Box::new(io::empty()),
        _ => {}
    }
    let mut reader = BoardReader::new(input)
        .with_exponents(notation.exponents)
        .expecting_small_boards(notation.expects_small_boards);
    let mut notes = 0;
    Box::new(iter::from_fn(move || {
        let entry = reader.next();
        for note in reader.notes() {
            if notes < MAX_NOTES {
                let (line, text) = (note.line(), printable(note.text()));
                output::note(format_args!("{name}, line {line}: {note}: {text}"));
            } else if notes == MAX_NOTES {
                output::note(format_args!("{name}: further notes are not shown"));
            }
            notes += 1;
        }
        Some(entry?.map_err(|error| describe(&name, &error)))
    }))
}

/// Shows what was read, so that a person can compare it with the picture.
fn board_in_picture(name: &str, input: impl Read) -> Result<Entry> {
    let file = text_file::read_all(name, input, MAX_PICTURE_MEBIBYTES)?;
    let reading = screenshot::read(&file).with_context(|| name.to_owned())?;
    let rows = reading.to_string();
    let board = reading.sure().map_err(|error| {
        anyhow!("{name}: {error}\nGive these rows as text, with each ? filled in.")
    })?;
    output::note(format_args!("{name} shows this board:\n{rows}"));
    Ok(board.into())
}

/// Tells a person at a terminal what is being waited for.
pub fn prompt_for(path: &Path) {
    if path == "-" && io::stdin().is_terminal() {
        output::note("type or paste a board: its size, then its rows (Ctrl-D ends)");
    }
}

fn describe(name: &str, error: &ReadError) -> Error {
    let advice = match error {
        _ if error.suggests_exponents() => ": if they are, give --exponents",
        _ if error.is_game() => ": `replay`, `review` and `play --from` take one",
        _ => "",
    };
    let (line, text) = (error.line(), printable(error.text()));
    let error = format!("{error}{advice}");
    match (line, text) {
        (None, _) => anyhow!("{name}: {error}"),
        (Some(line), text) if text.is_empty() => anyhow!("{name}, line {line}: {error}"),
        (Some(line), text) => anyhow!("{name}, line {line}: {error}\n{line:>5} | {text}"),
    }
}
