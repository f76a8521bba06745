use anyhow::Result;
use serde::Serialize;

use super::Status;
use crate::Standing;
use crate::cli::input::engine_flags::usual_coach;
use crate::cli::input::flags::{self, ThreadsFlag};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, FAINT, STRONG};
use crate::cli::term::scoreboard::{self, Scoreboard};
use crate::cli::term::{coaching, glyphs, progress};
use crate::coach::Progress;
use crate::host::Reviewer;
use crate::host::store::{Database, GameId, daily, games_that_count};
use crate::solve::Attempt;

const WIDEST_PLOT: usize = 72;

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} scores
  {PROGRAM} scores --unfinished
  {PROGRAM} scores --json --top 1"))]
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
    let database = Database::read()?;
    let listings = database.listings_with_milestones()?;
    let (today, puzzles) = (daily::today(), database.puzzles()?);
    let streaks = [
        ("game", today.map(|today| daily::streak(&listings, today))),
        (
            "puzzle",
            today.map(|today| Attempt::streak(today, &puzzles)),
        ),
    ];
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
        output::note(format!(
            "there are no {which} games; `{PROGRAM}` starts one"
        ));
    }
    let reviewer = Reviewer {
        coach: &usual_coach(),
        threads: ThreadsFlag::default().count(),
    };
    for (index, ranking) in Scoreboard::all(games).iter().enumerate() {
        if args.json {
            let top = args.top.unwrap_or(usize::MAX);
            for (rank, &(listing, standing)) in (1..).zip(ranking.games()).take(top) {
                output::json(&RankedGame {
                    id: listing.id,
                    rank,
                    standing,
                    played_at: listing.played_at.to_string(),
                })?;
            }
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            output::line(gap.to_owned() + &glyphs::fit(report(ranking, args.top.unwrap_or(10))))?;
            if !args.unfinished {
                show_progress(ranking, &database, reviewer)?;
            }
        }
    }
    if !args.json && !args.unfinished {
        for (kind, streak) in streaks {
            if let Some(days @ 1..) = streak {
                output::line(format_args!("\nDaily {kind}: a {days}-day streak"))?;
            }
        }
    }
    Ok(Status::Done)
}

fn show_progress(ranking: &Scoreboard, database: &Database, reviewer: Reviewer) -> Result<()> {
    let mut reviews = Vec::new();
    for id in games_that_count(ranking.games(), &reviewer.coach.engines) {
        let game = database.game(id);
        match game.and_then(|game| progress::review(reviewer, &game)) {
            Ok(review) => reviews.push(review),
            Err(error) => output::warning(format_args!("game {id} is not reviewed: {error:#}")),
        }
    }
    Progress::new(&reviews).map_or(Ok(()), |progress| {
        let progress = coaching::progress(&progress, "  ");
        output::line(format_args!("\n  {FAINT}Progress{FAINT:#}\n{progress}"))
    })
}

fn report(ranking: &Scoreboard, top: usize) -> String {
    let mut table = scoreboard::table(ranking, top);
    table[0] = format!("{FAINT}{}{FAINT:#}", table[0]);
    let chart = scoreboard::chart(ranking);
    let bars: Vec<String> = chart.lines.iter().map(|bar| bar.concat()).collect();
    let mut report = format!(
        "{STRONG}{}{STRONG:#}\n{}\n\n  {}",
        scoreboard::heading(ranking),
        scoreboard::totals(ranking),
        table.join("\n  "),
    );
    let trend = scoreboard::trend(ranking, output::width().min(WIDEST_PLOT) - 2);
    for (heading, lines) in [(chart.heading, bars)].into_iter().chain(trend) {
        report += &format!("\n\n  {FAINT}{heading}{FAINT:#}\n  {}", lines.join("\n  "));
    }
    report
}
