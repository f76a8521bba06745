use std::fmt::Display;

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyIterator, PyList, PyType};
use tilt2048::host::screenshot;
use tilt2048::text::{BoardReader, Entry, ReadError};
use tilt2048::{BoardError, Direction, Tile, TileError};

use crate::arguments::{self, Any, invalid, located, shown};

const NOT_ROWS: &str = "a board is a list of rows, a two-dimensional array or a text";

/// A rectangle of tiles, which never changes.
///
/// It is made from rows of tile values with 0 for an empty cell, as lists or an array, or from a
/// text in any form that `read_boards` reads. `numpy.array(board)` gives its tile values.
#[pyclass(module = "tilt2048", frozen, eq, hash, sequence)]
#[derive(PartialEq, Hash)]
pub struct Board(pub tilt2048::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(board: &Any<'_>) -> PyResult<Self> {
        Ok(Self(board_of(board)?))
    }

    /// The board of an observation, which holds exponents: 0 for an empty cell, 1 for a 2, 11 for 2048.
    #[staticmethod]
    fn from_exponents(exponents: &Any<'_>) -> PyResult<Self> {
        if exponents.is_instance_of::<Self>() {
            return Err(invalid("a Board holds tile values, not exponents"));
        }
        let mut rows = rows_of(exponents, "an exponent")?;
        for cell in rows.iter_mut().flatten().filter(|cell| **cell > 0) {
            // One that is too large stays too large, for the library to refuse.
            *cell = 1 << (*cell).min(63);
        }
        Ok(Self(tilt2048::Board::from_rows(&rows).map_err(invalid)?))
    }

    /// The rows and the columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.0.size().rows(), self.0.size().cols())
    }

    /// The largest tile; 0 for an empty board.
    #[getter]
    fn max_tile(&self) -> u64 {
        self.0.max_value()
    }

    /// The letters of the moves that would change the board, in the order U, D, L, R.
    #[getter]
    fn legal(&self) -> String {
        Direction::letters(&self.0.legal_moves())
    }

    /// Makes moves with no new tiles: "L", "left", "LLUR", an action from 0 to 3, or a list of these.
    fn slide<'py>(&self, moves: &Any<'py>) -> PyResult<Any<'py>> {
        static SLIDE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let slide = self.0.slide_all(&arguments::moves(moves)?);
        let class = SLIDE.import(moves.py(), "tilt2048", "Slide")?;
        class.call1((Self(slide.board), slide.gained, slide.moved))
    }

    /// Each board that a new tile can make, with its chance. The chances sum to 1, unless the board
    /// is full. `odds`, such as "9:1", overrides those of `rules`.
    #[pyo3(signature = (rules="classic", *, odds=None))]
    fn spawns(&self, rules: &str, odds: Option<&Any<'_>>) -> PyResult<Vec<(Self, f64)>> {
        let spawns = self.0.spawns(arguments::setup(rules, odds)?.odds);
        Ok(spawns
            .map(|(_, chance, board)| (Self(board), chance))
            .collect())
    }

    /// One digit a cell, as 2048verse writes a board; None unless it is 4×4, 3×3, 3×4 or 2×4.
    #[getter]
    fn code(&self) -> Option<String> {
        self.0.to_code()
    }

    /// The rows of tile values, with 0 for an empty cell.
    fn tolist(&self) -> Vec<Vec<u64>> {
        self.0.to_rows()
    }

    /// The board as an observation: an array of exponents, with 0 for an empty cell.
    fn exponents<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let exponent = |cell| self.0.get(cell).map_or(0, Tile::exponent);
        PyArray1::from_iter(py, self.0.size().cells().map(exponent)).reshape(self.shape())
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Any<'py>>,
        copy: Option<bool>,
    ) -> PyResult<Any<'py>> {
        if copy == Some(false) {
            return Err(invalid("a board cannot become an array without a copy"));
        }
        let numpy = py.import("numpy")?;
        let dtype = dtype.map_or_else(|| numpy.getattr("int64"), Ok)?;
        numpy.call_method1("array", (self.tolist(), dtype))
    }

    fn __len__(&self) -> usize {
        self.0.size().rows()
    }

    fn __getitem__<'py>(&self, place: &Any<'py>) -> PyResult<Any<'py>> {
        let rows = PyList::new(place.py(), self.tolist())?.into_any();
        match place.extract::<(isize, isize)>() {
            Ok((row, col)) => rows.get_item(row)?.get_item(col),
            Err(_) => rows.get_item(place),
        }
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.tolist())?.try_iter()
    }

    fn __str__(&self) -> String {
        let width = self.max_tile().to_string().len().max(4);
        let cell = |&value: &u64| match value {
            0 => format!("{:>width$}", "."),
            _ => format!("{value:>width$}"),
        };
        let row = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(" ");
        self.tolist().iter().map(row).collect::<Vec<_>>().join("\n")
    }

    fn __repr__(&self) -> String {
        format!("Board({:?})", self.0)
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let notebook = py.import("tilt2048._notebook")?;
        notebook.call_method1("board_html", (self.0.to_rows(),))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Bound<'py, PyType>, (Vec<Vec<u64>>,)) {
        (this.get_type(), (this.get().tolist(),))
    }
}

