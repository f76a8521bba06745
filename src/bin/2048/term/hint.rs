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
        let Some((value, grade)) = hint.value(direction).zip(hint.grade(direction)) else {
            output::line(format_args!(
                "  {FAINT}{direction:5} {:>10}  changes nothing{FAINT:#}",
                ""
            ))?;
            continue;
        };
        let chance = hint.chance(direction).map_or(String::new(), |chance| {
            format!("{:5.1}% for {}  ", 100.0 * chance, hint.goal())
        });
        let loss = match grade.loss {
            0.0 => String::new(),
            loss => format!(", -{:.2}%", 100.0 * loss),
        };
        output::line(format_args!(
            "  {direction:5} {value:10.1}  {chance}{}{loss}",
            grade.verdict
        ))?;
    }
    let meaning = match hint.basis() {
        Basis::Exact => "Values are the mean score still to come with perfect play.",
        Basis::Network => "Values are the network's estimate of the score still to come.",
        _ => "Values are a rule of thumb: how tidy the board stays, from 0 to 1000.",
    };
    output::line(format_args!("{FAINT}{meaning}{FAINT:#}"))
}
