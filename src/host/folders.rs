//! Where stored games and settings live, and the files that can be made again.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

#[cfg(feature = "cli")]
pub fn database() -> Result<PathBuf> {
    Ok(folder(|platform| platform.data_dir())?.join("games.db"))
}

#[cfg(feature = "cli")]
pub fn settings() -> Result<PathBuf> {
    Ok(folder(|platform| platform.config_dir())?.join("settings.toml"))
}

pub fn tables() -> Result<PathBuf> {
    Ok(folder(|platform| platform.cache_dir())?.join("tables"))
}

pub fn reviews() -> Result<PathBuf> {
    Ok(folder(|platform| platform.cache_dir())?.join("reviews"))
}

fn folder(usual: fn(&dyn BaseStrategy) -> PathBuf) -> Result<PathBuf> {
    if let Some(home) = std::env::var_os("TILT2048_HOME").filter(|home| !home.is_empty()) {
        return Ok(std::path::absolute(home)?);
    }
    let platform = etcetera::base_strategy::choose_native_strategy()
        .context("there is no home folder; set TILT2048_HOME")?;
    Ok(usual(&platform).join("tilt2048"))
}
