//! The screens of an endgame's practice: choosing one, and playing it.

use crossterm::event::KeyCode;
use jiff::Timestamp;

use super::keys::Action;
use super::screen::{Exit, Screen};
use super::stage::{Stage, as_game};
use super::theme::Tone;
use super::thinker::{Request, Thought};
use super::view::{self, Card, Line, Scene};
use crate::Language::English;
use crate::coach::{Ending, ExactPercent, Formation, Percent, Practice, PracticeMove};
use crate::host::store::Storage;
use crate::{Direction, Game, Rules};

/// It ends with [`Exit::PlayOn`] if the player has chosen.
pub struct EndingPicker {
    formation: usize,
    goal: usize,
    /// Shows the chosen formation behind the card.
    game: Game,
}

impl EndingPicker {
    pub fn new() -> Option<Self> {
        let game = as_game(
            Formation::ALL[0].endings()[1].board(),
            Rules::Classic.odds(),
        )?;
        Some(Self {
            formation: 0,
            goal: 1,
            game,
        })
    }

    pub fn chosen(&self) -> Ending {
        Formation::ALL[self.formation].endings()[self.goal]
    }
}

impl Screen for EndingPicker {
    fn press(&mut self, stage: &mut Stage, key: KeyCode, action: Option<Action>) -> Option<Exit> {
        match (key, action) {
            (KeyCode::Esc, _) | (_, Some(Action::Quit)) => return Some(Exit::Quit),
            (KeyCode::Enter | KeyCode::Char(' '), _) => return Some(Exit::PlayOn),
            _ => self.swipe(stage, action?.direction()?),
        }
        None
    }

    fn swipe(&mut self, _: &mut Stage, direction: Direction) {
        match direction {
            Direction::Up => self.formation = self.formation.saturating_sub(1),
            Direction::Down => self.formation = (self.formation + 1).min(Formation::ALL.len() - 1),
            Direction::Left => self.goal = self.goal.saturating_sub(1),
            Direction::Right => self.goal = (self.goal + 1).min(2),
        }
        if let Some(game) = as_game(self.chosen().board(), self.game.setup().odds) {
            self.game = game;
        }
    }

    fn hear(&mut self, _: Request, _: Thought) {}

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let chosen = self.chosen();
        let formation = |it: Formation| Line::choice(&it.to_string(), it == chosen.formation());
        let mut lines = Formation::ALL.map(formation).to_vec();
        let goals = chosen
            .formation()
            .endings()
            .map(|it| Line::choice(&format!("{} ", it.goal()), it == chosen));
        lines.extend([
            Line::default(),
            goals
                .iter()
                .fold(Line::new("Goal ", Tone::Plain), Line::join),
            Line::default(),
        ]);
        for row in chosen.board().to_rows().iter().take(3) {
            let cell = |&tile: &u64| {
                if tile == 0 {
                    format!("{:>6}", ".")
                } else {
                    format!("{tile:6}")
                }
            };
            lines.push(Line::new(
                row.iter().map(cell).collect::<String>(),
                Tone::Faint,
            ));
        }
        let card = Card::new("Endgames", lines, &[("Enter", "start"), ("Esc", "quit")]);
        Scene {
            origin: "endgame".to_owned(),
            card: Some(card.focused_on(self.formation)),
            ..stage.scene(&self.game)
        }
    }

    fn request(&self) -> Option<Request> {
        None
    }
}

/// What the screen tells of.
enum Said {
    Task,
    Move(Box<PracticeMove>),
    Hint,
    Other(String),
}

pub struct PracticeScreen<'a> {
    practice: &'a mut Practice,
    storage: &'a mut Storage,
    said: Said,
}

impl<'a> PracticeScreen<'a> {
    pub fn new(practice: &'a mut Practice, storage: &'a mut Storage) -> Self {
        Self {
            practice,
            storage,
            said: Said::Task,
        }
    }
}

