//! The games of a run, and the players that can play them.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::finished::Finished;
use crate::ai::{Engines, HintError, QuickGame, Until};
use crate::cli::arena::Arena;
use crate::cli::term::interrupt::Interrupt;
use crate::host::parallel;
use crate::{Game, Setup};

#[derive(Clone, Copy)]
pub struct Series<'a> {
    pub setup: Setup,
    /// The game whose board and score each one starts from.
    pub from: Option<&'a Game>,
    pub first_seed: u64,
    pub games: u64,
    pub until: Until,
    pub threads: NonZeroUsize,
}

#[derive(Clone, Copy)]
pub enum Player<'a> {
    Engine(&'a Engines),
    Bot(&'a Arena),
    /// Any move that changes the board, each as likely.
    Random,
}

/// Plays the game of a seed; `None` if it was abandoned.
type Worker<'a> = Box<dyn FnMut(u64) -> Result<Option<Finished>> + 'a>;

impl Series<'_> {
    /// Hands over the games in the order of their seeds, until all are played or a signal comes.
    pub fn play(
        &self,
        player: Player<'_>,
        interrupt: &Interrupt,
        mut take: impl FnMut(Finished) -> Result<()> + Send,
    ) -> Result<()> {
        let failed = AtomicBool::new(false);
        let stopping = || interrupt.is_requested() || failed.load(Relaxed);
        let seeds = (0..self.games).map(|number| self.first_seed.wrapping_add(number));
        // Games after an abandoned one are left out, or short games would be counted too often.
        let mut abandoned = false;
        parallel::in_order(
            seeds.take_while(|_| !stopping()),
            self.threads,
            || self.worker(player, &stopping),
            |played| {
                let taken = played.and_then(|finished| {
                    abandoned |= finished.is_none();
                    finished.filter(|_| !abandoned).map_or(Ok(()), &mut take)
                });
                taken.inspect_err(|_| failed.store(true, Relaxed))
            },
        )
    }

    pub fn start(&self, seed: u64) -> Result<Game> {
        Ok(match self.from {
            Some(from) => Game::from_board(self.setup, seed, from.board().clone(), from.score())?,
            None => Game::new(self.setup, seed)?,
        })
    }

    fn worker<'w>(
        &'w self,
        player: Player<'w>,
        stopping: &'w (dyn Fn() -> bool + Sync),
    ) -> Worker<'w> {
        match player {
            Player::Engine(engines) => {
                Box::new(move |seed| self.play_by_engine(engines, &self.start(seed)?, stopping))
            }
            Player::Bot(arena) => {
                let mut seat = arena.seat(stopping);
                Box::new(move |seed| {
                    let played = seat.play(self.start(seed)?, self.until)?;
                    Ok(played.map(|played| Finished::of(&played.game, played.forfeit)))
                })
            }
            Player::Random => Box::new(move |seed| {
                let game = self.play_at_random(self.start(seed)?);
                Ok(Some(Finished::of(&game, None)))
            }),
        }
    }

    fn play_by_engine(
        &self,
        engines: &Engines,
        start: &Game,
        stopping: impl Fn() -> bool,
    ) -> Result<Option<Finished>> {
        let keep_going = || if stopping() { Break(()) } else { Continue(()) };
        let played = engines.ask(self.setup.size, self.setup.odds, keep_going, |engine| {
            let mut game = QuickGame::new(start);
            let (moves, basis) = engine.autoplay(&mut game, self.until, keep_going)?;
            Ok(Finished {
                game,
                moves,
                basis: Some(basis),
                forfeit: None,
            })
        });
        match played {
            Err(HintError::Stopped) => Ok(None),
            played => Ok(Some(played?)),
        }
    }

    fn play_at_random(&self, mut game: Game) -> Game {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(game.seed());
        while !self.until.is_met(game.turns(), || game.board().max_tile()) && !game.is_over() {
            // An idle move is no turn, so the others stay equally likely.
            game.play(crate::Direction::ALL[rng.next_u32() as usize % 4]);
        }
        game
    }
}
