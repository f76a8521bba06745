//! The dialogs over the game. Movement keys move within one; only Enter confirms.

use anyhow::Result;
use crossterm::event::KeyCode;

use super::help;
use super::new_game::NewGame;
use super::picker::Picker;
use super::scores::Scores;
use crate::Direction;
use crate::cli::tui::keys::Action;
use crate::cli::tui::stage::Stage;
use crate::cli::tui::view::Card;
use crate::host::store::SavedSitting;

pub struct Dialog {
    /// Its key closes the dialog again.
    opener: Action,
    content: Content,
    /// Lines scrolled past, in the dialogs that are only read.
    scroll: usize,
}

enum Content {
    Help,
    NewGame(NewGame),
    Picker(Picker),
    Scores(Scores),
}

pub enum Reply {
    Stay,
    Close,
    /// Closed, with another game in hand.
    Switched,
}

impl Dialog {
    pub fn open(opener: Action, sitting: &SavedSitting) -> Result<Self> {
        let content = match opener {
            Action::New => Content::NewGame(NewGame::like(sitting.game().setup())),
            Action::Games => Content::Picker(Picker::new(sitting)?),
            Action::Scores => Content::Scores(Scores::new(sitting)?),
            _ => Content::Help,
        };
        Ok(Self {
            opener,
            content,
            scroll: 0,
        })
    }

    pub fn press(
        &mut self,
        key: KeyCode,
        action: Option<Action>,
        stage: &mut Stage,
        sitting: &mut SavedSitting,
    ) -> Result<Reply> {
        if key == KeyCode::Enter {
            return match &self.content {
                Content::NewGame(form) => form.start(sitting).map(|()| Reply::Switched),
                Content::Picker(picker) => match picker.resume(sitting)? {
                    true => Ok(Reply::Switched),
                    false => Ok(Reply::Close),
                },
                Content::Help | Content::Scores(_) => Ok(Reply::Close),
            };
        }
        if key == KeyCode::Esc || action == Some(Action::Quit) || action == Some(self.opener) {
            return Ok(Reply::Close);
        }
        if let Some(direction) = action.and_then(Action::direction) {
            self.steer(direction, stage, sitting);
        }
        Ok(Reply::Stay)
    }

    fn steer(&mut self, direction: Direction, stage: &mut Stage, sitting: &mut SavedSitting) {
        let step = if matches!(direction, Direction::Up | Direction::Left) {
            -1
        } else {
            1
        };
        match (&mut self.content, direction.is_vertical()) {
            (Content::NewGame(form), true) => form.select(step),
            (Content::NewGame(form), false) => form.change(step, stage, sitting),
            (Content::Picker(picker), true) => picker.select(step),
            (Content::Picker(picker), false) => picker.select(10 * step),
            (Content::Scores(scores), false) => {
                scores.turn_page(step);
                self.scroll = 0;
            }
            (Content::Help, false) => {}
            (Content::Help | Content::Scores(_), true) => {
                self.scroll = self.card(stage).scrolled(self.scroll, step, stage.window.1);
            }
        }
    }

    pub fn card(&self, stage: &Stage) -> Card {
        let focus = self.scroll + Card::capacity(stage.window.1) - 1;
        match &self.content {
            Content::Help => Card {
                focus,
                ..help::card(&stage.keys)
            },
            Content::Scores(scores) => Card {
                focus,
                ..scores.card(stage.window.0)
            },
            Content::NewGame(form) => form.card(stage.theme()),
            Content::Picker(picker) => picker.card(),
        }
    }
}
