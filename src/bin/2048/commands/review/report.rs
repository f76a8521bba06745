//! The report that `review` prints.

use std::fmt;

use tilt2048::Game;
use tilt2048::ai::{Basis, Verdict};
use tilt2048::coach::{GradedMove, Review};

use crate::term::output::{self, BAD, CAUTION, FAINT, GOOD, STRONG, grouped};
use crate::term::{chart, explain};

const PLOT_WIDTH: usize = 64;

pub struct Report<'a> {
    pub game: &'a Game,
    pub review: Review,
    /// How many of the costliest moves to draw.
    pub most_drawn: usize,
}

impl Report<'_> {
    fn write_verdicts(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (verdict, count) in self.review.verdicts() {
            let bar = output::bar(count as f64 / self.review.moves().len() as f64, 30);
            writeln!(f, "{verdict:>12}  {bar} {:>6}", grouped(count as u64))?;
        }
        Ok(())
    }

    fn write_course(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.review.moves();
        let outlook: Vec<f64> = moves.iter().map(GradedMove::outlook).collect();
        let means = chart::column_means(&outlook, PLOT_WIDTH);
        let mark =
            |moves: &[GradedMove]| match moves.iter().map(|graded| graded.grade.verdict).max() {
                Some(Verdict::Blunder) => format!("{BAD}!{BAD:#}"),
                Some(Verdict::Mistake) => format!("{CAUTION}?{CAUTION:#}"),
                _ => " ".to_owned(),
            };
        let marks: String = chart::columns(moves, PLOT_WIDTH).map(mark).collect();
        let margin = " ".repeat(chart::MARGIN);
        writeln!(
            f,
            "{STRONG}The course of the game{STRONG:#}: the value of the best move"
        )?;
        writeln!(f, "{}\n{margin}{marks}", chart::plot(&means, 8))?;
        write!(
            f,
            "{margin}{FAINT}moves 1 to {}; ? a mistake, ! a blunder{FAINT:#}",
            moves.len()
        )
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, setup) = (self.game, self.game.setup());
        writeln!(
            f,
            "{} moves, score {}, largest tile {} ({}, {} rules)",
            grouped(game.turns() as u64),
            grouped(game.score()),
            game.board().max_value(),
            setup.size,
            setup.rules,
        )?;
        let basis = match self.review.basis() {
            Basis::Exact => "Grades compare each move with perfect play.",
            Basis::Network => "Grades are the network's estimates, not proof.",
            _ => "Grades rest on a rule of thumb, so they are rough.",
        };
        writeln!(f, "{FAINT}{basis}{FAINT:#}\n")?;
        writeln!(
            f,
            "{STRONG}Accuracy {:.1}%{STRONG:#}",
            self.review.accuracy()
        )?;
        self.write_verdicts(f)?;
        writeln!(f)?;
        self.write_course(f)?;
        let costliest = self.review.worst(self.most_drawn);
        if !costliest.is_empty() {
            write!(f, "\n\n{STRONG}The moves that cost most{STRONG:#}")?;
        }
        for graded in costliest {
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
