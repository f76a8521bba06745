//! A bot beside random play and the engine.

use std::ops::ControlFlow::Continue;

use anyhow::Result;

use super::series::{Player, Series};
use super::tally::Tally;
use crate::Results;
use crate::ai::{Engines, Until};
use crate::cli::term::interrupt::Interrupt;
use crate::cli::term::output::{self, FAINT, STRONG, grouped};
use crate::cli::term::progress;

const MOST_RANDOM_GAMES: u64 = 1000;
/// The engine's games are long, and a few are enough to show how far ahead it is.
const MOST_ENGINE_GAMES: u64 = 10;
/// On boards larger than 4×4 the others might play for hours, so they stop here, or where the bot did.
const LEAST_TURN_LIMIT: usize = 2000;

/// `None` if a signal came first.
pub fn table(
    bot: &Tally,
    series: Series<'_>,
    engines: Engines,
    interrupt: &Interrupt,
) -> Result<Option<String>> {
    let is_large = series.setup.size.cells().count() > 16;
    let max_turns = match series.until.turns {
        usize::MAX if is_large => bot.longest().max(LEAST_TURN_LIMIT),
        given => given,
    };
    let play = |player, most_games, name| {
        let series = Series {
            games: bot.results.games().min(most_games),
            until: Until {
                turns: max_turns,
                ..series.until
            },
            ..series
        };
        let (mut tally, bar) = (Tally::new(&series), progress::bar(series.games, "games"));
        bar.set_message(name);
        series.play(player, interrupt, |finished| {
            tally.add(&finished);
            bar.inc(1);
            Ok(())
        })?;
        anyhow::Ok(tally)
    };
    interrupt.set_idle(true);
    engines.prepare(series.setup.size, series.setup.odds, || Continue(()))?;
    interrupt.set_idle(false);
    let random = play(Player::Random, MOST_RANDOM_GAMES, "random moves")?;
    let engine = play(Player::Engine(&engines), MOST_ENGINE_GAMES, "the engine")?;
    if interrupt.is_requested() {
        return Ok(None);
    }
    let mut rows = [
        ("random moves", &random),
        ("your bot", bot),
        ("the engine", &engine),
    ];
    rows.sort_by(|(_, a), (_, b)| a.results.mean().total_cmp(&b.results.mean()));
    let stop_at = series.until.tile;
    let last_heading = stop_at.map_or("Largest tile".to_owned(), |tile| format!("Made {tile}"));
    let last_figure = |results: &Results| match stop_at {
        Some(tile) => format!("{:.1}%", 100.0 * results.rate(tile.value())),
        None => results.largest_tile().to_string(),
    };
    let mut lines = vec![format!(
        "{FAINT}{:14}{:>20}{:>8}{:>14}{FAINT:#}",
        "Player", "Mean score", "Games", last_heading
    )];
    for (name, tally) in rows {
        let style = if name == "your bot" {
            STRONG
        } else {
            <_>::default()
        };
        lines.push(format!(
            "{style}{name:14}{:>20}{:>8}{:>14}{style:#}",
            tally.mean_with_margin(),
            grouped(tally.results.games()),
            last_figure(&tally.results),
        ));
    }
    if max_turns != series.until.turns && engine.longest().max(random.longest()) == max_turns {
        let turns = output::grouped(max_turns as u64);
        lines.push(format!(
            "{FAINT}The others' games were cut short at {turns} turns.{FAINT:#}"
        ));
    }
    Ok(Some(lines.join("\n")))
}
