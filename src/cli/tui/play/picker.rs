use anyhow::Result;

use crate::cli::term::output::grouped;
use crate::cli::term::scoreboard;
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line};
use crate::host::store::{GameId, SavedSitting};

/// The list of unfinished games.
pub struct Picker {
    choices: Vec<GameId>,
    /// A heading, then a line for each choice.
    table: Vec<String>,
    damage: Option<String>,
    selected: usize,
}

impl Picker {
    pub fn new(saved: &SavedSitting) -> Result<Self> {
        let mut choices = Vec::new();
        let mut rows = vec![["ID", "Score", "Tile", "Moves", "Played", "Game"].map(String::from)];
        let (listings, current) = (saved.storage.listings()?, saved.id());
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
        Ok(Self {
            choices,
            table: scoreboard::aligned(&rows),
            damage: listings.damage(),
            selected: 0,
        })
    }

    pub fn select(&mut self, step: isize) {
        let last = self.choices.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(step).min(last);
    }

    pub fn choice(&self) -> Option<GameId> {
        self.choices.get(self.selected).copied()
    }

    pub fn card(&self) -> Card {
        const TITLE: &str = "Unfinished games";
        let note = |damage| Line::new(format!("Note: {damage}."), Tone::Alert);
        let mut lines: Vec<Line> = self.damage.iter().map(note).collect();
        let focus = lines.len() + 1 + self.selected;
        if self.choices.is_empty() {
            lines.push(Line::new("There is no other unfinished game.", Tone::Plain));
            return Card::new(TITLE, lines, &[("Esc", "close")]).focused_on(focus);
        }
        lines.push(Line::new(format!("  {}", self.table[0]), Tone::Faint));
        for (index, row) in self.table[1..].iter().enumerate() {
            lines.push(Line::choice(row, index == self.selected));
        }
        Card::new(TITLE, lines, &[("Enter", "resume"), ("Esc", "close")]).focused_on(focus)
    }
}
