use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Row;
use tilt2048::{Marks, Setup, Standing, Tile};

pub type GameId = u32;

/// What a list shows of a stored game besides its standing. Listings sort by ID.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listing {
    pub id: GameId,
    pub played_at: Timestamp,
}

impl Listing {
    pub(super) const COLUMNS: &str =
        "id, played_at, size, rules, odds, target, seed, marks, turns, score, max_tile, over";

    /// Reads a row that begins with [`Self::COLUMNS`], without replaying its game.
    pub(super) fn from_row(row: &Row) -> Result<(Self, Standing)> {
        let text = |index| anyhow::Ok(row.get_ref(index)?.as_str()?);
        let count = |index| anyhow::Ok(u64::try_from(row.get::<_, i64>(index)?)?);
        let mut standing = Standing::default();
        standing.setup = Setup::new(text(3)?.parse()?);
        standing.setup.size = text(2)?.parse()?;
        standing.setup.odds = text(4)?.parse()?;
        standing.setup.target = Tile::new(count(5)?)?;
        standing.seed = text(6)?.parse()?;
        standing.marks = Marks::from_bits(row.get(7)?);
        standing.turns = count(8)?.try_into()?;
        standing.score = count(9)?;
        standing.max_tile = count(10)?;
        standing.over = row.get(11)?;
        standing.won = standing.max_tile >= standing.setup.target.value();
        let listing = Self {
            id: row.get(0)?,
            played_at: Timestamp::from_second(row.get(1)?)?,
        };
        Ok((listing, standing))
    }

    /// The local day on which the game was last played.
    pub fn date(&self) -> String {
        self.played_at
            .to_zoned_datetime(TimeZone::system())
            .date()
            .to_string()
    }
}
