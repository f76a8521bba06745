//! The coach of a worker.

use std::io;
use std::ops::ControlFlow::{self, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};

use tilt2048::ai::{
    EngineOptions, Engines, HintError, TableFile, TableKind, TableSource, TablesInMemory,
};
use tilt2048::coach::{Coach, View};
use tilt2048::{Size, say};
use tilt2048_wasm_shapes::language;
use wasm_bindgen::prelude::*;

use crate::networks;

static HAS_BUILT_TABLE: AtomicBool = AtomicBool::new(false);

/// [`TablesInMemory`], with a note of whether it has built one.
struct Tables;

impl TableSource for Tables {
    fn kept(&self, kind: TableKind) -> Option<Box<dyn TableFile>> {
        TablesInMemory.kept(kind)
    }

    fn builds(&self, kind: TableKind) -> bool {
        TablesInMemory.builds(kind)
    }

    fn build(
        &self,
        kind: TableKind,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<Box<dyn TableFile>> {
        HAS_BUILT_TABLE.store(true, Relaxed);
        TablesInMemory.build(kind, keep_going)
    }
}

/// If so, the module holds memory that only ending its worker gives back.
#[wasm_bindgen(js_name = hasBuiltTable)]
pub fn has_built_table() -> bool {
    HAS_BUILT_TABLE.load(Relaxed)
}

static COACH: LazyLock<RwLock<Coach>> = LazyLock::new(|| {
    let engines = Engines::with_source(EngineOptions::default(), Tables, networks::source);
    RwLock::new(Coach {
        engines,
        view: View::Person,
    })
});

pub fn coach() -> RwLockReadGuard<'static, Coach> {
    COACH.read().unwrap_or_else(PoisonError::into_inner)
}

/// A coach with only the opening of a network, if there is one for this size.
pub fn early_coach(size: Size) -> Option<Coach> {
    let options = EngineOptions {
        network: Some(networks::opening().filter(|it| it.plays(size))?),
        ..EngineOptions::default()
    };
    Some(Coach {
        engines: Engines::with_source(options, TablesInMemory, networks::source),
        view: coach().view,
    })
}

#[wasm_bindgen(js_name = setEngineView)]
pub fn set_engine_view(is_on: bool) {
    let mut coach = COACH.write().unwrap_or_else(PoisonError::into_inner);
    coach.view = if is_on { View::Engine } else { View::Person };
}

/// The page stops a search by ending the worker.
pub fn to_the_end() -> ControlFlow<()> {
    Continue(())
}

pub fn failure(error: HintError) -> JsError {
    let error = error.to_string();
    JsError::new(&say!(language(), page_engine_failed, error))
}
