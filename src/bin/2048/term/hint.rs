//! A hint as `hint` and line mode print it.

use anyhow::Result;
use tilt2048::Direction;
use tilt2048::ai::{Basis, Hint};

use crate::term::output::{self, FAINT, GOOD};

pub fn show_hint(hint: &Hint, json: bool) -> Result<()> {
    if json {
        return output::json(hint);
    }
    let Some(best) = hint.best() else {
        return output::line("No move changes this board: it is stuck.");
    };
    output::line(format_args!("Best move: {GOOD}{best}{GOOD:#}"))?;
    for direction in Direction::ALL {
        output::line(match hint.value(direction).zip(hint.grade(direction)) {
            None => format!(
                "  {FAINT}{direction:5} {:>10}  changes nothing{FAINT:#}",
                ""
            ),
            Some((value, grade)) if grade.loss == 0.0 => {
                format!("  {direction:5} {value:10.1}  best")
            }
            Some((value, grade)) => format!(
                "  {direction:5} {value:10.1}  {}, -{:.2}%",
                grade.verdict,
                100.0 * grade.loss
            ),
        })?;
    }
    let meaning = match hint.basis() {
        Basis::Exact => "Values are the mean score still to come with perfect play.",
        Basis::Network => "Values are the network's estimate of the score still to come.",
        _ => "Values are a rule of thumb: how tidy the board stays, from 0 to 1000.",
    };
    output::line(format_args!("{FAINT}{meaning}{FAINT:#}"))
}
