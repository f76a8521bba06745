//! The screen of the daily puzzle, and of its solution.

use crossterm::event::KeyCode;

use super::keys::Action;
use super::screen::{Exit, Screen};
use super::stage::{Stage, as_game};
use super::theme::Tone;
use super::thinker::{Request, Thought};
use super::view::{self, Line, Scene};
use crate::Language::English;
use crate::host::store::SavedPuzzle;
use crate::solve::{Outcome, PuzzleSitting, SolutionStep};
use crate::{Board, Direction, Game, Rules};

pub struct PuzzleScreen<'a> {
    saved: &'a mut SavedPuzzle,
    /// The board shown.
    game: Game,
    /// The solution while it is shown, and which of its boards.
    solution: Option<(Vec<SolutionStep>, usize)>,
    /// Whether the last key asked for the solution, which a second such key confirms.
    is_giving_up: bool,
}

fn drawn(board: Board) -> Game {
    as_game(board, Rules::Classic.odds()).expect("a puzzle's board is one that a game may have")
}

impl<'a> PuzzleScreen<'a> {
    pub fn new(saved: &'a mut SavedPuzzle) -> Self {
        Self {
            game: drawn(saved.sitting().board()),
            saved,
            solution: None,
            is_giving_up: false,
        }
    }

    /// Shows the next board of the solution, or the one before. After the last comes the first.
    fn step(&mut self, stage: &mut Stage, step: isize) {
        let (steps, at) = match self.solution.take() {
            Some((steps, at)) => {
                if let Some(direction) = steps[at].direction.filter(|_| step == 1) {
                    stage.animate(&steps[at].board, direction, None);
                }
                let next = at.saturating_add_signed(step) % steps.len();
                (steps, next)
            }
            None => match self.saved.sitting().solution(English) {
                Some(steps) => (steps, 0),
                None => return,
            },
        };
        self.game = drawn(steps[at].board.clone());
        self.solution = Some((steps, at));
    }

    /// The moves of this try, with those known to be right lit up.
    fn moves_line(&self) -> Line {
        let sitting = self.saved.sitting();
        (0..sitting.puzzle().moves()).fold(Line::default(), |line, index| {
            match sitting.moves().get(index) {
                Some(&made) if index < sitting.known_moves() => {
                    line.then(format!("[{}]", view::glyph(made)), Tone::Accent)
                }
                Some(&made) => line.then(format!(" {} ", view::glyph(made)), Tone::Strong),
                None => line.then(" _ ", Tone::Faint),
            }
        })
    }
}

impl Screen for PuzzleScreen<'_> {
    fn press(&mut self, stage: &mut Stage, key: KeyCode, action: Option<Action>) -> Option<Exit> {
        let was_giving_up = std::mem::take(&mut self.is_giving_up);
        let has_ended = self.saved.sitting().outcome().is_some();
        match (key, action) {
            (KeyCode::Esc, _) if was_giving_up => {}
            (KeyCode::Esc, _) | (_, Some(Action::Quit)) => return Some(Exit::Quit),
            (_, Some(Action::Theme)) => stage.shift_theme(1),
            (KeyCode::Enter | KeyCode::Char(' '), _) | (_, Some(Action::Hint)) if has_ended => {
                self.step(stage, 1)
            }
            (KeyCode::Enter, _) => {
                self.saved.try_again();
                self.game = drawn(self.saved.sitting().board());
            }
            (_, Some(Action::Hint)) if was_giving_up => {
                self.saved.give_up();
                self.step(stage, 1);
            }
            (_, Some(Action::Hint)) => self.is_giving_up = true,
            _ => self.swipe(stage, action?.direction()?),
        }
        None
    }

    fn swipe(&mut self, stage: &mut Stage, direction: Direction) {
        match (&self.solution, direction) {
            (Some(_), Direction::Left | Direction::Up) => self.step(stage, -1),
            (Some(_), _) => self.step(stage, 1),
            (None, _) if self.saved.play(direction) => {
                stage.animate(self.game.board(), direction, None);
                self.game = drawn(self.saved.sitting().board());
            }
            (None, _) => {}
        }
    }

    fn hear(&mut self, _: Request, _: Thought) {}

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let sitting = self.saved.sitting();
        let puzzle = sitting.puzzle();
        let enter = |meaning| vec![("Enter".to_owned(), meaning)];
        let mut scene = Scene {
            score: ("Make", format!("{} in {}", puzzle.goal(), puzzle.moves())),
            gauge: (
                "Try",
                format!("{}/{}", sitting.try_number(), PuzzleSitting::TRIES),
            ),
            title: "daily puzzle".to_owned(),
            origin: puzzle.day().to_string(),
            floating_points: None,
            status: Some(self.moves_line()),
            caption: Some(format!("{puzzle}. {sitting}")),
            trouble: self.saved.storage.trouble(),
            ..stage.scene(&self.game)
        };
        if let Some((steps, at)) = &self.solution {
            let step = &steps[*at];
            let heading = step
                .direction
                .map_or("The solution".to_owned(), |direction| {
                    format!(
                        "Move {} of {}: {}",
                        at,
                        puzzle.moves(),
                        view::arrow(direction)
                    )
                });
            scene.status = Some(Line::new(heading, Tone::Strong));
            (scene.arrow, scene.marked) = (step.direction, step.pieces.clone());
            scene.caption = Some(step.text.clone());
            scene.legend = vec![("← →".to_owned(), "step")];
        } else if let Some(outcome) = sitting.outcome() {
            let next = match outcome {
                Outcome::Solved => "Enter explains it",
                Outcome::Failed => "Enter shows the solution",
            };
            scene.caption = Some(format!("{sitting} {next}. Quit for a result to share."));
            scene.legend = enter("solution");
        } else {
            if self.is_giving_up {
                let warning = "The solution ends this puzzle as unsolved. Press the same key again to see it.";
                scene.caption = Some(warning.to_owned());
            } else if sitting.is_out_of_moves() {
                scene.caption = Some(format!("{sitting} Enter starts the next try."));
            }
            let give_up = stage.keys.legend(&[(Action::Hint, "give up")]);
            scene.legend = [stage.keys.movement_legend(), enter("retry"), give_up].concat();
        }
        scene
            .legend
            .extend(stage.keys.legend(&[(Action::Quit, "quit")]));
        scene
    }

    fn request(&self) -> Option<Request> {
        None
    }
}
