//! The report that `review` prints.

use std::ops::ControlFlow::Continue;

use anyhow::{Context, Result};

use crate::Language::English;
use crate::ai::Engines;
use crate::cli::term::coaching::{AXIS, Course};
use crate::cli::term::explain::{self, Drawing, paragraph};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, BAD, CAUTION, FAINT, GOOD, STRONG, grouped};
use crate::coach::{Cause, GradedMove, PlayedMove, Progress, Review};
use crate::{Direction, Game};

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
    let mut parts = vec![heading(game, review), verdicts(review), course(review)];
    let points = review.turning_points();
    if !points.is_empty() {
        let key = paragraph("The gravest first. * marks what the text speaks of.", "");
        parts.push(format!(
            "{STRONG}Turning points{STRONG:#}\n{FAINT}{key}{FAINT:#}"
        ));
    }
    for (number, point) in (1..).zip(points) {
        let graded = grade(point.turn)?;
        let boards = match point.cause {
            Cause::Move => compared(&graded),
            Cause::Luck => with_new_tile(game, &graded),
        };
        let title = format!(
            "{number}. Move {}: {}",
            grouped(point.turn as u64),
            point.gist()
        );
        parts.push(told(&title, &point.story(&graded, English), &boards));
    }
    for (index, turn) in review.worst(worst).into_iter().enumerate() {
        if index == 0 {
            parts.push(format!("{STRONG}The moves that cost most{STRONG:#}"));
        }
        let graded = grade(turn)?;
        parts.push(told(
            &format!("Move {}", grouped(turn as u64)),
            &graded.story(English),
            &compared(&graded),
        ));
    }
    parts.extend(habits(review));
    Ok(parts.join("\n\n"))
}

fn heading(game: &Game, review: &Review) -> String {
    let facts = format!(
        "{} {}, score {}, largest tile {} ({}, {} rules)",
        grouped(game.turns() as u64),
        if game.turns() == 1 { "move" } else { "moves" },
        grouped(game.score()),
        game.board().max_value(),
        game.setup().size,
        game.setup().rules,
    );
    format!(
        "{}\n{FAINT}{}{FAINT:#}",
        paragraph(&facts, ""),
        paragraph(&review.basis_sentence(English), "")
    )
}

fn verdicts(review: &Review) -> String {
    let mut lines = vec![format!(
        "{STRONG}{}{STRONG:#}",
        paragraph(&review.headline(English), "")
    )];
    let width = explain::width().saturating_sub(19).min(30);
    for (verdict, count) in review.verdicts() {
        let bar = output::bar(count as f64 / review.moves().len() as f64, width);
        lines.push(format!("{verdict:>10} {bar} {:>6}", grouped(count as u64)));
    }
    lines.join("\n")
}

fn course(review: &Review) -> String {
    let course = Course::new(
        review,
        WIDEST_PLOT.min(explain::width() - AXIS),
        PLOT_HEIGHT,
    );
    let mut lines = vec![
        format!("{STRONG}The game's health{STRONG:#}"),
        format!(
            "{FAINT}{}{FAINT:#}",
            paragraph("How well it stood from move to move; 0 is lost.", "")
        ),
    ];
    lines.extend(
        course
            .lines
            .iter()
            .map(|(axis, bars)| format!("{FAINT}{axis}{FAINT:#}{}", bars.trim_end())),
    );
    if !course.marks.trim().is_empty() {
        lines.push(format!("{CAUTION}{}{CAUTION:#}", course.marks));
    }
    lines.push(paragraph(&review.skill_and_luck(English), ""));
    lines.join("\n")
}

fn told(title: &str, story: &str, boards: &str) -> String {
    format!(
        "{STRONG}{}{STRONG:#}\n{}\n{boards}",
        paragraph(title, ""),
        paragraph(story, "")
    )
}

/// The board before a move, after it, and after the better one.
fn compared(graded: &GradedMove) -> String {
    let after = |direction: Direction, role| {
        (
            format!("{direction}, {role}"),
            graded.board.slide(direction).board,
        )
    };
    let (played, better) = (after(graded.played, "played"), after(graded.best, "better"));
    explain::boards(&[
        Drawing::new("before", &graded.board, graded.marked(None), CAUTION),
        Drawing::new(
            &played.0,
            &played.1,
            graded.marked(Some(graded.played)),
            BAD,
        ),
        Drawing::new(&better.0, &better.1, graded.marked(Some(graded.best)), GOOD),
    ])
}

fn with_new_tile(game: &Game, graded: &GradedMove) -> String {
    let mut game = game.clone();
    game.seek(graded.turn);
    let (title, new_tile) = (
        format!("after {}", graded.played),
        graded.luck.map(|luck| luck.spawn.cell),
    );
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
        lines.push(explain::wrap(&habit, "- ", "  ", explain::width()));
    }
    let pointer = paragraph(
        &format!("`{PROGRAM} drill` sets you your mistakes again."),
        "",
    );
    lines.push(format!("{FAINT}{pointer}{FAINT:#}"));
    (!habits.is_empty()).then(|| lines.join("\n"))
}

/// The kinds of mistake that come after the commonest, over several games.
pub fn other_habits(progress: &Progress) -> Option<String> {
    let others = progress.habits.iter().skip(1).take(MOST_OTHER_HABITS);
    let others = Vec::from_iter(others.map(|(reason, count)| format!("{reason} ({count})")));
    (!others.is_empty()).then(|| paragraph(&format!("Then: {}.", others.join(", ")), ""))
}
