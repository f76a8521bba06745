//! The report that `review` prints.

use std::collections::BTreeMap;
use std::fmt;

use tilt2048::ai::{Engine, Grade, Hint, Verdict};
use tilt2048::{Board, Direction, Game, Tile};

use crate::term::output::{self, BAD, CAUTION, FAINT, GOOD, STRONG, grouped};
use crate::term::{chart, explain};

const PLOT_WIDTH: usize = 64;
/// A move that loses this share counts as half accurate.
const HALF_ACCURATE_LOSS: f64 = 0.01;

pub struct GradedMove {
    /// From 1.
    pub turn: usize,
    pub board: Board,
    pub played: Direction,
    pub hint: Hint,
    pub grade: Grade,
}

impl GradedMove {
    /// `None` for a move that changes nothing.
    pub fn new(turn: usize, board: Board, played: Direction, engine: &mut Engine) -> Option<Self> {
        let hint = engine.hint(&board);
        let grade = hint.grade(played)?;
        Some(Self {
            turn,
            board,
            played,
            hint,
            grade,
        })
    }
}

pub struct Report<'a> {
    game: &'a Game,
    grades: Vec<Grade>,
    /// The best move's value at each turn.
    outlook: Vec<f64>,
    costliest: Vec<GradedMove>,
    most_drawn: usize,
}

impl<'a> Report<'a> {
    pub fn new(game: &'a Game, most_drawn: usize) -> Self {
        Self {
            game,
            grades: Vec::new(),
            outlook: Vec::new(),
            costliest: Vec::new(),
            most_drawn,
        }
    }

    pub fn add(&mut self, graded: GradedMove) {
        self.grades.push(graded.grade);
        self.outlook.push(best_value(&graded.hint).max(0.0));
        if graded.grade.verdict > Verdict::Best {
            let place = self
                .costliest
                .partition_point(|other| cost(other) >= cost(&graded));
            self.costliest.insert(place, graded);
            self.costliest.truncate(self.most_drawn);
        }
    }

    fn accuracy(&self) -> f64 {
        let credit = |grade: &Grade| (-grade.loss / HALF_ACCURATE_LOSS).exp2();
        self.grades.iter().map(credit).sum::<f64>() / self.grades.len() as f64
    }

    fn write_verdicts(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts: BTreeMap<Verdict, u64> = BTreeMap::new();
        for grade in &self.grades {
            *counts.entry(grade.verdict).or_default() += 1;
        }
        for (verdict, count) in counts {
            let bar = output::bar(count as f64 / self.grades.len() as f64, 30);
            writeln!(f, "{verdict:>12}  {bar} {:>6}", grouped(count))?;
        }
        Ok(())
    }

    fn write_course(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let means = chart::column_means(&self.outlook, PLOT_WIDTH);
        let mark = |grades: &[Grade]| match grades.iter().map(|grade| grade.verdict).max() {
            Some(Verdict::Blunder) => format!("{BAD}!{BAD:#}"),
            Some(Verdict::Mistake) => format!("{CAUTION}?{CAUTION:#}"),
            _ => " ".to_owned(),
        };
        let marks: String = chart::columns(&self.grades, PLOT_WIDTH).map(mark).collect();
        let margin = " ".repeat(chart::MARGIN);
        writeln!(
            f,
            "{STRONG}The course of the game{STRONG:#}: the value of the best move"
        )?;
        writeln!(f, "{}\n{margin}{marks}", chart::plot(&means, 8))?;
        write!(
            f,
            "{margin}{FAINT}moves 1 to {}; ? a mistake, ! a blunder{FAINT:#}",
            self.grades.len()
        )
    }
}

/// The value given up. By share, the last moves of a lost game would crowd out what lost it.
fn cost(graded: &GradedMove) -> f64 {
    best_value(&graded.hint) * graded.grade.loss
}

fn best_value(hint: &Hint) -> f64 {
    hint.best().and_then(|best| hint.value(best)).unwrap_or(0.0)
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, setup) = (self.game, self.game.setup());
        writeln!(
            f,
            "{} moves, score {}, largest tile {} ({}, {} rules)",
            grouped(game.turns() as u64),
            grouped(game.score()),
            game.board().max_tile().map_or(0, Tile::value),
            setup.size,
            setup.rules,
        )?;
        writeln!(
            f,
            "{FAINT}Grades are the engine's estimates, not proof.{FAINT:#}\n"
        )?;
        writeln!(
            f,
            "{STRONG}Accuracy {:.1}%{STRONG:#}",
            100.0 * self.accuracy()
        )?;
        self.write_verdicts(f)?;
        writeln!(f)?;
        self.write_course(f)?;
        if !self.costliest.is_empty() {
            write!(f, "\n\n{STRONG}The moves that cost most{STRONG:#}")?;
        }
        for graded in &self.costliest {
            let GradedMove {
                turn,
                played,
                grade,
                ..
            } = graded;
            let best = graded.hint.best().unwrap_or(*played);
            write!(
                f,
                "\n\nMove {turn}: {BAD}{played}{BAD:#} gave up {:.1}% ({}); {GOOD}{best}{GOOD:#} was better\n{}",
                100.0 * grade.loss,
                grade.verdict,
                explain::board("before the move", &graded.board),
            )?;
        }
        Ok(())
    }
}
