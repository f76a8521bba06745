use anyhow::Result;

use crate::store::{GameId, SavedSitting, scoreboard};
use crate::term::output::grouped;
use crate::tui::theme::Tone;
use crate::tui::view::{Card, Line, legend_line};

#[derive(Clone, Copy)]
enum Choice {
    Stored(GameId),
    /// An index into [`SavedSitting::unsaved`].
    Unsaved(usize),
}

/// The list of unfinished games.
pub struct Picker {
    choices: Vec<Choice>,
    /// A heading, then a line for each choice.
    table: Vec<String>,
    damage: Option<String>,
    selected: usize,
}

impl Picker {
    pub fn new(sitting: &SavedSitting) -> Result<Self> {
        let mut choices = Vec::new();
        let mut rows = vec![["ID", "Score", "Tile", "Moves", "Played", "Game"].map(String::from)];
        let mut add = |choice, id: String, [score, tile, turns]: [u64; 3], date, setup| {
            choices.push(choice);
            let title = scoreboard::title(setup);
            rows.push([
                id,
                grouped(score),
                tile.to_string(),
                grouped(turns),
                date,
                title,
            ]);
        };
        for (index, tracked) in sitting.unsaved().iter().enumerate().rev() {
            let game = tracked.sitting.game();
            let tile = game.board().max_value();
            let figures = [game.score(), tile, game.turns() as u64];
            add(
                Choice::Unsaved(index),
                "-".into(),
                figures,
                "not saved".into(),
                game.setup(),
            );
        }
        let listings = sitting.listings()?;
        for (listing, game) in &listings.sound {
            if !game.over && Some(listing.id) != sitting.id() {
                let figures = [game.score, game.max_tile, game.turns as u64];
                add(
                    Choice::Stored(listing.id),
                    listing.id.to_string(),
                    figures,
                    listing.date(),
                    game.setup,
                );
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

    /// Returns whether there was a game to take in hand.
    pub fn resume(&self, sitting: &mut SavedSitting) -> Result<bool> {
        match self.choices.get(self.selected) {
            Some(&Choice::Stored(id)) => sitting.resume(id)?,
            Some(&Choice::Unsaved(index)) => sitting.resume_unsaved(index),
            None => return Ok(false),
        }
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
