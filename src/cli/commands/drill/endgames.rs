//! `drill --endgames`.

use anyhow::{Context, Result};

use crate::Rules;
use crate::cli::lines::{self, Format};
use crate::cli::term::output;
use crate::cli::tui::{self, Settings};
use crate::coach::{Coach, Ending, Formation, Practice};
use crate::host::folders;
use crate::host::store::Storage;

#[derive(clap::Args)]
pub struct EndgameFlags {
    /// Practise an endgame of 4x4 against its exact table
    #[arg(long, conflicts_with_all = ["records", "count", "effort", "depth", "net", "book"])]
    pub endgames: bool,
    /// With --endgames: block8, snake8, block7 or block6 [default: ask, or else block8]
    #[arg(long, value_name = "NAME", value_parser = formation, requires = "endgames")]
    formation: Option<Formation>,
    /// With --endgames: twice the smallest locked tile, such as 256 [default: the middle of the three goals]
    #[arg(long, value_name = "TILE", requires = "endgames")]
    goal: Option<u64>,
    /// With --endgames: classic or thirds [default: classic]
    #[arg(long, requires = "endgames")]
    rules: Option<Rules>,
}

fn formation(name: &str) -> Result<Formation, String> {
    let names = Formation::ALL.map(Formation::name).join(", ");
    Formation::from_name(name).ok_or(format!("expected one of {names}"))
}

impl EndgameFlags {
    fn ending(&self) -> Result<Ending> {
        let formation = self.formation.unwrap_or(Formation::ALL[0]);
        let Some(goal) = self.goal else {
            return Ok(formation.endings()[1]);
        };
        let [a, b, c] = formation.endings().map(Ending::goal);
        let name = formation.name();
        Ending::new(formation, goal)
            .with_context(|| format!("the goal of {name} is {a}, {b} or {c}, so not {goal}"))
    }

    /// With no `screen`, it is played a line at a time in this `format`.
    pub fn run(
        &self,
        seed: u64,
        screen: Option<Settings>,
        format: Format,
        coach: Coach,
    ) -> Result<()> {
        let ending = match &screen {
            Some(settings) if self.formation.is_none() && self.goal.is_none() => {
                tui::pick_ending(settings.clone())?
            }
            _ => Some(self.ending()?),
        };
        let Some(ending) = ending else {
            return Ok(());
        };
        let rules = self.rules.unwrap_or(Rules::ASSUMED);
        let mut practice = Practice::new(ending, rules, seed, &coach.engines)?;
        let mut storage = Storage::open(folders::database());
        let played = match screen {
            Some(settings) => tui::practice(&mut practice, &mut storage, settings, coach),
            None => lines::practice(&mut practice, &mut storage, format, &coach.engines),
        };
        storage
            .finish("your progress")
            .into_iter()
            .for_each(output::note);
        played?;
        output::line(output::paragraph(&practice.to_string()))
    }
}
