//! Boards, with what the engine said of each and what it then made of it.

use std::ops::ControlFlow::Continue;
use std::ops::Range;
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tilt2048::ai::{Calibration, Engine, Engines, Hint, Network, QuickGame, Threat, Until};
use tilt2048::coach::{Advice, Ending, Practice};
use tilt2048::host::parallel;
use tilt2048::{Board, Direction, Game, Rules, Setup, Tile};

const TURNS_BETWEEN_SAMPLES: usize = 101;
/// Middling chances are rare, so boards at this risk are taken more often.
const HIGH_RISK: f32 = 0.3;
const TURNS_BETWEEN_RISKY_SAMPLES: usize = 3;
/// A board is near its goal when its sum has no more than this to grow. It is wide enough to
/// include boards whose row of large tiles has broken, which the fit needs too.
const NEAR_GOAL: u64 = 2048;
/// A strong player makes any move that gives up no more than this share of the exact chance.
const STRONG_SLIP: f64 = 0.005;

pub struct Sample {
    pub board: Board,
    pub turn: usize,
    pub threat: Threat,
    pub goal: Tile,
    pub chance: f64,
    /// The chance, if an exact table gave it, and otherwise 0.
    pub floor: f64,
    pub value: f64,
    pub tile_made: u64,
    pub score_made: f64,
}

impl Sample {
    fn new(hint: &Hint, game: &Game, end: &QuickGame) -> Option<Self> {
        let (threat, chance, odds) = (hint.threat()?, hint.chance(hint.best()?)?, hint.odds());
        let fitted = Calibration::at(odds).chance(game.board(), odds, threat, hint.goal());
        Some(Self {
            board: game.board().clone(),
            turn: game.turns(),
            threat,
            goal: hint.goal(),
            chance,
            floor: if chance > fitted + 1e-9 { chance } else { 0.0 },
            value: hint.value(hint.best()?)?,
            tile_made: end.board().to_board().max_value(),
            score_made: (end.score() - game.score()) as f64,
        })
    }

    /// Whether it was taken whatever its risk.
    pub fn is_regular(&self) -> bool {
        self.turn.is_multiple_of(TURNS_BETWEEN_SAMPLES)
    }

    /// Which fifth of the scale its chance is in, from 0.
    pub fn fifth(&self) -> u32 {
        ((self.chance * 5.0) as u32).min(4)
    }

    pub fn is_success(&self) -> bool {
        self.tile_made >= self.goal.value()
    }
}

pub struct Sampler {
    pub rules: Rules,
    pub network: Option<Arc<Network>>,
}

impl Sampler {
    /// Takes boards at even steps through each game, and risky boards between those. Every second of
    /// the even ones has twice the usual goal.
    pub fn own_games(&self, seeds: Range<u64>) -> Result<Vec<Vec<Sample>>> {
        on_all_cores(seeds, |seed| {
            let (mut game, mut samples) = (Game::new(Setup::new(self.rules), seed)?, Vec::new());
            let mut end = QuickGame::new(&game);
            let (moves, _) = self
                .engine()
                .autoplay(&mut end, usize::MAX, || Continue(()))?;
            let (mut engine, mut glance) = (self.engine(), self.engine().with_depth(1));
            for (turn, &direction) in moves.iter().enumerate() {
                let goal = usual_goal(&game);
                if turn % TURNS_BETWEEN_SAMPLES == 0 {
                    let goal = Tile::new(goal << (turn % 2))?;
                    engine = engine.with_goal(goal);
                    samples.extend(Sample::new(&engine.hint(game.board()), &game, &end));
                } else if turn % TURNS_BETWEEN_RISKY_SAMPLES == 0
                    && glance.hint(game.board()).threat().map(Threat::risk) > Some(HIGH_RISK)
                {
                    engine = engine.with_goal(Tile::new(goal)?);
                    samples.extend(Sample::new(&engine.hint(game.board()), &game, &end));
                }
                game.play(direction);
            }
            Ok(samples)
        })
    }

    /// The score and the largest tile of each game.
    pub fn games_by_hints(&self, seeds: Range<u64>) -> Result<Vec<(f64, u64)>> {
        on_all_cores(seeds, |seed| {
            let (mut game, mut engine) = (Game::new(Setup::new(self.rules), seed)?, self.engine());
            while let Some(best) = engine.try_hint(game.board(), || Continue(()))?.best() {
                game.play(best);
            }
            Ok((game.score() as f64, game.board().max_value()))
        })
    }

