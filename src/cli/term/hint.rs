//! A hint as `hint` and line mode print it.

use anyhow::Result;

use crate::ai::{Basis, Hint};
use crate::cli::term::explain;
use crate::cli::term::output::{self, FAINT, GOOD};
use crate::coach::Percent;
use crate::{Direction, Rules};

pub fn show_hint(hint: &Hint, json: bool) -> Result<()> {
    if json {
        return output::json(hint);
    }
    let Some(best) = hint.best() else {
        return output::line("No move changes this board: it is stuck.");
    };
    let mut lines = vec![format!("Best move: {GOOD}{best}{GOOD:#}")];
    let chance = |direction| {
        hint.chance(direction)
            .map_or(String::new(), |chance| format!(" {:>5}", Percent(chance)))
    };
    let goal = hint.chance(best).map(|_| hint.goal());
    let heading = goal.map_or(String::new(), |goal| format!(" {goal:>5}"));
    lines.push(format!(
        "{FAINT}{:5} {:>9}{heading} danger{FAINT:#}",
        "", "value"
    ));
    for direction in Direction::ALL {
        lines.push(
            match (
                hint.value(direction),
                hint.danger(direction),
                hint.grade(direction),
            ) {
                (Some(value), Some(danger), Some(grade)) => format!(
                    "{direction:5} {value:9.1}{} {:>6}  {}",
                    chance(direction),
                    Percent(danger),
                    grade.verdict,
                ),
                _ => format!("{FAINT}{direction:5} changes nothing{FAINT:#}"),
            },
        );
    }
    let value = match hint.basis() {
        Basis::Exact => "the mean score still to come with perfect play",
        Basis::Network => "the network's estimate of the score still to come",
        _ => "a rule of thumb for how tidy the board stays, from 0 to 1000",
    };
    let goal = goal.map_or(String::new(), |goal| {
        format!(" {goal}: the engine's chance to make that tile.")
    });
    let odds = hint.odds();
    let rules = [Rules::Classic, Rules::Thirds]
        .into_iter()
        .find(|rules| rules.odds() == odds)
        .map_or(String::new(), |rules| format!(", as under {rules} rules"));
    let key = format!(
        "Value: {value}.{goal} Danger: the exact chance of losing at once. \
         The figures assume new 2s and 4s at odds of {odds}{rules}."
    );
    lines.push(format!("{FAINT}{}{FAINT:#}", explain::paragraph(&key, "")));
    output::line(lines.join("\n"))
}
