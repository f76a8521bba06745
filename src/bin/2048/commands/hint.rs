use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use tilt2048::ai::{Engine, Hint};
use tilt2048::{Direction, Odds, Rules, Setup};

use super::Status;
use crate::coach::EngineFlags;
use crate::flags::RulesFlags;
use crate::input;
use crate::output::{self, FAINT, GOOD};

/// The best move on a board, and the value of each move
#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 hint board.txt --rules classic
  echo '[[2,0,0,0],[0,0,0,0],[4,2,0,0],[64,32,8,8]]' | 2048 hint --json")]
pub struct Args {
    /// Files of boards [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    engine: EngineFlags,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let new_engine = args.engine.load()?;
    let mut current: Option<(Odds, Engine)> = None;
    for entry in input::boards(&args.files) {
        let entry = entry?;
        let implied = if entry.web_original {
            Rules::Classic
        } else {
            Rules::default()
        };
        let odds = args.rules.setup(Setup::new(implied)).odds;
        args.engine.note_unused_network(entry.board.size());
        current.take_if(|(engine_odds, _)| *engine_odds != odds);
        let (_, engine) = current.get_or_insert_with(|| (odds, new_engine(odds)));
        show(&engine.hint(&entry.board), args.json)?;
    }
    Ok(Status::Done)
}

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

pub fn show(hint: &Hint, json: bool) -> Result<()> {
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
