//! The network that `train` writes, and the checkpoint beside it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail};

use super::memory;
use crate::Setup;
use crate::ai::NetworkError;
use crate::ai::train::{Objective, Shape, Sizes, Trainer, TupleChoice};
use crate::cli::input::flags::RulesFlags;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, grouped};
use crate::cli::term::shell;
use crate::host::lock_file::LockFile;
use crate::host::text_file::name;
use crate::host::whole_file::{check_writable, write_whole};

/// What the flags say of a network's shape.
pub struct Wanted {
    pub sizes: Option<Sizes>,
    pub tuples: Option<TupleChoice>,
    pub objective: Option<Objective>,
}

impl Wanted {
    /// The rest is as in the stored network, or else the best that is known.
    fn shape(&self, stored: Option<&Shape>) -> Shape {
        let sizes = self
            .sizes
            .as_ref()
            .or(stored.map(|it| &it.sizes))
            .cloned()
            .unwrap_or_default();
        let tuples = match (&self.tuples, stored) {
            (Some(choice), _) => choice.on(&sizes),
            (None, Some(stored)) if stored.sizes == sizes => stored.tuples.clone(),
            (None, _) => TupleChoice::Large.on(&sizes),
        };
        let objective = self
            .objective
            .or(stored.map(|it| it.objective))
            .unwrap_or(Objective::Risk);
        Shape {
            sizes,
            tuples,
            objective,
        }
    }
}

pub struct TrainingFiles {
    network: PathBuf,
    checkpoint: PathBuf,
    _lock: Option<LockFile>,
}

impl TrainingFiles {
    /// Fails now if the files could not be written later, or another run is writing them.
    pub fn claim(network: &Path) -> Result<Self> {
        let checkpoint = with_suffix(network, ".checkpoint");
        check_writable(network).and_then(|()| check_writable(&checkpoint))?;
        let lock = match LockFile::beside(network) {
            Ok(Some(lock)) => Some(lock),
            Ok(None) => bail!(
                "another run is training {}: wait for it to end, or give another --out",
                name(network)
            ),
            Err(error) => {
                output::note(format_args!(
                    "cannot lock {} ({error}), so take care that no other run writes it",
                    name(network)
                ));
                None
            }
        };
        Ok(Self {
            network: network.to_owned(),
            checkpoint,
            _lock: lock,
        })
    }

    /// Goes on from the checkpoint if there is one, or else from the network, or else from nothing.
    pub fn open(&self, wanted: &Wanted, rules: &RulesFlags) -> Result<Trainer> {
        let source = if self.checkpoint.exists() {
            &self.checkpoint
        } else {
            &self.network
        };
        let shape = self.agreed_shape(wanted, source)?;
        shape.check()?;
        // A file is held in memory while it is checked.
        memory::announce(&shape, source.metadata().map_or(0, |file| file.len()))?;
        let Some(mut trainer) = self.stored_trainer()? else {
            return Ok(Trainer::untrained(&shape, rules.setup(Setup::default()))?);
        };
        trainer.set_setup(rules.setup(trainer.setup()));
        output::note(format_args!(
            "resuming {} from game {}, at odds of {}",
            name(source),
            grouped(trainer.games()),
            trainer.setup().odds
        ));
        Ok(trainer)
    }

    pub fn save(&self, trainer: &Trainer, keep: Option<usize>) -> Result<()> {
        write_whole(&self.checkpoint, |file| trainer.write_checkpoint(file))?;
        write_whole(&self.network, |file| trainer.write_network(file, keep))
    }

    /// The flags must agree with the files that are there, and those with each other.
    fn agreed_shape(&self, wanted: &Wanted, source: &Path) -> Result<Shape> {
        let of_network = read_if_there(&self.network, Shape::of_network)
            .with_context(|| cannot_read(&self.network))
            .context(self.remedy_for_network())?;
        let stored = self
            .read_checkpoint(Shape::of_checkpoint)?
            .or(of_network.clone());
        let asked = wanted.shape(stored.as_ref());
        let others = [Some(&asked), of_network.as_ref()];
        if let Some(stored) = &stored
            && let Some(other) = others.into_iter().flatten().find(|&other| other != stored)
        {
            let words = |shape: &Shape| {
                format!(
                    "the {} on {} with the tuples {}",
                    shape.objective, shape.sizes, shape.tuples
                )
            };
            bail!(
                "{} has learnt {}, not {}: give another --out",
                name(source),
                words(stored),
                words(other)
            );
        }
        Ok(asked)
    }

    fn stored_trainer(&self) -> Result<Option<Trainer>> {
        if let Some(trainer) = self.read_checkpoint(Trainer::read_checkpoint)? {
            self.keep_other_network(&trainer)?;
            return Ok(Some(trainer));
        }
        read_if_there(&self.network, Trainer::read_network)
            .with_context(|| cannot_read(&self.network))
    }

    /// A network that did not come from the checkpoint may be the better one, and is about to be
    /// replaced.
    fn keep_other_network(&self, trainer: &Trainer) -> Result<()> {
        let is_covered = read_if_there(&self.network, |file| trainer.covers_network(file))
            .with_context(|| cannot_read(&self.network))
            .context(self.remedy_for_network())?;
        if is_covered != Some(false) {
            return Ok(());
        }
        let mut names = (1..).map(|number| with_suffix(&self.network, &format!(".old{number}")));
        let copy = names.find(|path| path.symlink_metadata().is_err());
        let copy = copy.unwrap_or_default();
        write_whole(&copy, |file| {
            io::copy(&mut File::open(&self.network)?, file).map(drop)
        })?;
        output::warning(format_args!(
            "{} did not come from {}, and may be the better of the two, so it is kept as {}. \
             To train that one further instead, stop and run: {PROGRAM} train --out {}",
            name(&self.network),
            name(&self.checkpoint),
            name(&copy),
            shell::argument(&copy, "FILE"),
        ));
        Ok(())
    }

    fn remedy_for_network(&self) -> &'static str {
        if self.checkpoint.exists() {
            "move --out away, and it is made again from its checkpoint"
        } else {
            "--out must be new, or a network to train further"
        }
    }

    fn read_checkpoint<T>(&self, read: fn(File) -> Result<T, NetworkError>) -> Result<Option<T>> {
        let with_remedy = |error| match error {
            NetworkError::Damaged | NetworkError::WrongKind { .. } if self.network.exists() => {
                let network = name(&self.network);
                anyhow!(
                    "{error}; remove it, and training goes on from {network}, counting games from 0"
                )
            }
            NetworkError::Damaged | NetworkError::WrongKind { .. } => {
                anyhow!("{error}; put back a copy of it, or remove it to start afresh")
            }
            error => Error::new(error),
        };
        let read = read_if_there(&self.checkpoint, read).map_err(with_remedy);
        read.with_context(|| cannot_read(&self.checkpoint))
    }
}

fn read_if_there<T>(
    path: &Path,
    read: impl FnOnce(File) -> Result<T, NetworkError>,
) -> Result<Option<T>, NetworkError> {
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => read(file?).map(Some),
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", name(path))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}
