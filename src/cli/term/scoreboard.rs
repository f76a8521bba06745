//! Rankings as tables and charts, for `scores` and for the game's own score screen.

use crate::cli::term::output::{self, grouped};
use crate::host::store::Listing;
use crate::{Clock, Daily, Ranking, Setup, Standing};

const CHART_WIDTH: usize = 24;
const CHART_ROWS: usize = 6;

/// `4x4 thirds`, and the odds and target where they are not the usual.
pub fn title(setup: Setup) -> String {
    let usual = Setup::new(setup.rules);
    let mut title = format!("{} {}", setup.size, setup.rules);
    if setup.odds != usual.odds {
        title += &format!(" {}", setup.odds);
    }
    if setup.target != usual.target {
        title += &format!(" to {}", setup.target);
    }
    title
}

pub struct Scoreboard(pub Ranking<Listing>);

impl Scoreboard {
    pub fn all(games: Vec<(Listing, Standing)>) -> Vec<Self> {
        Ranking::all(games).into_iter().map(Self).collect()
    }

    pub fn title(&self) -> String {
        title(self.0.setup())
            + if self.0.is_assisted() {
                ", assisted"
            } else {
                ""
            }
    }

    pub fn statistics(&self) -> String {
        let (count, statistics) = (self.0.games().len(), self.0.statistics());
        format!(
            "{} {}, {} finished, {} won ({}), mean score {}",
            grouped(count as u64),
            if count == 1 { "game" } else { "games" },
            grouped(statistics.finished as u64),
            grouped(statistics.won as u64),
            self.share(statistics.won),
            grouped(statistics.mean_score),
        )
    }

    /// A heading, then a line for each of the `top` best games.
    pub fn table(&self, top: usize) -> Vec<String> {
        let heading = ["#", "Score", "Tile", "Moves", "Time", "Date", "ID", ""].map(String::from);
        let row = |(rank, (listing, game)): (u64, &(Listing, Standing))| {
            let mut notes = Vec::from_iter(Daily::of(game).map(|_| "daily"));
            notes.extend(game.marks.names());
            notes.extend((!game.over).then_some("unfinished"));
            [
                rank.to_string(),
                grouped(game.score),
                game.max_tile.to_string(),
                grouped(game.turns as u64),
                game.time
                    .map_or(String::new(), |time| Clock(time).to_string()),
                listing.date(),
                listing.id.to_string(),
                notes.join(", "),
            ]
        };
        let rows = (1..).zip(self.0.games()).take(top).map(row);
        aligned(&[heading].into_iter().chain(rows).collect::<Vec<_>>())
    }

    /// For each largest tile: its value, a bar, and how many games got that far and no further.
    pub fn chart(&self) -> Vec<[String; 3]> {
        let counts = self.0.statistics().games_by_max_tile.into_iter().rev();
        let mut bars: Vec<(String, usize)> = Vec::new();
        for (tile, count) in counts {
            match bars.get_mut(CHART_ROWS - 1) {
                Some(last) => {
                    *last = (
                        format!("≤{}", last.0.trim_start_matches('≤')),
                        last.1 + count,
                    )
                }
                None => bars.push((tile.to_string(), count)),
            }
        }
        let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(1);
        let width = bars
            .iter()
            .map(|(tile, _)| tile.chars().count())
            .max()
            .unwrap_or(0);
        let line = |(tile, count): (String, usize)| {
            [
                format!("{tile:>width$} "),
                output::bar(count as f64 / most as f64, CHART_WIDTH),
                format!(" {:>4}  {}", self.share(count), grouped(count as u64)),
            ]
        };
        bars.into_iter().map(line).collect()
    }

    fn share(&self, count: usize) -> String {
        format!("{:.0}%", 100.0 * count as f64 / self.0.games().len() as f64)
    }
}

/// Columns flush right, but for the last.
pub fn aligned<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let widths: [usize; N] = std::array::from_fn(|column| match column + 1 == N {
        true => 0,
        false => rows.iter().map(|row| row[column].len()).max().unwrap_or(0),
    });
    let line = |row: &[String; N]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:>width$}"));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
