//! Python's values as the library's. A bad one raises `ValueError`, with the library's message.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::LazyLock;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use tilt2048::{Direction, Odds, Rules, Setup, Size, Tile};

pub type Any<'py> = Bound<'py, PyAny>;

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The start of a value's `repr`, for a message.
pub fn shown(value: &Any<'_>) -> String {
    format!("{value:?}").chars().take(40).collect()
}

pub fn whole(value: &Any<'_>, name: &str, range: RangeInclusive<u64>) -> PyResult<u64> {
    let number = value.extract().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        let (least, most, found) = (range.start(), range.end(), shown(value));
        invalid(format!(
            "{name} must be a whole number from {least} to {most}, not {found}"
        ))
    })
}

/// A seed may also be a text, since that is how JSON gives it.
pub fn seed(value: &Any<'_>) -> PyResult<u64> {
    match value.extract::<&str>().map(str::parse) {
        Ok(Ok(seed)) => Ok(seed),
        _ => whole(value, "seed", 0..=u64::MAX),
    }
}

pub fn seed_or_random(py: Python<'_>, given: Option<&Any<'_>>) -> PyResult<u64> {
    match given {
        Some(given) => seed(given),
        None => py
            .import("secrets")?
            .call_method1("randbits", (32,))?
            .extract(),
    }
}

pub fn tile(value: &Any<'_>, name: &str) -> PyResult<Tile> {
    Tile::new(whole(value, name, 2..=Tile::MAX_INPUT.value())?).map_err(invalid)
}

/// The threads to use: as many as there are cores by default, and never more than that.
pub fn threads(value: Option<&Any<'_>>) -> PyResult<NonZeroUsize> {
    static CORES: LazyLock<NonZeroUsize> =
        LazyLock::new(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    let Some(value) = value else {
        return Ok(*CORES);
    };
    let asked = NonZeroUsize::new(whole(value, "threads", 1..=1024)? as usize);
    Ok(asked.map_or(*CORES, |asked| asked.min(*CORES)))
}

/// `4`, `"3x5"` or `(3, 5)`.
pub fn size(value: &Any<'_>) -> PyResult<Size> {
    pair_as_text(value, 'x')?.parse().map_err(invalid)
}

/// `odds` overrides the odds of the rules.
pub fn setup(rules: &str, odds: Option<&Any<'_>>) -> PyResult<Setup> {
    let mut setup = Setup::new(self::rules(rules)?);
    setup.odds = odds.map_or(Ok(setup.odds), self::odds)?;
    Ok(setup)
}

pub fn rules(name: &str) -> PyResult<Rules> {
    name.parse().map_err(invalid)
}

/// `"9:1"` or `(9, 1)`.
pub fn odds(value: &Any<'_>) -> PyResult<Odds> {
    pair_as_text(value, ':')?.parse().map_err(invalid)
}

fn pair_as_text(value: &Any<'_>, between: char) -> PyResult<String> {
    Ok(match value.extract::<Vec<Any<'_>>>().as_deref() {
        Ok([first, second]) => format!("{first}{between}{second}"),
        _ => value.str()?.to_string(),
    })
}

pub fn action(value: &Any<'_>) -> PyResult<Direction> {
    let number = value.extract::<usize>().ok();
    let direction = number.and_then(|number| Direction::ALL.get(number).copied());
    direction.ok_or_else(|| not_an_action(shown(value)))
}

pub fn not_an_action(found: impl Display) -> PyErr {
    invalid(format!(
        "{found} is not an action: they are 0 up, 1 down, 2 left and 3 right"
    ))
}

/// An action, a list of them, or a text such as `"LLUR"` or `"left"`.
pub fn moves(value: &Any<'_>) -> PyResult<Vec<Direction>> {
    let one_or_text = |value: &Any<'_>| match value.cast::<PyString>() {
        Ok(text) => Direction::parse_moves(&text.to_string_lossy()).map_err(invalid),
        Err(_) => Ok(vec![action(value)?]),
    };
    let is_list = !value.is_instance_of::<PyString>() && value.hasattr("__len__")?;
    match is_list.then(|| value.extract::<Vec<Any<'_>>>()) {
        Some(Ok(items)) => {
            let lists: PyResult<Vec<_>> = items.iter().map(one_or_text).collect();
            Ok(lists?.concat())
        }
        _ => one_or_text(value),
    }
}

/// The bytes of a `str`, of `bytes`, or of the file that a path object names; `None` for other types.
pub fn text(value: &Any<'_>) -> PyResult<Option<Vec<u8>>> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(Some(text.to_string_lossy().into_owned().into_bytes()));
    }
    if let Ok(bytes) = value.cast::<PyBytes>() {
        return Ok(Some(bytes.as_bytes().to_vec()));
    }
    if !value.hasattr("__fspath__")? {
        return Ok(None);
    }
    let pathlib = value.py().import("pathlib")?;
    let path = pathlib.call_method1("Path", (value,))?;
    text(&path.call_method0("read_bytes")?)
}

/// An error's message, which begins with the name of the file if `source` is a path.
pub fn located(source: &Any<'_>, cause: impl Display) -> String {
    let is_file = |text: &str| Path::new(text).is_file();
    match source.call_method0("__fspath__") {
        Ok(path) => format!("{path}: {cause}"),
        Err(_) if source.extract().is_ok_and(is_file) => {
            format!("{cause} (to read a file, give its pathlib.Path)")
        }
        Err(_) => cause.to_string(),
    }
}
