mod report;

use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::Status;
use crate::cli::input::engine_flags::{CoachFlags, note_unused_files};
use crate::cli::input::flags::{self, ThreadsFlag};
use crate::cli::input::records;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, FAINT, STRONG, grouped, styled};
use crate::cli::term::{coaching, glyphs, progress};
use crate::coach::{Assessment, GradedMove, Progress, Review, View};
use crate::host::{Reviewer, text_file};
use crate::text::ReviewedMove;
use crate::{Game, Size};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} review
  {PROGRAM} review game.txt --worst 10
  {PROGRAM} review games/ --summary --json"))]
pub struct Args {
    /// Record files, folders of them, or IDs from `scores` [default: the game last played]
    #[arg(value_name = "RECORD")]
    records: Vec<PathBuf>,
    /// Give a line for each game; several games get that unless --json or --worst is given
    #[arg(long)]
    summary: bool,
    /// Also draw so many of the costliest moves
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = flags::within(0..=usize::MAX))]
    worst: usize,
    #[command(flatten)]
    coach: CoachFlags,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print a JSON object for each move, or with --summary for each game
    #[arg(long)]
    json: bool,
}

/// A line of JSON, with the RECORD that it is about where one was named.
#[derive(Serialize)]
struct About<'a, T> {
    #[serde(flatten)]
    fields: T,
    record: Option<&'a str>,
}

#[derive(Serialize)]
struct Summary<'a> {
    score: u64,
    max_tile: u64,
    #[serde(flatten)]
    review: &'a Review,
}

pub fn run(args: Args) -> Result<Status> {
    let paths = records::expand_folders(&args.records)?;
    let threads = args.threads.count();
    let coach = &args.coach.patient_coach(threads)?;
    let reviewer = Reviewer { coach, threads };
    let mut reviews = Vec::new();
    if paths.len() <= 1 {
        let path = paths.first().map(PathBuf::as_path);
        let game = records::load(path)?;
        ensure!(game.turns() > 0, "this game has no move to review yet");
        args.show(&game, path, args.summary, reviewer, &mut reviews)?;
        return Ok(Status::Done);
    }
    let is_brief = args.summary || args.worst == 0;
    let mut status = Status::Done;
    // `auto --record` names each game by its seed.
    let mut are_a_bots = true;
    for path in &paths {
        // One bad file must not keep the others from being reviewed.
        match records::load(Some(path)) {
            Ok(game) if game.turns() == 0 => {
                let name = text_file::name(path);
                output::note(format_args!("{name}: there is no move to review"));
            }
            Ok(game) => {
                are_a_bots &= path.ends_with(format!("{}.txt", game.seed()));
                args.show(&game, Some(path), is_brief, reviewer, &mut reviews)?;
            }
            Err(error) => {
                output::error(format_args!("{error:#}"));
                status = Status::Failed;
            }
        }
    }
    if let Some(mut progress) = Progress::new(&reviews) {
        progress.is_in_order = !are_a_bots && coach.view == View::Person;
        output::line(format_args!("\n{}", coaching::progress(&progress, "")))?;
        if let Some(others) = report::other_habits(&progress) {
            output::line(others)?;
        }
        let pointer = report::faint("Review one game alone to see its story.");
        output::line(pointer)?;
    }
    Ok(status)
}

impl Args {
    /// Prints a game's review. If that is one line of a table, the review is added to `listed`.
    fn show(
        &self,
        game: &Game,
        path: Option<&Path>,
        is_brief: bool,
        reviewer: Reviewer,
        listed: &mut Vec<Review>,
    ) -> Result<()> {
        note_unused_files(
            &reviewer.coach.engines,
            game.setup().size,
            game.setup().odds,
        );
        let record = path.map(Path::to_string_lossy);
        let record = record.as_deref();
        if self.json && !self.summary {
            return print_moves(game, record, reviewer);
        }
        let review = progress::review(reviewer, game)?;
        let (score, max_tile) = (game.score(), game.board().max_value());
        if self.json {
            let fields = Summary {
                score,
                max_tile,
                review: &review,
            };
            return output::json(&About { fields, record });
        }
        if !is_brief {
            if let Some(path) = path.filter(|&path| self.records != [path]) {
                let name = text_file::name(path);
                output::line(format_args!("\n{STRONG}{name}{STRONG:#}"))?;
            }
            let report = report::of(game, &review, self.worst, reviewer.coach)?;
            return output::line(glyphs::fit(report));
        }
        if listed.is_empty() {
            output::line(styled(FAINT, "Accuracy  Mistakes    Score  Game"))?;
        }
        output::line(format_args!(
            "{:>8} {:>9} {:>8}  {}",
            review
                .rating()
                .map_or("-".to_owned(), |it| format!("{it:.0}%")),
            if review.grades().is_empty() {
                "-".to_owned()
            } else {
                grouped(review.mistakes() as u64)
            },
            grouped(score),
            path.map_or("last played".to_owned(), text_file::name),
        ))?;
        listed.push(review);
        Ok(())
    }
}

fn print_moves(game: &Game, record: Option<&str>, reviewer: Reviewer) -> Result<()> {
    let bar = progress::bar(game.turns() as u64, "moves");
    let print = |graded: &GradedMove, outlook| {
        let fields = ReviewedMove::new(graded, outlook);
        bar.suspend(|| output::json(&About { fields, record }))
    };
    // An outlook needs the level of the whole game. Other sizes have none, and can be very long.
    let (mut held, has_outlook) = (Vec::new(), game.setup().size == Size::STANDARD);
    reviewer.grade_all(
        game,
        || Continue(()),
        |graded| {
            bar.inc(1);
            if !has_outlook {
                return print(&graded, None);
            }
            held.push(graded);
            Ok(())
        },
    )?;
    bar.finish_and_clear();
    let review: Review = held.iter().map(Assessment::from).collect();
    held.iter()
        .zip(review.outlooks())
        .try_for_each(|(graded, outlook)| print(graded, outlook))
}
