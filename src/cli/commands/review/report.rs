//! The report that `review` prints.

use std::ops::ControlFlow::Continue;

use anyhow::{Context, Result};

use crate::Game;
use crate::Language::English;
use crate::ai::Engines;
use crate::cli::term::coaching::{AXIS, HealthPlot};
use crate::cli::term::explain::{self, Drawing};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{
    self, BAD, CAUTION, FAINT, GOOD, STRONG, counted, grouped, paragraph, styled,
};
use crate::coach::{Cause, GradedMove, PlayedMove, Progress, Review};

const WIDEST_PLOT: usize = 72;
const PLOT_HEIGHT: usize = 6;
const MOST_HABITS: usize = 3;
const MOST_OTHER_HABITS: usize = 4;

pub fn of(game: &Game, review: &Review, worst: usize, engines: &Engines) -> Result<String> {
    let grade = |turn| {
        let played =
            PlayedMove::at(game, turn).with_context(|| format!("there is no move {turn}"))?;
        anyhow::Ok(engines.grade(&played, || Continue(()))?)
    };
    let mut parts = vec![heading(game, review), verdicts(review), health(review)];
    let points = review.turning_points();
    if !points.is_empty() {
        let key = faint("The gravest first. * marks what the text speaks of.");
        parts.push(format!("{STRONG}Turning points{STRONG:#}\n{key}"));
    }
    for (number, point) in (1..).zip(points) {
        let graded = grade(point.turn)?;
        let boards = match point.cause {
            Cause::Move => compared(&graded),
            Cause::Luck => with_new_tile(game, &graded),
        };
        let turn = grouped(point.turn as u64);
        let title = format!("{number}. Move {turn}: {}", point.gist());
        parts.push(section(&title, &point.story(&graded, English), &boards));
    }
    for (index, turn) in review.worst(worst).into_iter().enumerate() {
        if index == 0 {
            parts.push(format!("{STRONG}The moves that cost most{STRONG:#}"));
        }
        let graded = grade(turn)?;
        let title = format!("Move {}", grouped(turn as u64));
        parts.push(section(&title, &graded.story(English), &compared(&graded)));
    }
    parts.extend(habits(review));
    Ok(parts.join("\n\n"))
}

fn strong(text: &str) -> String {
    styled(STRONG, paragraph(text))
}

pub fn faint(text: &str) -> String {
    styled(FAINT, paragraph(text))
}

fn heading(game: &Game, review: &Review) -> String {
    let facts = paragraph(&format!(
        "{}, score {}, largest tile {} ({}, {} rules)",
        counted(game.turns(), "move"),
        grouped(game.score()),
        game.board().max_value(),
        game.setup().size,
        game.setup().rules,
    ));
    format!("{facts}\n{}", faint(&review.basis_sentence(English)))
}

fn verdicts(review: &Review) -> String {
    let mut lines = vec![strong(&review.headline(English))];
    let width = output::width().saturating_sub(19).min(30);
    for (verdict, count) in review.verdicts() {
        let bar = output::bar(count as f64 / review.moves().len() as f64, width);
        lines.push(format!("{verdict:>10} {bar} {:>6}", grouped(count as u64)));
    }
    lines.join("\n")
}

fn health(review: &Review) -> String {
    let plot = HealthPlot::new(review, WIDEST_PLOT.min(output::width() - AXIS), PLOT_HEIGHT);
    let mut lines = vec![
        styled(STRONG, "The game's health"),
        faint("How well it stood from move to move; 0 is lost."),
    ];
    for (axis, bars) in &plot.lines {
        lines.push(styled(FAINT, axis) + bars.trim_end());
    }
    if !plot.marks.trim().is_empty() {
        lines.push(styled(CAUTION, plot.marks));
    }
    lines.push(paragraph(&review.skill_and_luck(English)));
    lines.join("\n")
}

fn section(title: &str, story: &str, boards: &str) -> String {
    format!("{}\n{}\n{boards}", strong(title), paragraph(story))
}

/// The board before a move, after it, and after the better one.
fn compared(graded: &GradedMove) -> String {
    let (board, played, best) = (&graded.board, graded.played, graded.best);
    let titles = [format!("{played}, played"), format!("{best}, better")];
    let after = [played, best].map(|direction| board.slide(direction).board);
    explain::boards(&[
        Drawing::new("before", board, graded.marked(None), CAUTION),
        Drawing::new(&titles[0], &after[0], graded.marked(Some(played)), BAD),
        Drawing::new(&titles[1], &after[1], graded.marked(Some(best)), GOOD),
    ])
}

fn with_new_tile(game: &Game, graded: &GradedMove) -> String {
    let mut game = game.clone();
    game.seek(graded.turn);
    let title = format!("after {}", graded.played);
    let new_tile = graded.luck.map(|luck| luck.spawn.cell);
    explain::boards(&[
        Drawing::new("before", &graded.board, [], CAUTION),
        Drawing::new(&title, game.board(), new_tile, BAD),
    ])
}

fn habits(review: &Review) -> Option<String> {
    let habits = review.habits();
    let mut lines = vec![format!("{STRONG}What to work on{STRONG:#}")];
    for (reason, count) in habits.iter().take(MOST_HABITS) {
        let times = if *count == 1 { "time" } else { "times" };
        let habit = format!("{count} {times}: {reason}. {}", reason.advice(English));
        lines.push(output::item(&habit));
    }
    let pointer = format!("`{PROGRAM} drill` sets you your mistakes again.");
    lines.push(faint(&pointer));
    (!habits.is_empty()).then(|| lines.join("\n"))
}

/// The kinds of mistake that come after the commonest, over several games.
pub fn other_habits(progress: &Progress) -> Option<String> {
    let others = progress.habits.iter().skip(1).take(MOST_OTHER_HABITS);
    let others: Vec<_> = others
        .map(|(reason, count)| format!("{reason} ({count})"))
        .collect();
    (!others.is_empty()).then(|| paragraph(&format!("Then: {}.", others.join(", "))))
}