impl Screen for PracticeScreen<'_> {
    fn press(&mut self, stage: &mut Stage, key: KeyCode, action: Option<Action>) -> Option<Exit> {
        let is_over = self.practice.advice().is_none();
        let goes_on = is_over && matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        match action {
            _ if key == KeyCode::Esc => return Some(Exit::Quit),
            _ if goes_on || action == Some(Action::New) => {
                stage.finish_animation();
                let begun = self.practice.begin_round(&stage.coach.engines);
                self.said =
                    begun.map_or_else(|error| Said::Other(error.to_string()), |()| Said::Task);
            }
            Some(Action::Quit) => return Some(Exit::Quit),
            Some(Action::Hint) if self.practice.hint().is_some() => self.said = Said::Hint,
            Some(Action::Theme) => stage.shift_theme(1),
            _ => self.swipe(stage, action?.direction()?),
        }
        None
    }

    fn swipe(&mut self, stage: &mut Stage, direction: Direction) {
        if self.practice.advice().is_none() {
            return;
        }
        self.said = match self.practice.play(
            direction,
            Timestamp::now().as_second(),
            &stage.coach.engines,
        ) {
            Ok(Some(made)) => {
                if let Some(turn) = made.turn {
                    stage.animate(made.graded.board(), direction, Some(turn.spawn));
                }
                if let Some(exercise) = &made.exercise {
                    self.storage.keep_exercise(exercise);
                }
                Said::Move(made.into())
            }
            Ok(None) => Said::Other(format!("Nothing moves {direction}.")),
            Err(error) => Said::Other(error.to_string()),
        };
    }

    fn hear(&mut self, _: Request, _: Thought) {}

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let practice = &*self.practice;
        let keys = [
            (Action::New, "new start"),
            (Action::Hint, "hint"),
            (Action::Quit, "quit"),
        ];
        let rate = practice.match_rate().map(|rate| Percent(rate).to_string());
        let mut scene = Scene {
            score: ("Chance", ExactPercent(practice.chance()).to_string()),
            gauge: ("Matched", rate.unwrap_or("-".to_owned())),
            origin: "endgame".to_owned(),
            floating_points: None,
            legend: [stage.keys.movement_legend(), stage.keys.legend(&keys)].concat(),
            status: Some(Line::new(practice.ending().to_string(), Tone::Strong)),
            caption: Some(practice.task(English)),
            trouble: self.storage.trouble(),
            ..stage.scene(practice.game())
        };
        match (&self.said, practice.advice()) {
            (Said::Other(text), _) => scene.caption = Some(text.clone()),
            (said, None) => {
                scene.status =
                    Some(Line::new("Enter", Tone::Accent).then(" sets a new start.", Tone::Plain));
                let task = practice.task(English);
                scene.caption = Some(match said {
                    // The player needs to know whether it was an error or bad luck.
                    Said::Move(made) if practice.chance() == 0.0 => {
                        format!("{task} {}", made.account(English))
                    }
                    _ => format!("{task} {practice}"),
                });
            }
            (Said::Task, _) => scene.marked = practice.locked_cells(),
            (Said::Hint, Some(advice)) => {
                scene.arrow = advice.direction();
                let best = scene.arrow.map(view::arrow).unwrap_or_default();
                scene.status = Some(Line::new("Hint: ", Tone::Plain).then(best, Tone::Accent));
                scene.caption = Some(format!("Chances: {}.", advice.chances(English)));
            }
            (Said::Move(made), _) if made.turn.is_none() => {
                scene.status = Some(Line::new("Try another move.", Tone::Alert));
                (scene.caption, scene.marked) =
                    (Some(made.verdict(English)), practice.locked_cells());
            }
            (Said::Move(made), _) => {
                scene.caption = Some(made.account(English));
                if made.exercise.is_some() {
                    scene.status = Some(Line::new("Kept for the drills.", Tone::Alert));
                }
            }
        }
        scene
    }

    fn request(&self) -> Option<Request> {
        None
    }
}
