//! The one engine of a worker, remade when the size or the odds change.

use std::cell::RefCell;
use std::io::Cursor;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use tilt2048::ai::{Engine, ExactTable, HintError};
use tilt2048::{Odds, Size, say};
use tilt2048_wasm_shapes::{Result, language};
use wasm_bindgen::prelude::*;

/// The engine solves smaller boards by itself, and the table for nine cells is too large for a page.
const CELLS_FOR_TABLE: usize = 8;
/// A module never gives memory back, so a list that grew to this would cost three times as much.
const TABLE_BYTES: usize = 41_000_000;

thread_local!(static LATEST: RefCell<Option<((Size, Odds), Engine)>> = const { RefCell::new(None) });

pub fn ask<T>(
    setting: (Size, Odds),
    question: impl FnOnce(&mut Engine) -> std::result::Result<T, HintError>,
) -> Result<T> {
    LATEST.with_borrow_mut(|latest| {
        latest.take_if(|(its, _)| *its != setting);
        let (_, engine) = match latest {
            Some(latest) => latest,
            absent => absent.insert((setting, make(setting)?)),
        };
        question(engine).map_err(|error| {
            wasm_bindgen::JsError::new(&say!(
                language(),
                page_engine_failed,
                error = error.to_string()
            ))
        })
    })
}

fn make((size, odds): (Size, Odds)) -> Result<Engine> {
    let engine = Engine::new(odds);
    if !ExactTable::can_solve(size) || size.cells().count() != CELLS_FOR_TABLE {
        return Ok(engine);
    }
    let mut file = Vec::with_capacity(TABLE_BYTES);
    ExactTable::build(size, odds, NonZeroUsize::MIN, &mut file, |_| Continue(()))?;
    Ok(engine.with_table(Arc::new(ExactTable::open(size, odds, Cursor::new(file))?)))
}

/// Whether the engine has more than a rule of thumb for a size.
#[wasm_bindgen(js_name = knowsSize)]
pub fn knows_size(size: &str) -> bool {
    size.parse().is_ok_and(|size: Size| {
        size == Size::STANDARD
            || ExactTable::can_solve(size) && size.cells().count() <= CELLS_FOR_TABLE
    })
}
