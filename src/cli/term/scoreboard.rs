//! Rankings as tables and charts, for `scores` and for the game's own score screen.

use crate::cli::term::output::{self, counted, grouped};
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

/// A ranking of stored games.
pub type Scoreboard = Ranking<Listing>;

pub fn heading(ranking: &Scoreboard) -> String {
    let mut heading = title(ranking.setup());
    if ranking.is_assisted() {
        heading += ", assisted";
    }
    heading
}

pub fn totals(ranking: &Scoreboard) -> String {
    let statistics = ranking.statistics();
    format!(
        "{}, {} finished, {} won ({}), mean score {}",
        counted(ranking.games().len(), "game"),
        grouped(statistics.finished as u64),
        grouped(statistics.won as u64),
        share(ranking, statistics.won),
        grouped(statistics.mean_score),
    )
}

/// A heading, then a line for each of the `top` best games.
pub fn table(ranking: &Scoreboard, top: usize) -> Vec<String> {
    let heading = ["#", "Score", "Tile", "Moves", "Time", "Date", "ID", ""].map(String::from);
    let row = |(rank, (listing, game)): (u64, &(Listing, Standing))| {
        let mut notes: Vec<_> = Daily::of(game).map(|_| "daily").into_iter().collect();
        notes.extend(game.marks.names());
        notes.extend((!game.over).then_some("unfinished"));
        let time = game.time.map(|time| Clock(time).to_string());
        [
            rank.to_string(),
            grouped(game.score),
            game.max_tile.to_string(),
            grouped(game.turns as u64),
            time.unwrap_or_default(),
            listing.date(),
            listing.id.to_string(),
            notes.join(", "),
        ]
    };
    let rows = (1..).zip(ranking.games()).take(top).map(row);
    aligned(&[heading].into_iter().chain(rows).collect::<Vec<_>>())
}

/// For each largest tile: its value, a bar, and how many games got that far and no further.
pub fn chart(ranking: &Scoreboard) -> Vec<[String; 3]> {
    let counts = ranking.statistics().games_by_max_tile.into_iter().rev();
    let mut bars: Vec<(String, usize)> = Vec::new();
    for (tile, count) in counts {
        match bars.get_mut(CHART_ROWS - 1) {
            Some((label, games)) => {
                *label = format!("≤{}", label.trim_start_matches('≤'));
                *games += count;
            }
            None => bars.push((tile.to_string(), count)),
        }
    }
    let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let widths = bars.iter().map(|(tile, _)| tile.chars().count());
    let width = widths.max().unwrap_or(0);
    let line = |(tile, count): (String, usize)| {
        [
            format!("{tile:>width$} "),
            output::bar(count as f64 / most as f64, CHART_WIDTH),
            format!(" {:>4}  {}", share(ranking, count), grouped(count as u64)),
        ]
    };
    bars.into_iter().map(line).collect()
}

fn share(ranking: &Scoreboard, count: usize) -> String {
    let games = ranking.games().len();
    format!("{:.0}%", 100.0 * count as f64 / games as f64)
}

/// Lays rows out as a table. Every column but the last is flush right.
pub fn aligned<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let mut widths: [usize; N] = std::array::from_fn(widest);
    widths[N - 1] = 0;
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths);
        let cells = cells.map(|(cell, width)| format!("{cell:>width$}"));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
