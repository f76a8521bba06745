//! The table `drills`: each exercise that has been answered, and when it is next due.

use anyhow::Result;
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::coach::Exercise;
use crate::{Board, Tile};

/// The sound exercises, and how many rows are not.
pub fn read(connection: &Connection) -> Result<(Vec<Exercise>, usize)> {
    let mut query = connection.prepare("SELECT board, odds, streak, due, locked FROM drills")?;
    let rows: Vec<Option<Exercise>> = query
        .query_map([], |row| Ok(exercise(row).ok()))?
        .collect::<Result<_, _>>()?;
    let damaged = rows.iter().filter(|row| row.is_none()).count();
    Ok((rows.into_iter().flatten().collect(), damaged))
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DrillRow {
    board: String,
    odds: String,
    streak: i64,
    due: i64,
    locked: Option<i64>,
}

impl DrillRow {
    pub fn of(exercise: &Exercise) -> Self {
        Self {
            board: json!(exercise.board).to_string(),
            odds: exercise.odds.to_string(),
            streak: exercise.streak.into(),
            due: exercise.due,
            locked: exercise.locked.map(|tile| tile.value() as i64),
        }
    }

    pub fn write(&self, connection: &Connection) -> Result<()> {
        let values = params![self.board, self.odds, self.streak, self.due, self.locked];
        connection.execute("REPLACE INTO drills VALUES (?, ?, ?, ?, ?)", values)?;
        Ok(())
    }
}

fn exercise(row: &Row) -> Result<Exercise> {
    let rows: Vec<Vec<u64>> = serde_json::from_str(row.get_ref(0)?.as_str()?)?;
    let mut exercise = Exercise::new(Board::from_rows(&rows)?, row.get_ref(1)?.as_str()?.parse()?);
    (exercise.streak, exercise.due) = (row.get(2)?, row.get(3)?);
    let locked: Option<u32> = row.get(4)?;
    exercise.locked = locked.map(|tile| Tile::new(tile.into())).transpose()?;
    Ok(exercise)
}
