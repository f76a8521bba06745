use anyhow::Result;

use crate::cli::input::flags::random_seed;
use crate::cli::play_run::PlayRun;
use crate::cli::tui::last_theme;
use crate::cli::tui::stage::Stage;
use crate::cli::tui::theme::{Theme, Tone};
use crate::cli::tui::view::{Card, Line, legend_line};
use crate::host::store::TrackedGame;
use crate::{Game, Rules, Setup, Sitting, Size, Tile};

#[derive(Debug, Clone, Copy)]
enum FormField {
    Size,
    Columns,
    Rules,
    Target,
    Theme,
}

const FIELDS: [FormField; 5] = [
    FormField::Size,
    FormField::Columns,
    FormField::Rules,
    FormField::Target,
    FormField::Theme,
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

    pub fn change(&mut self, step: isize, stage: &mut Stage, run: &mut PlayRun) {
        let setup = &mut self.setup;
        let stepped = |side: usize| {
            side.saturating_add_signed(step)
                .clamp(*Setup::SIDES.start(), *Setup::SIDES.end())
        };
        let (rows, cols) = (setup.size.rows(), setup.size.cols());
        match FIELDS[self.selected] {
            FormField::Size => {
                setup.size = Size::new(stepped(rows), stepped(rows)).unwrap_or(setup.size)
            }
            FormField::Columns => setup.size = Size::new(rows, stepped(cols)).unwrap_or(setup.size),
            FormField::Rules => {
                let is_thirds = setup.rules == Rules::Thirds;
                setup.rules = if is_thirds {
                    Rules::Classic
                } else {
                    Rules::Thirds
                };
                setup.odds = setup.rules.odds();
            }
            FormField::Target => {
                let value = setup.target.value();
                let value = if step < 0 { value / 2 } else { value * 2 };
                setup.target = Tile::new(value.max(8)).unwrap_or(setup.target);
            }
            FormField::Theme => last_theme::shift(stage, &mut run.saved.storage, step),
        }
    }

    pub fn start(&self, run: &mut PlayRun) -> Result<()> {
        run.switch_to(TrackedGame::new(Sitting::new(Game::new(
            self.setup,
            random_seed()?,
        )?)));
        Ok(())
    }

    pub fn card(&self, theme: Theme) -> Card {
        let setup = self.setup;
        let line = |(index, field): (usize, FormField)| {
            let value = match field {
                FormField::Size => setup.size.to_string(),
                FormField::Columns => setup.size.cols().to_string(),
                FormField::Rules => format!("{} {}", setup.rules, setup.odds),
                FormField::Target => setup.target.to_string(),
                FormField::Theme => theme.to_string(),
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
            Line::new("The current game is kept.", Tone::Faint),
        ]);
        Card {
            title: "New game".to_owned(),
            lines,
            focus: self.selected,
            footer: legend_line(&[("Enter", "start"), ("Esc", "cancel")]),
        }
    }
}
