use anyhow::Result;
use serde::Serialize;
use tilt2048::Standing;

use super::Status;
use crate::io::flags;
use crate::store::scoreboard::Scoreboard;
use crate::store::{Database, GameId, Listing};
use crate::term::glyphs;
use crate::term::output::{self, FAINT, STRONG};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 scores
  2048 scores --unfinished
  2048 scores --json --top 1")]
pub struct Args {
    /// Games to list in each ranking [default: 10; with --json, all]
    #[arg(long, value_name = "N", value_parser = flags::within(0..=usize::MAX))]
    top: Option<usize>,
    /// Only games that can be resumed
    #[arg(long)]
    unfinished: bool,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct RankedGame {
    id: GameId,
    rank: usize,
    #[serde(flatten)]
    standing: Standing,
    played_at: String,
}

pub fn run(args: Args) -> Result<Status> {
    let listings = Database::read()?.listings()?;
    if let Some(damage) = listings.damage() {
        output::warning(damage);
    }
    let mut games = listings.sound;
    games.retain(|(_, game)| !(args.unfinished && game.over));
    if games.is_empty() {
        let which = if args.unfinished {
            "unfinished"
        } else {
            "stored"
        };
        output::note(format_args!(
            "there are no {which} games; `2048` starts one"
        ));
    }
    for (index, ranking) in Scoreboard::all(games).iter().enumerate() {
        if args.json {
            let ranked = (1..)
                .zip(ranking.0.games())
                .take(args.top.unwrap_or(usize::MAX));
            ranked.map(line).try_for_each(|line| output::json(&line))?;
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            output::line(gap.to_owned() + &glyphs::fit(report(ranking, args.top.unwrap_or(10))))?;
        }
    }
    Ok(Status::Done)
}

fn report(ranking: &Scoreboard, top: usize) -> String {
    let mut table = ranking.table(top);
    table[0] = format!("{FAINT}{}{FAINT:#}", table[0]);
    let chart: Vec<String> = ranking.chart().iter().map(|bar| bar.concat()).collect();
    format!(
        "{STRONG}{}{STRONG:#}\n{}\n\n  {}\n\n  {FAINT}Largest tile{FAINT:#}\n  {}",
        ranking.title(),
        ranking.statistics(),
        table.join("\n  "),
        chart.join("\n  ")
    )
}

fn line((rank, &(listing, standing)): (usize, &(Listing, Standing))) -> RankedGame {
    RankedGame {
        id: listing.id,
        rank,
        standing,
        played_at: listing.played_at.to_string(),
    }
}
