//! A hint as `hint` and line mode print it.

use anyhow::Result;

use crate::Language::English;
use crate::ai::Basis;
use crate::cli::term::output::{self, FAINT, GOOD, paragraph, styled};
use crate::coach::{Advice, ExactPercent, Percent, View};
use crate::{Direction, Rules};

pub fn show_hint(advice: &Advice, json: bool) -> Result<()> {
    if json {
        return output::json(advice);
    }
    let hint = advice.hint();
    let Some(best) = advice.direction() else {
        return output::line("No move changes this board: it is stuck.");
    };
    let mut lines = vec![
        format!("Best move: {GOOD}{best}{GOOD:#}"),
        paragraph(&advice.why(English)),
    ];
    let goal = hint.chance(best).map(|_| hint.goal());
    let heading = match (hint.locked(), goal) {
        (Some(_), _) => format!("{:>15}", "chance"),
        (_, Some(goal)) => format!("{:>15} {goal:>5}", "value"),
        _ => format!("{:>15}", "value"),
    };
    lines.push(styled(FAINT, heading + " danger"));
    for direction in Direction::ALL {
        let idle = || styled(FAINT, format!("{direction:5} changes nothing"));
        lines.push(row(advice, direction).unwrap_or_else(idle));
    }
    let value = match hint.basis() {
        Basis::Exact => "the mean score still to come with perfect play",
        Basis::Room => "the network's rating of how roomy the board stays, from 0 to 1000",
        Basis::Network => "the network's estimate of the score still to come",
        _ => "a rule of thumb for how tidy the board stays, from 0 to 1000",
    };
    let goal = goal.map_or(String::new(), |goal| {
        format!(" {goal}: the engine's chance to make that tile.")
    });
    let figures = match hint.locked() {
        Some(tile) => format!(
            "Chance: that perfect play merges the {tile} with a second one, while it and all larger tiles stay where they are."
        ),
        None => format!("Value: {value}.{goal}"),
    };
    let odds = hint.odds();
    let rules = Rules::ALL.into_iter().find(|rules| rules.odds() == odds);
    let rules = rules.map_or(String::new(), |rules| format!(", as under {rules} rules"));
    let grades = match advice.view() {
        View::Person => " A grade also counts the habits that keep a person safe.",
        View::Engine => "",
    };
    let key = format!(
        "{figures} Danger: the exact chance of losing at once. \
         The figures assume new 2s and 4s at odds of {odds}{rules}.{grades}"
    );
    lines.push(styled(FAINT, paragraph(&key)));
    output::line(lines.join("\n"))
}

/// The figures for a move, unless it changes nothing.
fn row(advice: &Advice, direction: Direction) -> Option<String> {
    let hint = advice.hint();
    let value = hint.value(direction)?;
    let danger = Percent(hint.danger(direction)?);
    let mut row = match (hint.locked(), hint.chance(direction)) {
        (Some(_), _) => format!("{direction:5} {:>9}", ExactPercent(value)),
        (_, Some(chance)) => format!("{direction:5} {value:9.1} {:>5}", Percent(chance)),
        _ => format!("{direction:5} {value:9.1}"),
    };
    row += &format!(" {danger:>6}");
    if let Some(grade) = advice.grade(direction) {
        row += &format!("  {grade}");
    }
    if hint.best() == Some(direction) && advice.direction() != Some(direction) {
        row += " (the engine's own move)";
    }
    Some(row)
}