/// Every board in a text, in bytes, or in the file that a `pathlib.Path` names.
///
/// It reads what `2048 solve` reads: the judge's format, bare rows, CSV, tables, lists, JSON, board
/// codes, and screenshots in PNG, JPEG or WebP. What it skips or has to guess in a text is told in a
/// warning, and a cell of a screenshot that is in doubt is an error. With `exponents`, 1 in a text
/// is the tile 2 and 11 is 2048.
#[pyfunction]
#[pyo3(signature = (source, *, exponents=false))]
pub fn read_boards(source: &Any<'_>, exponents: bool) -> PyResult<Vec<Board>> {
    let text = arguments::text(source)?;
    let text = text.ok_or_else(|| invalid("boards are read from a text, bytes or a path"))?;
    let entries = entries(source, &text, exponents)?.into_iter();
    Ok(entries.map(|entry| Board(entry.board)).collect())
}

/// The one board in a text, with what the text says of it; `None` if the value is no text.
pub fn entry_of(value: &Any<'_>) -> PyResult<Option<Entry>> {
    let Some(text) = arguments::text(value)? else {
        return Ok(None);
    };
    let one = <[Entry; 1]>::try_from(entries(value, &text, false)?);
    let [entry] = one.map_err(|_| invalid("there are several boards: use read_boards"))?;
    Ok(Some(entry))
}

pub fn board_of(value: &Any<'_>) -> PyResult<tilt2048::Board> {
    if let Ok(board) = value.cast::<Board>() {
        return Ok(board.get().0.clone());
    }
    if let Some(entry) = entry_of(value)? {
        return Ok(entry.board);
    }
    tilt2048::Board::from_rows(&rows_of(value, "a tile")?).map_err(|error| match error {
        BoardError::Tile {
            cause: TileError::NotAPowerOfTwo(..=17),
            ..
        } => invalid(format!(
            "{error} (for exponents, as in an observation, use Board.from_exponents)"
        )),
        _ => invalid(error),
    })
}

fn entries(source: &Any<'_>, text: &[u8], exponents: bool) -> PyResult<Vec<Entry>> {
    if screenshot::is_picture(text) {
        let board = source.py().detach(|| screenshot::read(text)?.sure());
        let board = board.map_err(|error| invalid(located(source, error.to_string())))?;
        return Ok(vec![board.into()]);
    }
    let mut reader = BoardReader::new(text).with_exponents(exponents);
    let (py, mut entries) = (source.py(), Vec::new());
    loop {
        let entry = reader.next().transpose();
        let entry = entry.map_err(|error| invalid(located(source, described(&error))))?;
        for note in reader.notes() {
            let warnings = py.import("warnings")?;
            let message = located(source, on_line(note.line(), note.text(), note));
            warnings.call_method1("warn", (message,))?;
        }
        let Some(entry) = entry else {
            return Ok(entries);
        };
        entries.push(entry);
        py.check_signals()?;
    }
}

fn described(error: &ReadError) -> String {
    let advice = match error {
        _ if error.suggests_exponents() => " (if they are, use read_boards with exponents=True)",
        _ if error.is_game() => " (use Game.from_record)",
        _ => "",
    };
    match error.line() {
        Some(line) => on_line(line, error.text(), error) + advice,
        None => format!("{error}{advice}"),
    }
}

fn on_line(line: usize, text: &str, what: impl Display) -> String {
    let start: String = text.trim().chars().take(60).collect();
    if start.is_empty() {
        return format!("line {line}: {what}");
    }
    format!("line {line}: {what}: {start:?}")
}

/// `kind` names what a cell should hold.
fn rows_of(value: &Any<'_>, kind: &str) -> PyResult<Vec<Vec<u64>>> {
    let lists = if value.hasattr("__array__")? {
        value.call_method0("__array__")?.call_method0("tolist")?
    } else {
        value.clone()
    };
    let rows: Vec<Vec<Any<'_>>> = lists
        .extract()
        .map_err(|_| invalid(format!("{NOT_ROWS}, not {}", shown(&lists))))?;
    let numbers = |(row, cells): (usize, &Vec<Any<'_>>)| {
        let number = |(col, cell): (usize, &Any<'_>)| {
            let cause = || format!("row {row}, column {col}: {} is not {kind}", shown(cell));
            number_of(cell).ok_or_else(|| invalid(cause()))
        };
        (1..).zip(cells).map(number).collect()
    };
    (1..).zip(&rows).map(numbers).collect()
}

/// A whole number, also as a float. One that is too large is left for the library to refuse.
fn number_of(cell: &Any<'_>) -> Option<u64> {
    if let Ok(number) = cell.extract() {
        return Some(number);
    }
    let float: f64 = cell.extract().ok()?;
    (float >= 0.0 && float.fract() == 0.0).then_some(float as u64)
}
