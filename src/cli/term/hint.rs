//! A hint as `hint` and line mode print it.

use anyhow::Result;

use crate::ai::{Basis, Hint};
use crate::cli::term::output::{self, FAINT, GOOD, paragraph, styled};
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
    let goal = hint.chance(best).map(|_| hint.goal());
    let heading = goal.map_or(String::new(), |goal| format!(" {goal:>5}"));
    lines.push(styled(FAINT, format!("{:>15}{heading} danger", "value")));
    for direction in Direction::ALL {
        let idle = || styled(FAINT, format!("{direction:5} changes nothing"));
        lines.push(row(hint, direction).unwrap_or_else(idle));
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
    let rules = Rules::ALL.into_iter().find(|rules| rules.odds() == odds);
    let rules = rules.map_or(String::new(), |rules| format!(", as under {rules} rules"));
    let key = format!(
        "Value: {value}.{goal} Danger: the exact chance of losing at once. \
         The figures assume new 2s and 4s at odds of {odds}{rules}."
    );
    lines.push(styled(FAINT, paragraph(&key)));
    output::line(lines.join("\n"))
}

/// The figures for a move, unless it changes nothing.
fn row(hint: &Hint, direction: Direction) -> Option<String> {
    let (value, verdict) = (hint.value(direction)?, hint.grade(direction)?.verdict);
    let danger = Percent(hint.danger(direction)?);
    let mut row = format!("{direction:5} {value:9.1}");
    if let Some(chance) = hint.chance(direction) {
        row += &format!(" {:>5}", Percent(chance));
    }
    Some(format!("{row} {danger:>6}  {verdict}"))
}
