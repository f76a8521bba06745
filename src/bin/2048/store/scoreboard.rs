//! Stored games ranked and counted, for `scores` and for the game's own score screen.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use tilt2048::Setup;

use crate::store::Summary;
use crate::term::output::{self, grouped};

const CHART_WIDTH: usize = 24;
const CHART_ROWS: usize = 6;

/// Games that can fairly be compared, the best first.
pub struct Ranking {
    pub setup: Setup,
    /// Whether these had undo, hints, autoplay or a set start.
    pub is_assisted: bool,
    pub games: Vec<Summary>,
}

/// Keeps the order in which setups first appear, with the unaided games of each before the rest.
pub fn rankings(games: Vec<Summary>) -> Vec<Ranking> {
    let mut order: HashMap<Setup, usize> = HashMap::new();
    let mut groups: BTreeMap<(usize, bool), Vec<Summary>> = BTreeMap::new();
    for game in games {
        let next = order.len();
        let place = *order.entry(game.setup).or_insert(next);
        groups
            .entry((place, !game.marks.is_empty()))
            .or_default()
            .push(game);
    }
    let rank = |((_, is_assisted), mut games): (_, Vec<Summary>)| {
        games.sort_by_key(|game| (Reverse(game.score), game.id));
        Ranking {
            setup: games[0].setup,
            is_assisted,
            games,
        }
    };
    groups.into_iter().map(rank).collect()
}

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

impl Ranking {
    pub fn title(&self) -> String {
        title(self.setup) + if self.is_assisted { ", assisted" } else { "" }
    }

    pub fn statistics(&self) -> String {
        let count = self.games.len();
        let won = self.games.iter().filter(|game| game.is_won()).count();
        let finished = self.games.iter().filter(|game| game.over).count();
        let total: u128 = self.games.iter().map(|game| u128::from(game.score)).sum();
        format!(
            "{} {}, {} finished, {} won ({}), mean score {}",
            grouped(count as u64),
            if count == 1 { "game" } else { "games" },
            grouped(finished as u64),
            grouped(won as u64),
            self.share(won),
            grouped((total / count as u128) as u64),
        )
    }

    /// A heading, then a line for each of the `top` best games.
    pub fn table(&self, top: usize) -> Vec<String> {
        let heading = ["#", "Score", "Tile", "Moves", "Date", "ID", ""].map(String::from);
        let row = |(rank, game): (u64, &Summary)| {
            let mut notes = game.marks.names();
            notes.extend((!game.over).then_some("unfinished"));
            [
                rank.to_string(),
                grouped(game.score),
                game.max_tile.to_string(),
                grouped(game.turns as u64),
                game.date(),
                game.id.to_string(),
                notes.join(", "),
            ]
        };
        let rows = (1..).zip(&self.games).take(top).map(row);
        aligned(&[heading].into_iter().chain(rows).collect::<Vec<_>>())
    }

    /// For each largest tile: its value, a bar, and how many games got that far and no further.
    pub fn chart(&self) -> Vec<[String; 3]> {
        let mut counts: BTreeMap<u64, usize> = BTreeMap::new();
        for game in &self.games {
            *counts.entry(game.max_tile).or_default() += 1;
        }
        let counts = counts.into_iter().rev();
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
        format!("{:.0}%", 100.0 * count as f64 / self.games.len() as f64)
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
