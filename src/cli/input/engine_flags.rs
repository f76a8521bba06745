//! The flags that decide the engine and the coach.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

use anyhow::{Context, Result, ensure};

use super::flags;
use crate::ai::{Book, BuiltIn, Engine, EngineOptions, Engines, Network};
use crate::cli::term::output;
use crate::cli::term::progress::TableProgress;
use crate::coach::{Coach, View};
use crate::host::TableCache;
use crate::text::printable;
use crate::{Odds, Size};

#[derive(clap::Args)]
pub struct EngineFlags {
    /// The AI's work for a move, in boards valued [default: 300 to 900, by size and rules; `auto` doubles it where it has a book]
    #[arg(long, value_name = "N", value_parser = flags::within(1..=Engine::MAX_EFFORT), conflicts_with = "depth")]
    effort: Option<u32>,
    /// In place of --effort: moves that the AI looks ahead, 1 (no search) to 6
    #[arg(long, value_name = "D", value_parser = flags::within(1..=Engine::MAX_DEPTH))]
    depth: Option<u32>,
    /// A network from `train`, in place of the built-in one for its size
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    /// A book of endgame moves from `study`, in place of the built-in one
    #[arg(long, value_name = "FILE", conflicts_with = "depth")]
    book: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct CoachFlags {
    #[command(flatten)]
    pub engine: EngineFlags,
    /// Advise and grade by the engine's own move, without a person's habits, as suits a bot or an expert
    #[arg(long)]
    engine_view: bool,
}

/// The coach that no flag has changed.
pub fn usual_coach() -> Coach {
    let engines = Engines::new(EngineOptions::default(), TableCache::read_only());
    Coach {
        engines,
        view: View::Person,
    }
}

impl CoachFlags {
    /// A coach for someone who is playing: it never waits for a table to be built.
    pub fn coach(&self) -> Result<Coach> {
        Ok(self.with(Engines::new(
            self.engine.options()?,
            TableCache::read_only(),
        )))
    }

    /// A coach with [patient engines](EngineFlags::patient_engines).
    pub fn patient_coach(&self, threads: NonZeroUsize) -> Result<Coach> {
        Ok(self.with(self.engine.patient_engines(threads)?))
    }

    fn with(&self, engines: Engines) -> Coach {
        let view = if self.engine_view {
            View::Engine
        } else {
            View::Person
        };
        Coach { engines, view }
    }
}

impl EngineFlags {
    /// Engines that build any table that they need, and show their progress.
    pub fn patient_engines(&self, threads: NonZeroUsize) -> Result<Engines> {
        let tables = TableCache::building(threads, TableProgress);
        Ok(Engines::new(self.options()?, tables))
    }

    fn options(&self) -> Result<EngineOptions> {
        let mut network = self.net.as_deref().map(read_network).transpose()?;
        if let Some(path) = &self.book {
            let book = File::open(path).map_err(Into::into).and_then(Book::read);
            let book = book
                .with_context(|| format!("cannot read the book {}", printable(path.display())))?;
            let plain = match network {
                Some(own) => own,
                None => Network::clone(&*BuiltIn::Standard.embedded()?),
            };
            ensure!(
                plain.plays(Size::STANDARD),
                "--book is for 4x4, so it needs a --net for 4x4 or none"
            );
            network = Some(plain.with_book(book));
        }
        Ok(EngineOptions {
            depth: self.depth,
            effort: self.effort,
            network: network.map(Arc::new),
        })
    }
}

/// Says so, once, if `--net` or `--book` is for other games than this.
pub fn note_unused_files(engines: &Engines, size: Size, odds: Odds) {
    static NOTED: Once = Once::new();
    let Some(network) = &engines.options().network else {
        return;
    };
    let note = match network.book().map(Book::odds) {
        Some(own) if (size, odds) != (Size::STANDARD, own) => {
            format!(
                "--book is for 4x4 at odds of {own}, so it is not used on {size} at odds of {odds}"
            )
        }
        _ if !network.plays(size) => {
            let sizes: Vec<String> = network.sizes().iter().map(Size::to_string).collect();
            format!(
                "--net is for {}, so it is not used on {size}",
                sizes.join(", ")
            )
        }
        _ => return,
    };
    NOTED.call_once(|| output::note(note));
}

pub fn read_network(path: &Path) -> Result<Network> {
    let network = File::open(path).map_err(Into::into).and_then(Network::read);
    network.with_context(|| format!("cannot read the network {}", printable(path.display())))
}
