//! Rankings as tables and charts, for `scores` and for the game's own score screen.

use crate::cli::term::chart;
use crate::cli::term::output::{self, counted, grouped};
use crate::coach::downsample;
use crate::host::store::Listing;
use crate::{Clock, Daily, Ranking, Reached, Setup, Standing};

const BAR_WIDTH: usize = 12;
const TREND_ROWS: usize = 4;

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
    if ranking.games()[0].1.marks.has_elsewhere() {
        heading += ", played elsewhere";
    } else if ranking.is_assisted() {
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

/// Each large tile with a bar and figures: how often it was reached, and how quickly at best.
pub fn chart(ranking: &Scoreboard) -> Chart {
    let tiles = ranking.statistics().tiles;
    let has_milestones = tiles.iter().any(|it| it.fewest_turns.is_some());
    let heading = ["", "Games", "Fewest moves", "Best time", ""].map(String::from);
    let figures = |reached: &Reached| {
        [
            share(ranking, reached.games),
            grouped(reached.games as u64),
            reached
                .fewest_turns
                .map(|turns| grouped(turns as u64))
                .unwrap_or_default(),
            reached
                .best_time
                .map(|time| Clock(time).to_string())
                .unwrap_or_default(),
            String::new(),
        ]
    };
    let mut rows: Vec<_> = [heading]
        .into_iter()
        .chain(tiles.iter().map(figures))
        .collect();
    if !has_milestones {
        rows[0][2..].fill(String::new());
    }
    let figures = aligned(&rows);
    let width = tiles.first().map_or(0, |it| it.tile.to_string().len());
    let line = |(reached, figures): (&Reached, &String)| {
        let share = reached.games as f64 / ranking.games().len() as f64;
        [
            format!("{:>width$} ", reached.tile),
            output::bar(share, BAR_WIDTH),
            format!(" {figures}"),
        ]
    };
    Chart {
        heading: format!(
            "{:1$} {2}",
            "Tile reached",
            width + 1 + BAR_WIDTH,
            figures[0]
        ),
        lines: tiles.iter().zip(&figures[1..]).map(line).collect(),
    }
}

pub struct Chart {
    pub heading: String,
    /// Each has a tile, its bar and its figures.
    pub lines: Vec<[String; 3]>,
}

/// A heading and a plot of the finished games' scores, once there are enough to compare.
pub fn trend(ranking: &Scoreboard, width: usize) -> Option<(String, Vec<String>)> {
    let scores = ranking.scores_over_time(|listing| (listing.played_at, listing.id));
    if scores.len() < 2 {
        return None;
    }
    let heading = format!(
        "Scores of {}, the earliest first",
        counted(scores.len(), "finished game")
    );
    let scores: Vec<f64> = scores.into_iter().map(|score| score as f64).collect();
    let means = downsample(&scores, width.saturating_sub(chart::AXIS).max(1));
    let lines = chart::with_axis(&means, TREND_ROWS).map(|(axis, bars)| axis + &bars);
    Some((heading, lines.collect()))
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
