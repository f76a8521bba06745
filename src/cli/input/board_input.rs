//! Boards from files or standard input, for every command.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};

use crate::cli::term::output::{self};
use crate::host::text_file;
use crate::text::{BoardReader, Entry, ReadError, Utf8Reader, printable};

/// A long batch with a title on each board would bury its results in notes.
const MAX_NOTES: usize = 10;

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
    let mut paths = paths.into_iter();
    let mut source: Option<Source> = None;
    let mut next = move || loop {
        if let Some(entry) = source.as_mut().and_then(Source::next) {
            return Some(entry);
        }
        match Source::open(&paths.next()?, notation) {
            Ok(opened) => source = Some(opened),
            Err(error) => return Some(Err(error)),
        }
    };
    let mut failed = false;
    std::iter::from_fn(move || {
        let entry = if failed { None } else { next() };
        entry.inspect(|entry| failed = entry.is_err())
    })
}

/// The boards in a text that has been read already.
pub fn boards_in(
    name: String,
    text: Vec<u8>,
    notation: NotationFlag,
) -> impl Iterator<Item = Result<Entry>> {
    let mut source = Source::new(name, Box::new(io::Cursor::new(text)), notation);
    std::iter::from_fn(move || source.next())
}

/// Tells a person at a terminal what is being waited for.
pub fn prompt_for(path: &Path) {
    if path == "-" && io::stdin().is_terminal() {
        output::note("type or paste a board: its size, then its rows (Ctrl-D ends)");
    }
}

struct Source {
    name: String,
    reader: BoardReader<Utf8Reader<BufReader<Box<dyn Read + Send>>>>,
    notes: usize,
}

impl Source {
    fn open(path: &Path, notation: NotationFlag) -> Result<Self> {
        let name = text_file::name(path);
        prompt_for(path);
        let input: Box<dyn Read + Send> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            Box::new(file)
        };
        Ok(Self::new(name, input, notation))
    }

    fn new(name: String, input: Box<dyn Read + Send>, notation: NotationFlag) -> Self {
        Self {
            name,
            reader: BoardReader::new(BufReader::new(input))
                .with_exponents(notation.exponents)
                .expecting_small_boards(notation.expects_small_boards),
            notes: 0,
        }
    }

    fn next(&mut self) -> Option<Result<Entry>> {
        let entry = self.reader.next();
        let name = &self.name;
        for note in self.reader.notes() {
            if self.notes < MAX_NOTES {
                let (line, text) = (note.line(), printable(note.text()));
                output::note(format_args!("{name}, line {line}: {note}: {text}"));
            } else if self.notes == MAX_NOTES {
                output::note(format_args!("{name}: further notes are not shown"));
            }
            self.notes += 1;
        }
        Some(entry?.map_err(|error| describe(name, &error)))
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
