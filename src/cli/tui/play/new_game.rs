use anyhow::Result;

use crate::cli::input::flags::random_seed;
use crate::cli::tui::stage::Stage;
use crate::cli::tui::theme::{Theme, Tone};
use crate::cli::tui::view::{Card, Line};
use crate::host::store::Storage;
use crate::{Game, Rules, Setup, Size, Tile};

#[derive(Debug, Clone, Copy)]
enum Field {
    Size,
    Columns,
    Rules,
    Target,
    Theme,
}

const FIELDS: [Field; 5] = [
    Field::Size,
    Field::Columns,
    Field::Rules,
    Field::Target,
    Field::Theme,
];

/// The form for a new game.
pub struct NewGame {
    setup: Setup,
    selected: usize,
}

impl NewGame {
    pub fn like(setup: Setup) -> Self {
        Self { setup, selected: 0 }
    }

    pub fn select(&mut self, step: isize) {
        self.selected = (self.selected as isize + step).rem_euclid(FIELDS.len() as isize) as usize;
    }

    pub fn change(&mut self, step: isize, stage: &mut Stage, storage: &mut Storage) {
        let setup = &mut self.setup;
        let (least, most) = Setup::SIDES.into_inner();
        let stepped = |side: usize| side.saturating_add_signed(step).clamp(least, most);
        let (rows, cols) = (setup.size.rows(), setup.size.cols());
        let sized = |rows, cols| Size::new(rows, cols).unwrap_or(setup.size);
        match FIELDS[self.selected] {
            Field::Size => setup.size = sized(stepped(rows), stepped(rows)),
            Field::Columns => setup.size = sized(rows, stepped(cols)),
            Field::Rules => {
                setup.rules = match setup.rules {
                    Rules::Thirds => Rules::Classic,
                    _ => Rules::Thirds,
                };
                setup.odds = setup.rules.odds();
            }
            Field::Target => {
                let value = setup.target.value();
                let value = if step < 0 { value / 2 } else { value * 2 };
                setup.target = Tile::new(value.max(8)).unwrap_or(setup.target);
            }
            Field::Theme => stage.shift_and_keep_theme(step, storage),
        }
    }

    pub fn game(&self) -> Result<Game> {
        Ok(Game::new(self.setup, random_seed()?)?)
    }

    pub fn card(&self, theme: Theme) -> Card {
        let setup = self.setup;
        let line = |(index, field): (usize, Field)| {
            let value = match field {
                Field::Size => setup.size.to_string(),
                Field::Columns => setup.size.cols().to_string(),
                Field::Rules => format!("{} {}", setup.rules, setup.odds),
                Field::Target => setup.target.to_string(),
                Field::Theme => theme.to_string(),
            };
            let name = format!("{:9}", format!("{field:?}"));
            if index == self.selected {
                Line::new(name, Tone::Strong).then(format!("‹ {value:^15} ›"), Tone::Accent)
            } else {
                Line::new(name, Tone::Faint).then(format!("  {value:^15}"), Tone::Plain)
            }
        };
        let mut lines: Vec<Line> = FIELDS.into_iter().enumerate().map(line).collect();
        lines.push(Line::default());
        lines.push(Line::new("The current game is kept.", Tone::Faint));
        let keys = [("Enter", "start"), ("Esc", "cancel")];
        Card::new("New game", lines, &keys).focused_on(self.selected)
    }
}
