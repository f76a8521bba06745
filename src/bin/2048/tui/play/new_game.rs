use anyhow::Result;
use tilt2048::{Game, Rules, Setup, Size, Tile};

use super::dialog::shift_theme;
use crate::flags::random_seed;
use crate::session::{Held, Session};
use crate::tui::stage::Stage;
use crate::tui::theme::{Theme, Tone};
use crate::tui::view::{Card, Line, legend_line};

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

    pub fn change(&mut self, step: isize, stage: &mut Stage, session: &mut Session) {
        let setup = &mut self.setup;
        let stepped = |side: usize| {
            side.saturating_add_signed(step)
                .clamp(*Setup::SIDES.start(), *Setup::SIDES.end())
        };
        let (rows, cols) = (setup.size.rows(), setup.size.cols());
        match FIELDS[self.selected] {
            Field::Size => {
                setup.size = Size::new(stepped(rows), stepped(rows)).unwrap_or(setup.size)
            }
            Field::Columns => setup.size = Size::new(rows, stepped(cols)).unwrap_or(setup.size),
            Field::Rules => {
                let is_thirds = setup.rules == Rules::Thirds;
                setup.rules = if is_thirds {
                    Rules::Classic
                } else {
                    Rules::Thirds
                };
                setup.odds = setup.rules.odds();
            }
            Field::Target => {
                let value = setup.target.value();
                let value = if step < 0 { value / 2 } else { value * 2 };
                setup.target = Tile::new(value.max(8)).unwrap_or(setup.target);
            }
            Field::Theme => shift_theme(stage, session, step),
        }
    }

    pub fn start(&self, session: &mut Session) -> Result<()> {
        session.switch_to(Held::new(Game::new(self.setup, random_seed()?)?));
        Ok(())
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
            match index == self.selected {
                true => {
                    Line::new(name, Tone::Strong).then(format!("‹ {value:^15} ›"), Tone::Accent)
                }
                false => Line::new(name, Tone::Faint).then(format!("  {value:^15}"), Tone::Plain),
            }
        };
        let mut lines: Vec<Line> = FIELDS.into_iter().enumerate().map(line).collect();
        lines.extend([
            Line::default(),
            Line::new("The game in hand is kept.", Tone::Faint),
        ]);
        Card {
            title: "New game".to_owned(),
            lines,
            focus: self.selected,
            footer: legend_line(&[("Enter", "start"), ("Esc", "cancel")]),
        }
    }
}
