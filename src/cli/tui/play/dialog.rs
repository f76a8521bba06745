//! The dialogs over the game.

use anyhow::Result;

use super::new_game::NewGame;
use super::picker::Picker;
use super::scores::Scores;
use crate::cli::term::name::PROGRAM;
use crate::cli::tui::keys::{ACTIONS, Action, Keymap};
use crate::cli::tui::stage::Stage;
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line};
use crate::host::store::{SavedSitting, Storage, TrackedGame};
use crate::{Daily, Direction, Sitting};

pub struct Dialog {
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

impl Dialog {
    pub fn open(opener: Action, saved: &SavedSitting, stage: &Stage) -> Result<Self> {
        let content = match opener {
            // Nobody chose the rules of a daily game.
            Action::New if Daily::of(&saved.sitting().standing()).is_some() => {
                Content::NewGame(NewGame::like(stage.setup))
            }
            Action::New => Content::NewGame(NewGame::like(saved.game().setup())),
            Action::Games => Content::Picker(Picker::new(saved)?),
            Action::Scores => Content::Scores(Scores::new(saved)?),
            _ => Content::Help,
        };
        Ok(Self {
            opener,
            content,
            scroll: 0,
        })
    }

    pub fn is_closed_by(&self, action: Action) -> bool {
        action == Action::Quit || action == self.opener
    }

    /// The game that Enter switches to, in a dialog that chooses one.
    pub fn chosen_game(&self, storage: &Storage) -> Result<Option<TrackedGame>> {
        Ok(match &self.content {
            Content::NewGame(form) => Some(TrackedGame::new(Sitting::new(form.game()?))),
            Content::Picker(picker) => picker.choice().map(|id| storage.load(id)).transpose()?,
            Content::Help | Content::Scores(_) => None,
        })
    }

    pub fn steer(&mut self, direction: Direction, stage: &mut Stage, storage: &mut Storage) {
        let step = match direction {
            Direction::Up | Direction::Left => -1,
            Direction::Down | Direction::Right => 1,
        };
        match (&mut self.content, direction.is_vertical()) {
            (Content::NewGame(form), true) => form.select(step),
            (Content::NewGame(form), false) => form.change(step, stage, storage),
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
            Content::Help => help(&stage.keys).focused_on(focus),
            Content::Scores(scores) => scores.card(stage.window.0).focused_on(focus),
            Content::NewGame(form) => form.card(stage.theme()),
            Content::Picker(picker) => picker.card(),
        }
    }
}

fn help(keys: &Keymap) -> Card {
    let actions = ACTIONS.map(|(action, _, meaning)| (keys.labels(action).join(" "), meaning));
    let mut lines = vec![
        Line::new("Equal tiles that meet join into one.", Tone::Plain),
        Line::new("Undo and any other help rank a game apart.", Tone::Faint),
        Line::default(),
    ];
    lines.extend(Line::key_table(&actions));
    lines.push(Line::default());
    lines.extend(Line::key_table(&[
        (
            format!("{PROGRAM} --daily"),
            "the day's game, the same for all",
        ),
        (format!("{PROGRAM} puzzle"), "the day's puzzle"),
        (format!("{PROGRAM} drill"), "practise where you went wrong"),
    ]));
    Card::new("Help", lines, &[("Esc", "close")])
}