    /// A board from each game of a random player, a fixed order of moves, or the engine with 10%
    /// or 40% random moves. Most are from its last few moves, where the outcome is open.
    pub fn poor_games(&self, seeds: Range<u64>) -> Result<Vec<Vec<Sample>>> {
        on_all_cores(seeds, |seed| {
            let (setup, mut random) = (Setup::new(self.rules), SplitMix64::seed_from_u64(seed));
            let mut below = |bound: usize| random.next_u32() as usize % bound;
            let (mut game, mut engine) = (Game::new(setup, seed)?, self.engine().with_depth(1));
            while !game.is_over() {
                let legal = game.board().legal_moves();
                let direction: Direction = match (seed % 4, below(10)) {
                    (1, _) => [legal[legal.len() - 1], legal[0]][game.turns() % 2],
                    (2, 4..) | (3, 1..) => engine.hint(game.board()).best().context("no move")?,
                    _ => legal[below(legal.len())],
                };
                game.play(direction);
            }
            let back = [1, 1, 2, 3, 30][below(5)];
            game.seek(game.turns().saturating_sub(1 + below(back)));
            let goal = usual_goal(&game);
            // With another seed, so that the tile that ended the game does not come again.
            let start = Game::from_board(setup, !seed, game.board().clone(), game.score())?;
            let (mut end, turns) = (QuickGame::new(&start), goal as usize / 2 + 200);
            self.engine().autoplay(&mut end, turns, || Continue(()))?;
            Ok(Sample::new(&self.engine().hint(game.board()), &game, &end)
                .into_iter()
                .collect())
        })
    }

    /// Boards that a simulated strong player comes to in a locked endgame, each with its exact chance.
    /// The engine plays on from each, with no lock, until it has doubled the largest tile.
    pub fn endgames(
        &self,
        ending: Ending,
        seeds: Range<u64>,
        engines: &Engines,
    ) -> Result<Vec<(f64, Sample)>> {
        let mut practice = Practice::new(ending, self.rules, seeds.start, engines)?;
        let (mut starts, mut random) = (Vec::new(), SplitMix64::seed_from_u64(seeds.start));
        while starts.len() < seeds.clone().count() {
            // A round begins early on, so some are played further.
            for _ in 0..random.next_u64() % (ending.goal().value() / 10) {
                let good = practice.advice().map(good_moves).unwrap_or_default();
                if let Some(&way) = good.get(random.next_u32() as usize % good.len().max(1)) {
                    practice.play(way, 0, engines)?;
                }
            }
            starts.extend(
                practice
                    .advice()
                    .map(|it| (practice.chance(), it.board().clone())),
            );
            practice.begin_round(engines)?;
        }
        on_all_cores(seeds.clone(), |seed| {
            let (exact, board) = starts[(seed - seeds.start) as usize].clone();
            Ok((exact, self.played_on(board, seed)?))
        })
    }

    /// Middling chances come up in few games, whose boards all share one outcome. So this plays on
    /// again, with new luck, from up to `count` boards near their goal in each fifth of the scale.
    pub fn replays(&self, games: &[Vec<Sample>], count: usize) -> Result<Vec<Vec<Sample>>> {
        let mut boards = Vec::new();
        for fifth in 0..5 {
            let is_near = |it: &&Sample| it.goal.value() <= it.board.tile_sum() + NEAR_GOAL;
            let samples = games.iter().flatten().filter(is_near);
            let samples: Vec<_> = samples.filter(|it| it.fifth() == fifth).collect();
            let step = samples.len().div_ceil(count.max(1)).max(1);
            boards.extend(samples.into_iter().step_by(step).take(count));
        }
        on_all_cores(0..boards.len() as u64, |nth| {
            let board = boards[nth as usize].board.clone();
            Ok(vec![self.played_on(board, !nth)?])
        })
    }

    /// The engine plays until it has lost, or made the hint's goal.
    fn played_on(&self, board: Board, seed: u64) -> Result<Sample> {
        let game = Game::from_board(Setup::new(self.rules), seed, board, 0)?;
        let (mut end, mut engine) = (QuickGame::new(&game), self.engine());
        let hint = engine.hint(game.board());
        let mut until = Until::from(usize::MAX);
        until.tile = Some(hint.goal());
        engine.autoplay(&mut end, until, || Continue(()))?;
        Sample::new(&hint, &game, &end).context("no move")
    }

    fn engine(&self) -> Engine {
        let networks = self.network.iter().cloned();
        networks.fold(Engine::new(self.rules.odds()), Engine::with_network)
    }
}

fn good_moves(advice: &Advice) -> Vec<Direction> {
    let hint = advice.hint();
    let least = hint.best().and_then(|best| hint.chance(best));
    let least = least.map(|chance| chance * (1.0 - STRONG_SLIP));
    let is_good = |&way: &Direction| least.is_some() && hint.chance(way) >= least;
    Direction::ALL.into_iter().filter(is_good).collect()
}

fn usual_goal(game: &Game) -> u64 {
    (2 * game.board().max_value()).max(2048)
}

fn on_all_cores<T: Send>(
    seeds: Range<u64>,
    work: impl Fn(u64) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let mut results = Vec::new();
    let keep = |result: Result<T>| result.map(|result| results.push(result));
    parallel::in_order(seeds, thread::available_parallelism()?, || &work, keep)?;
    Ok(results)
}
