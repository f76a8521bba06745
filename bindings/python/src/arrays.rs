//! Many boards at once, as arrays of exponents.

use numpy::{
    Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods,
};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use tilt2048::Size;
use tilt2048::ai::QuickBoard;

use crate::arguments::invalid;
use crate::watch::watched;

/// A look for Ctrl-C costs more than a board does, so it is made only this often.
const BOARDS_BETWEEN_LOOKS: usize = 1024;

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// A copy of an array of boards, which no Python thread can change while we work without the GIL.
pub struct Boards {
    pub size: Size,
    /// The lengths of the axes before the rows and the columns.
    axes: Vec<usize>,
    exponents: Vec<u8>,
}

impl Boards {
    pub fn new(array: &PyReadonlyArrayDyn<'_, u8>) -> PyResult<Self> {
        let (axes, &[rows, cols]) =
            (array.shape().split_last_chunk()).ok_or_else(|| invalid("a board has two axes"))?;
        let (axes, size) = (axes.to_vec(), Size::new(rows, cols).map_err(invalid)?);
        let mut exponents = reserved(array.len())?;
        if array.is_c_contiguous() {
            exponents.extend_from_slice(array.as_slice()?);
        } else {
            exponents.extend(array.as_array());
        }
        Ok(Self {
            size,
            axes,
            exponents,
        })
    }

    /// An array with these further axes for each board.
    pub fn each<'py, T: Element>(
        &self,
        py: Python<'py>,
        values: Vec<T>,
        axes: &[usize],
    ) -> PyResult<Array<'py, T>> {
        shaped(py, values, &[&self.axes, axes].concat())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = PyResult<QuickBoard>> {
        let board = |cells| QuickBoard::from_exponents(self.size, cells).map_err(invalid);
        self.exponents.chunks_exact(self.size.area()).map(board)
    }
}

/// The boards after each move, their rewards, and whether the moves are legal.
#[pyfunction]
pub fn afterstates<'py>(
    py: Python<'py>,
    boards: PyReadonlyArrayDyn<'_, u8>,
) -> PyResult<(Array<'py, u8>, Array<'py, i64>, Array<'py, bool>)> {
    let boards = Boards::new(&boards)?;
    let (count, size) = (boards.iter().len(), boards.size);
    let mut exponents = filled(4 * count * size.area(), 0)?;
    let (mut rewards, mut legal) = (reserved(4 * count)?, reserved(4 * count)?);
    watched(py, |watch| {
        let mut places = exponents.chunks_exact_mut(size.area());
        for (number, board) in (1..).zip(boards.iter()) {
            let board = board?;
            for ((after, gained), place) in board.afterstates().iter().zip(&mut places) {
                after.write_exponents(place);
                rewards.push(*gained as i64);
                legal.push(*after != board);
            }
            if number % BOARDS_BETWEEN_LOOKS == 0 && watch.keep_going().is_break() {
                break;
            }
        }
        Ok(())
    })?;
    Ok((
        boards.each(py, exponents, &[4, size.rows(), size.cols()])?,
        boards.each(py, rewards, &[4])?,
        boards.each(py, legal, &[4])?,
    ))
}

pub fn too_many() -> PyErr {
    PyMemoryError::new_err("there are too many boards for the memory")
}

/// An empty list with room for `length`, or `MemoryError` where Rust would abort.
pub fn reserved<T>(length: usize) -> PyResult<Vec<T>> {
    let mut list = Vec::new();
    let reserve = list.try_reserve_exact(length);
    reserve.map_err(|_| too_many())?;
    Ok(list)
}

pub fn filled<T: Clone>(length: usize, value: T) -> PyResult<Vec<T>> {
    let mut list = reserved(length)?;
    list.resize(length, value);
    Ok(list)
}

pub fn shaped<'py, T: Element>(
    py: Python<'py>,
    values: Vec<T>,
    shape: &[usize],
) -> PyResult<Array<'py, T>> {
    PyArray1::from_vec(py, values).reshape(shape)
}
