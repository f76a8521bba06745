//! The report that `review` prints.

use std::ops::ControlFlow::Continue;

use anyhow::{Context, Result};

use crate::Game;
use crate::Language::English;
use crate::cli::term::coaching::{self, AXIS, OutlookPlot};
use crate::cli::term::explain::{self, Drawing};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{
    self, BAD, CAUTION, FAINT, GOOD, STRONG, counted, grouped, paragraph, styled,
};
use crate::coach::{Cause, Coach, GradedMove, PlayedMove, Progress, Review};

const WIDEST_PLOT: usize = 72;
const PLOT_HEIGHT: usize = 6;
const MOST_OTHER_HABITS: usize = 4;

pub fn of(game: &Game, review: &Review, worst: usize, coach: &Coach) -> Result<String> {
    let grade = |turn| {
        let played =
            PlayedMove::at(game, turn).with_context(|| format!("there is no move {turn}"))?;
        anyhow::Ok(coach.grade(&played, || Continue(()))?)
    };
    let mut parts = vec![story(review), facts(game, review)];
    parts.extend(outlook(review));
    let points = review.turning_points();
    if !points.is_empty() {
        let key = faint("* marks what the text speaks of.");
        parts.push(format!("{STRONG}Turning points{STRONG:#}\n{key}"));
    }
    for (number, point) in (1..).zip(points) {
        let graded = grade(point.turn)?;
        let boards = match point.cause {
            Cause::Move => compared(&graded),
            Cause::Luck => with_new_tile(game, &graded),
        };
        let turn = grouped(point.turn as u64);
        let title = format!("[{number}] Move {turn}: {}", point.gist());
        parts.push(section(&title, &graded.comment(English), &boards));
    }
    for (index, turn) in review.worst(worst).into_iter().enumerate() {
        if index == 0 {
            parts.push(format!("{STRONG}The moves that cost most{STRONG:#}"));
        }
        let graded = grade(turn)?;
        let title = format!("Move {}", grouped(turn as u64));
        parts.push(section(
            &title,
            &graded.comment(English),
            &compared(&graded),
        ));
    }
    if review.mistakes() > 0 {
        parts.push(faint(&format!(
            "`{PROGRAM} drill` sets you your mistakes again."
        )));
    }
    Ok(parts.join("\n\n"))
}

fn strong(text: &str) -> String {
    styled(STRONG, paragraph(text))
}

pub fn faint(text: &str) -> String {
    styled(FAINT, paragraph(text))
}

fn story(review: &Review) -> String {
    let story = review.story();
    let mut lines = vec![strong(&story.to_string())];
    lines.extend(story.remedy(English).map(|remedy| paragraph(&remedy)));
    lines.extend(
        story
            .habit
            .map(|habit| paragraph(&coaching::lesson_pointer(habit))),
    );
    lines.join("\n")
}

fn facts(game: &Game, review: &Review) -> String {
    let result = paragraph(&format!(
        "{}, score {}, largest tile {} ({}, {} rules)",
        counted(game.turns(), "move"),
        grouped(game.score()),
        game.board().max_value(),
        game.setup().size,
        game.setup().rules,
    ));
    let mut lines = vec![
        result,
        strong(&review.headline(English)),
        faint(&review.accuracy_note(English)),
    ];
    let width = output::width().saturating_sub(19).min(30);
    for (grade, count) in review.grades() {
        let bar = output::bar(count as f64 / review.moves().len() as f64, width);
        lines.push(format!("{grade:>10} {bar} {:>6}", grouped(count as u64)));
    }
    lines.join("\n")
}

fn outlook(review: &Review) -> Option<String> {
    let plot = OutlookPlot::new(review, WIDEST_PLOT.min(output::width() - AXIS), PLOT_HEIGHT)?;
    let mut lines = vec![
        styled(STRONG, "Outlook"),
        faint(&Review::outlook_note(English)),
    ];
    for (axis, bars) in &plot.lines {
        lines.push(styled(FAINT, axis) + bars.trim_end());
    }
    if !plot.marks.trim().is_empty() {
        lines.push(styled(CAUTION, plot.marks));
    }
    lines.push(styled(FAINT, plot.scale));
    Some(lines.join("\n"))
}

fn section(title: &str, story: &str, boards: &str) -> String {
    format!("{}\n{}\n{boards}", strong(title), paragraph(story))
}

/// The board before a move, after it, and after the better one; and then any feared line.
fn compared(graded: &GradedMove) -> String {
    let (board, played, better) = (graded.board(), graded.played, graded.better);
    let titles = [format!("{played}, played"), format!("{better}, better")];
    let after = [played, better].map(|direction| board.slide(direction).board);
    let compared = explain::boards(&[
        Drawing::new("before", board, graded.marked(None), CAUTION),
        Drawing::new(&titles[0], &after[0], graded.marked(Some(played)), BAD),
        Drawing::new(&titles[1], &after[1], graded.marked(Some(better)), GOOD),
    ]);
    if graded.feared.is_empty() {
        return compared;
    }
    let captions = graded.feared_captions(English);
    let line = graded.feared.iter().zip(&captions);
    let line: Vec<_> = line
        .map(|((turn, board), title)| Drawing::new(title, board, [turn.spawn.cell], BAD))
        .collect();
    format!("{compared}\nHow it can go on:\n{}", explain::boards(&line))
}

fn with_new_tile(game: &Game, graded: &GradedMove) -> String {
    let mut game = game.clone();
    game.seek(graded.turn);
    let title = format!("after {}", graded.played);
    let new_tile = graded.luck.map(|luck| luck.spawn.cell);
    explain::boards(&[
        Drawing::new("before", graded.board(), [], CAUTION),
        Drawing::new(&title, game.board(), new_tile, BAD),
    ])
}

/// The habits that come after the commonest, over several games.
pub fn other_habits(progress: &Progress) -> Option<String> {
    let others = progress.habits.iter().skip(1).take(MOST_OTHER_HABITS);
    let others: Vec<_> = others
        .map(|(reason, count)| format!("{reason} ({count})"))
        .collect();
    (!others.is_empty()).then(|| paragraph(&format!("Then: {}.", others.join(", "))))
}
