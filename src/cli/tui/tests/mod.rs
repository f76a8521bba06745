//! The screens without a terminal: events in, frames out.

mod drilling;
mod endgames;
mod learning;
mod looks;
mod playing;
mod replaying;

use std::ops::ControlFlow::Continue;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use tempfile::TempDir;

use super::screen::Screen;
use super::stage::Stage;
use super::theme::ColourDepth;
use super::thinker::{Request, Thought};
use super::*;
use crate::ai::Engine;
use crate::cli::play_run::PlayRun;
use crate::coach::{Advice, Review, View};
use crate::{Board, Game, Setup};

struct Rig<S> {
    screen: S,
    stage: Stage,
    home: TempDir,
}

fn thought_on(request: &Request) -> Thought {
    let engine = &mut Engine::new(Setup::default().odds);
    match request.clone() {
        Request::Hint(board, _) => {
            let hint = engine.hint(&board);
            Thought::Hint(Advice::new(board, hint, View::Person).into())
        }
        Request::Grade(played) => {
            Thought::Grade(played.grade(engine, || Continue(())).unwrap().into())
        }
        Request::Review(game) => Thought::Review(Review::new(&game, engine).unwrap()),
    }
}

fn game_from(rows: &[impl AsRef<[u64]>]) -> Game {
    Game::from_board(Setup::default(), 7, Board::from_rows(rows).unwrap(), 0).unwrap()
}

fn seeded(size: &str) -> Game {
    let setup = Setup {
        size: size.parse().unwrap(),
        ..Setup::default()
    };
    Game::new(setup, 7).unwrap()
}

impl Rig<Play> {
    fn playing(game: Game, settings: &str) -> Self {
        Self::new(settings, |home| {
            let storage = Storage::open(Ok(home.path().join("games.db")));
            Play::new(PlayRun::new(
                SavedSitting::new(TrackedGame::new(Sitting::new(game)), storage),
                None,
            ))
        })
    }

    /// The current game, as the next start would find it.
    fn stored(&self) -> Game {
        let storage = Storage::open(Ok(self.home.path().join("games.db")));
        storage.current().unwrap().unwrap().sitting.game().clone()
    }
}

impl<S: Screen> Rig<S> {
    fn new(settings: &str, screen: impl FnOnce(&TempDir) -> S) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut rig = Self {
            screen: screen(&home),
            stage: Stage::new(
                Settings::parse(settings).unwrap(),
                ColourDepth::True,
                usual_coach().into(),
                Instant::now(),
            ),
            home,
        };
        rig.wait(0);
        rig
    }

    /// Types all the keys within one frame. A newline is Enter, and `~` is Esc.
    fn press(&mut self, keys: &str) -> Option<Exit> {
        let mut exit = None;
        for letter in keys.chars() {
            let sent = match letter {
                '\n' => KeyCode::Enter,
                '~' => KeyCode::Esc,
                _ => KeyCode::Char(letter),
            };
            exit = exit.or(self.screen.press_sent(&mut self.stage, sent));
        }
        self.wait(0);
        exit
    }

    fn wait(&mut self, milliseconds: u64) {
        self.stage
            .advance(self.stage.now + Duration::from_millis(milliseconds));
        self.screen.tick(&mut self.stage);
    }

    /// Lets the engine answer the request that is open.
    fn think(&mut self) {
        let request = self
            .screen
            .request()
            .or(self.screen.long_request())
            .unwrap();
        let thought = thought_on(&request);
        self.screen.hear(request, thought);
        self.wait(0);
    }

    fn think_it_all(&mut self) {
        while self
            .screen
            .request()
            .or(self.screen.long_request())
            .is_some()
        {
            self.think();
        }
    }

    fn is_asleep(&self) -> bool {
        self.stage.next_frame().or(self.screen.alarm()).is_none() && self.screen.request().is_none()
    }

    fn text(&self) -> String {
        let (columns, rows) = self.stage.window;
        let frame = self.screen.scene(&self.stage).render(columns, rows);
        let line = |row| {
            let cells = (0..columns).map(|column| frame[(column, row)].symbol());
            cells.collect::<String>().trim_end().to_owned() + "\n"
        };
        (0..rows).map(line).collect()
    }

    #[track_caller]
    fn assert_shows(&self, wanted: &str) {
        assert!(
            self.text().contains(wanted),
            "no {wanted:?} in\n{}",
            self.text()
        );
    }
}
