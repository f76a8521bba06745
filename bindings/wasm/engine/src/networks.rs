//! The networks. The page fetches each, and hands it to this module.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use tilt2048::ai::{Book, BuiltIn, HintError, Network, NetworkError};
use tilt2048_wasm_shapes::{OrTell, Result};
use wasm_bindgen::prelude::*;

use crate::engines::failure;

thread_local! {
    /// The opening of the network for 4×4, until all of that has come.
    static OPENING: RefCell<Option<Arc<Network>>> = const { RefCell::new(None) };
}

pub fn opening() -> Option<Arc<Network>> {
    OPENING.with_borrow(Clone::clone)
}

#[wasm_bindgen(js_name = addOpening)]
pub fn add_opening(file: &[u8]) -> Result<()> {
    let network =
        Network::read_opening(file).map_err(|error| failure(HintError::Network(error)))?;
    OPENING.set(Some(network.into()));
    Ok(())
}

fn fetched() -> MutexGuard<'static, HashMap<BuiltIn, Arc<Network>>> {
    static FETCHED: LazyLock<Mutex<HashMap<BuiltIn, Arc<Network>>>> = LazyLock::new(Mutex::default);
    FETCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn source(wanted: BuiltIn) -> std::result::Result<Arc<Network>, NetworkError> {
    let network = fetched().get(&wanted).cloned();
    network.ok_or_else(|| io::Error::from(ErrorKind::NotFound).into())
}

/// The name of the network that must be added before the engine is asked about this size, if any.
#[wasm_bindgen(js_name = missingNetwork)]
pub fn missing_network(size: &str) -> Result<Option<String>> {
    let wanted = BuiltIn::of(size.parse().or_tell()?);
    let missing = wanted.filter(|it| !fetched().contains_key(it));
    Ok(missing.map(|it| it.name().to_owned()))
}

/// Only the network for 4×4 has a `book`.
#[wasm_bindgen(js_name = addNetwork)]
pub fn add_network(size: &str, file: &[u8], book: Option<Vec<u8>>) -> Result<()> {
    let Some(built_in) = BuiltIn::of(size.parse().or_tell()?) else {
        return Ok(());
    };
    let unreadable = |error| failure(HintError::Network(error));
    let book = book
        .map(|book| Book::read(&book[..]))
        .transpose()
        .map_err(unreadable)?;
    // The opening goes first, so that the whole network can have its memory.
    if built_in == BuiltIn::Standard {
        OPENING.take();
    }
    let mut network = Network::read(file).map_err(unreadable)?;
    if let Some(book) = book {
        network = network.with_book(book);
    }
    fetched().insert(built_in, network.into());
    Ok(())
}
