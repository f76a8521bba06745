//! The engines of a worker.

use std::ops::ControlFlow::{self, Continue};
use std::sync::LazyLock;

use tilt2048::ai::{EngineOptions, Engines, HintError, TablesInMemory};
use tilt2048::say;
use tilt2048_wasm_shapes::language;
use wasm_bindgen::JsError;

pub static ENGINES: LazyLock<Engines> =
    LazyLock::new(|| Engines::new(EngineOptions::default(), TablesInMemory));

/// The page stops a search by ending the worker.
pub fn to_the_end() -> ControlFlow<()> {
    Continue(())
}

pub fn failure(error: HintError) -> JsError {
    let error = error.to_string();
    JsError::new(&say!(language(), page_engine_failed, error))
}
