//! The networks. That for 4×4 is in this module, and the page fetches another when it needs it.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use tilt2048::ai::{BuiltIn, HintError, Network, NetworkError};
use tilt2048_wasm_shapes::{OrTell, Result};
use wasm_bindgen::prelude::*;

use crate::engines::failure;

fn fetched() -> MutexGuard<'static, HashMap<BuiltIn, Arc<Network>>> {
    static FETCHED: LazyLock<Mutex<HashMap<BuiltIn, Arc<Network>>>> = LazyLock::new(Mutex::default);
    FETCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn source(wanted: BuiltIn) -> std::result::Result<Arc<Network>, NetworkError> {
    if wanted == BuiltIn::Standard {
        return BuiltIn::embedded_standard();
    }
    let network = fetched().get(&wanted).cloned();
    network.ok_or_else(|| io::Error::from(ErrorKind::NotFound).into())
}

/// The name of the network that must be added before the engine is asked about this size, if any.
#[wasm_bindgen(js_name = missingNetwork)]
pub fn missing_network(size: &str) -> Result<Option<String>> {
    let wanted = BuiltIn::of(size.parse().or_tell()?);
    let missing = wanted.filter(|&it| it != BuiltIn::Standard && !fetched().contains_key(&it));
    Ok(missing.map(|it| it.name().to_owned()))
}

#[wasm_bindgen(js_name = addNetwork)]
pub fn add_network(file: &[u8]) -> Result<()> {
    let network = Network::read(file).map_err(|error| failure(HintError::Network(error)))?;
    if let Some(built_in) = network.sizes().first().copied().and_then(BuiltIn::of) {
        fetched().insert(built_in, network.into());
    }
    Ok(())
}
