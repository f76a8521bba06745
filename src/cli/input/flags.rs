//! Flags that several commands share.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use crate::{Odds, Rules, Setup, Size, SizeError, Tile};

// The flags that decide how new tiles appear.
#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct RulesFlags {
    /// thirds (the default: a third of new tiles are 4s) or classic (the web original: a tenth)
    #[arg(long, value_name = "RULES")]
    pub rules: Option<Rules>,
    /// Odds of a new 2 against a new 4, in place of those of the rules
    #[arg(long, value_name = "A:B")]
    pub odds: Option<Odds>,
}

impl RulesFlags {
    /// The odds that the flags ask for, if they do.
    pub fn odds(&self) -> Option<Odds> {
        self.odds.or(self.rules.map(Rules::odds))
    }

    /// `base` with what the flags change.
    pub fn setup(&self, mut base: Setup) -> Setup {
        if let Some(rules) = self.rules {
            (base.rules, base.odds) = (rules, rules.odds());
        }
        base.odds = self.odds.unwrap_or(base.odds);
        base
    }
}

// The flags that decide a game.
#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct GameFlags {
    /// Board size, 2 to 16 a side [default: 4]
    #[arg(long, value_name = "N|RxC", value_parser = game_size)]
    pub size: Option<Size>,
    #[command(flatten)]
    pub rules: RulesFlags,
    /// The tile that wins [default: 2048]
    #[arg(long, value_name = "TILE", value_parser = tile)]
    pub target: Option<Tile>,
    /// The same seed and moves give the same game [default: random]
    #[arg(long, value_name = "S", value_parser = within(0..=u64::MAX))]
    pub seed: Option<u64>,
}

impl GameFlags {
    /// `base` with what the flags change.
    pub fn setup(&self, base: Setup) -> Setup {
        let mut setup = self.rules.setup(base);
        setup.size = self.size.unwrap_or(setup.size);
        setup.target = self.target.unwrap_or(setup.target);
        setup
    }

    pub fn seed(&self) -> Result<u64> {
        self.seed.map_or_else(random_seed, Ok)
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct ThreadsFlag {
    /// The most threads to use, 1 to 1024; never more than there are cores [default: all cores]
    #[arg(long, value_name = "N", value_parser = within(1..=1024usize))]
    threads: Option<usize>,
}

impl ThreadsFlag {
    pub fn count(self) -> NonZeroUsize {
        // More would only take turns, overrun time limits and use up memory.
        let cores = std::thread::available_parallelism();
        cores.map_or(NonZeroUsize::MIN, |cores| cores.min(self.limit()))
    }

    /// The flag's own number, for work that counts the cores itself when it needs them.
    pub fn limit(self) -> NonZeroUsize {
        let limit = self.threads.and_then(NonZeroUsize::new);
        limit.unwrap_or(NonZeroUsize::MAX)
    }
}

/// A seed from the system, short enough to read off the screen and type again.
pub fn random_seed() -> Result<u64> {
    let seed =
        getrandom::u32().map_err(|cause| anyhow!("no random seed ({cause}); give --seed"))?;
    Ok(seed.into())
}

pub fn game_size(text: &str) -> Result<Size, String> {
    let fits = |size: Size| [size.rows(), size.cols()].map(|side| Setup::SIDES.contains(&side));
    match text.parse() {
        Ok(size) if fits(size) == [true; 2] => Ok(size),
        Err(error @ SizeError::Malformed) => Err(error.to_string()),
        _ => Err("the sides of a game are limited to 2 to 16".to_owned()),
    }
}

pub fn tile(text: &str) -> Result<Tile> {
    let value = text.parse().ok();
    let value = value.context("a tile is a power of two from 2 to 2^40, such as 2048")?;
    Ok(Tile::new(value)?)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

pub fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = seconds(text).ok().filter(|duration| !duration.is_zero());
    duration.ok_or("expected a number of seconds above 0, such as 10 or 0.5")
}

/// A parser of whole numbers whose error names their limits.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        let (least, most) = (range.start(), range.end());
        number.ok_or_else(|| format!("expected a whole number from {least} to {most}"))
    }
}
