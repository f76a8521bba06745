use anyhow::Result;

use crate::cli::play_run::PlayRun;
use crate::cli::term::output::grouped;
use crate::cli::term::scoreboard;
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line, legend_line};
use crate::host::store::GameId;

/// The list of unfinished games.
pub struct Picker {
    choices: Vec<GameId>,
    /// A heading, then a line for each choice.
    table: Vec<String>,
    damage: Option<String>,
    selected: usize,
}

impl Picker {
    pub fn new(run: &PlayRun) -> Result<Self> {
        let mut choices = Vec::new();
        let mut rows = vec![["ID", "Score", "Tile", "Moves", "Played", "Game"].map(String::from)];
        let (listings, current) = (run.saved.storage.listings()?, run.saved.id());
        for (listing, game) in &listings.sound {
            if !game.over && Some(listing.id) != current {
                choices.push(listing.id);
                rows.push([
                    listing.id.to_string(),
                    grouped(game.score),
                    game.max_tile.to_string(),
                    grouped(game.turns as u64),
                    listing.date(),
                    scoreboard::title(game.setup),
                ]);
            }
        }
        let table = scoreboard::aligned(&rows);
        Ok(Self {
            choices,
            table,
            damage: listings.damage(),
            selected: 0,
        })
    }

    pub fn select(&mut self, step: isize) {
        let last = self.choices.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(step).min(last);
    }

    /// Returns whether there was a game to resume.
    pub fn resume(&self, run: &mut PlayRun) -> Result<bool> {
        let Some(&id) = self.choices.get(self.selected) else {
            return Ok(false);
        };
        run.switch_to(run.saved.storage.load(id)?);
        Ok(true)
    }

    pub fn card(&self) -> Card {
        let focus = self.selected + 1;
        let line = |(index, text): (usize, &String)| match index {
            0 => Line::new(format!("  {text}"), Tone::Faint),
            _ if index == focus => Line::new(format!("› {text}"), Tone::Accent),
            _ => Line::new(format!("  {text}"), Tone::Plain),
        };
        let keys = [("Enter", "resume"), ("Esc", "close")];
        let (mut lines, keys) = match self.choices.is_empty() {
            true => (
                vec![Line::new("There is no other unfinished game.", Tone::Plain)],
                &keys[1..],
            ),
            false => (self.table.iter().enumerate().map(line).collect(), &keys[..]),
        };
        if let Some(damage) = &self.damage {
            lines.insert(0, Line::new(format!("Note: {damage}."), Tone::Alert));
        }
        Card {
            title: "Unfinished games".to_owned(),
            lines,
            focus: focus + usize::from(self.damage.is_some()),
            footer: legend_line(keys),
        }
    }
}
