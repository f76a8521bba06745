use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Row;
use tilt2048::{Setup, Tile};

use super::Marks;

pub type GameId = u32;

/// What lists show of a game; read without replaying it.
#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    pub id: GameId,
    pub played_at: Timestamp,
    pub setup: Setup,
    pub seed: u64,
    pub marks: Marks,
    pub turns: usize,
    pub score: u64,
    pub max_tile: u64,
    pub over: bool,
}

impl Summary {
    pub(super) const COLUMNS: &str =
        "id, played_at, size, rules, odds, target, seed, marks, turns, score, max_tile, over";

    /// Reads a row that begins with [`Self::COLUMNS`].
    pub(super) fn from_row(row: &Row) -> Result<Self> {
        let text = |index| anyhow::Ok(row.get_ref(index)?.as_str()?);
        let count = |index| anyhow::Ok(u64::try_from(row.get::<_, i64>(index)?)?);
        let mut setup = Setup::new(text(3)?.parse()?);
        setup.size = text(2)?.parse()?;
        setup.odds = text(4)?.parse()?;
        setup.target = Tile::new(count(5)?)?;
        Ok(Self {
            id: row.get(0)?,
            played_at: Timestamp::from_second(row.get(1)?)?,
            setup,
            seed: text(6)?.parse()?,
            marks: Marks(row.get(7)?),
            turns: count(8)?.try_into()?,
            score: count(9)?,
            max_tile: count(10)?,
            over: row.get(11)?,
        })
    }

    pub fn is_won(&self) -> bool {
        self.max_tile >= self.setup.target.value()
    }

    /// The local day on which it was last played.
    pub fn date(&self) -> String {
        self.played_at
            .to_zoned_datetime(TimeZone::system())
            .date()
            .to_string()
    }
}
