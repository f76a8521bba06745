//! A hint as `hint`, `review` and line mode print it.

use anyhow::Result;
use serde::Serialize;
use tilt2048::Direction;
use tilt2048::ai::Hint;

use crate::term::output::{self, FAINT, GOOD};

/// A hint in JSON.
#[derive(Serialize)]
pub struct HintLine {
    best: Option<char>,
    values: Values,
}

#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
struct Values {
    u: Option<f64>,
    d: Option<f64>,
    l: Option<f64>,
    r: Option<f64>,
}

impl From<&Hint> for HintLine {
    fn from(hint: &Hint) -> Self {
        let rounded = |direction| {
            hint.value(direction)
                .map(|value| (value * 1000.0).round() / 1000.0)
        };
        let [u, d, l, r] = Direction::ALL.map(rounded);
        Self {
            best: hint.best().map(Direction::letter),
            values: Values { u, d, l, r },
        }
    }
}

pub fn show_hint(hint: &Hint, json: bool) -> Result<()> {
    if json {
        return output::json(&HintLine::from(hint));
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
    Ok(())
}
