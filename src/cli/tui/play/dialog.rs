//! The dialogs over the game. Movement keys move within one; only Enter confirms.

use anyhow::Result;
use crossterm::event::KeyCode;

use super::help;
use super::new_game::NewGame;
use super::picker::Picker;
use super::scores::Scores;
use crate::Direction;
use crate::cli::play_run::PlayRun;
use crate::cli::tui::keys::Action;
use crate::cli::tui::stage::Stage;
use crate::cli::tui::view::Card;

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
    /// Closed, with another current game.
    Switched,
}

impl Dialog {
    pub fn open(opener: Action, run: &PlayRun) -> Result<Self> {
        let content = match opener {
            Action::New => Content::NewGame(NewGame::like(run.saved.game().setup())),
            Action::Games => Content::Picker(Picker::new(run)?),
            Action::Scores => Content::Scores(Scores::new(run)?),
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
        run: &mut PlayRun,
    ) -> Result<Reply> {
        if key == KeyCode::Enter {
            return match &self.content {
                Content::NewGame(form) => form.start(run).map(|()| Reply::Switched),
                Content::Picker(picker) => match picker.resume(run)? {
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
            self.steer(direction, stage, run);
        }
        Ok(Reply::Stay)
    }

    fn steer(&mut self, direction: Direction, stage: &mut Stage, run: &mut PlayRun) {
        let step = if matches!(direction, Direction::Up | Direction::Left) {
            -1
        } else {
            1
        };
        match (&mut self.content, direction.is_vertical()) {
            (Content::NewGame(form), true) => form.select(step),
            (Content::NewGame(form), false) => form.change(step, stage, run),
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
