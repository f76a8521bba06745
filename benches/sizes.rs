//! Whether the engine's grades are true on sizes other than 4×4. `docs/sizes.md` has the current figures.

use std::fs::File;
use std::io::Cursor;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::Continue;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tilt2048::Direction::{self, Down, Left, Right, Up};
use tilt2048::ai::{Engine, ExactTable, Network, QuickGame};
use tilt2048::coach::{Advice, Grade, Review, View};
use tilt2048::{Board, Game, Rules, Setup, Size};

#[derive(Parser)]
struct Args {
    measure: Option<Measure>,
    #[arg(long, default_value = "classic")]
    rules: Rules,
    /// Games of each player
    #[arg(long, default_value_t = 5)]
    games: u64,
    #[arg(long, default_value_t = 1_000_000_000)]
    seed: u64,
    /// The sizes whose reviews are set beside those of 4x4
    #[arg(long, value_delimiter = ',', default_value = "3x3,3x4,4x5,5x5,6x6,8x8")]
    size: Vec<Size>,
    /// A reviewed game ends after this many moves
    #[arg(long, default_value_t = 2000)]
    max_turns: usize,
    /// A network in place of the built-in one
    #[arg(long)]
    net: Option<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Measure {
    /// The accuracy of three simulated players, and the time that their reviews take (the default)
    Reviews,
    /// The 3x3 network's play and grades against the table of perfect play
    Exam,
}

#[derive(Debug, Clone, Copy)]
enum Player {
    Random,
    /// Down or left, whichever merges more; else right; else up.
    Corner,
    Engine,
}

fn main() -> Result<()> {
    let args = Args::parse();
    match args.measure.unwrap_or(Measure::Reviews) {
        Measure::Reviews => args.reviews(),
        Measure::Exam => args.exam(),
    }
}

impl Args {
    fn engine(&self) -> Result<Engine> {
        let engine = Engine::new(self.rules.odds());
        Ok(match &self.net {
            Some(path) => engine.with_network(Network::read(File::open(path)?)?.into()),
            None => engine,
        })
    }

    fn new_games(&self, size: Size) -> Result<Vec<Game>> {
        let mut setup = Setup::new(self.rules);
        setup.size = size;
        let seeds = (self.seed..).take(self.games as usize);
        seeds.map(|seed| Ok(Game::new(setup, seed)?)).collect()
    }

    fn reviews(&self) -> Result<()> {
        println!("size  player  moves  accuracy  mistakes in 100  ms a move  against 4x4");
        let (mut engine, mut on_standard) = (self.engine()?, [None; 3]);
        for &size in [Size::STANDARD].iter().chain(&self.size) {
            for player in [Player::Random, Player::Corner, Player::Engine] {
                let (mut moves, mut mistakes, mut seconds) = (0, 0, 0.0);
                let mut accuracies = Vec::new();
                for mut game in self.new_games(size)? {
                    player.play(&mut game, &mut engine, self.max_turns)?;
                    // The first hint on a size unpacks its network.
                    engine.hint(game.board());
                    let started = Instant::now();
                    let review = Review::new(&game, &mut engine)?;
                    seconds += started.elapsed().as_secs_f64();
                    (moves, mistakes) = (moves + game.turns(), mistakes + review.mistakes());
                    accuracies.extend(review.rating());
                }
                let each = 1000.0 * seconds / moves as f64;
                println!(
                    "{size:5} {:7} {moves:5} {:8.1}% {:16.1} {each:10.2} {:12.2}",
                    format!("{player:?}"),
                    accuracies.iter().sum::<f64>() / accuracies.len() as f64,
                    100.0 * mistakes as f64 / moves as f64,
                    each / *on_standard[player as usize].get_or_insert(each),
                );
            }
        }
        Ok(())
    }

    fn exam(&self) -> Result<()> {
        let (size, odds, mut file) = ("3x3".parse()?, self.rules.odds(), Vec::new());
        let threads = available_parallelism().unwrap_or(NonZeroUsize::MIN);
        ExactTable::build(size, odds, threads, &mut file, |_| Continue(()))?;
        let table = Arc::new(ExactTable::open(size, odds, Cursor::new(file))?);
        let mut exam = Exam {
            perfect: Engine::new(odds).with_table(table),
            network: self.engine()?,
        };
        let games = self.new_games(size)?;
        exam.play(&games)?;
        println!(
            "random moves  boards  perfect called inaccurate / mistaken  blunders  called mistakes"
        );
        [0, 10, 50]
            .into_iter()
            .try_for_each(|slips| exam.grade(&games, slips))
    }
}

impl Player {
    fn play(self, game: &mut Game, engine: &mut Engine, max_turns: usize) -> Result<()> {
        let mut random = SplitMix64::seed_from_u64(!game.seed());
        let mut planned = match self {
            Self::Engine => {
                engine
                    .autoplay(&mut QuickGame::new(game), max_turns, || Continue(()))?
                    .0
            }
            _ => Vec::new(),
        }
        .into_iter();
        while !game.is_over() && game.turns() < max_turns {
            let direction = match self {
                Self::Random => any_move(game.board(), &mut random),
                Self::Corner => corner_move(game.board(), &mut random)?,
                Self::Engine => planned.next().context("the engine stopped early")?,
            };
            game.play(direction);
        }
        Ok(())
    }
}

fn any_move(board: &Board, random: &mut SplitMix64) -> Direction {
    let moves = board.legal_moves();
    moves[random.next_u32() as usize % moves.len()]
}

fn corner_move(board: &Board, random: &mut SplitMix64) -> Result<Direction> {
    let mut rank = |direction| match direction {
        Down | Left => (2, board.slide(direction).gained, random.next_u32()),
        Right => (1, 0, 0),
        Up => (0, 0, 0),
    };
    let ranked = board.legal_moves().into_iter().map(|way| (rank(way), way));
    Ok(ranked.max().context("the board has no move")?.1)
}

struct Exam {
    perfect: Engine,
    network: Engine,
}

impl Exam {
    /// Adds up what each move gives away, which varies far less between games than their scores do.
    fn play(&mut self, games: &[Game]) -> Result<()> {
        let (mut shares, mut moves, mut seconds) = (Vec::new(), 0, 0.0);
        for mut game in games.iter().cloned() {
            let started = Instant::now();
            let played = self
                .network
                .autoplay(&mut QuickGame::new(&game), usize::MAX, || Continue(()))?
                .0;
            (moves, seconds) = (
                moves + played.len(),
                seconds + started.elapsed().as_secs_f64(),
            );
            let (mut optimum, mut lost) = (None, 0.0);
            for direction in played {
                let hint = self.perfect.hint(game.board());
                let best = hint
                    .best()
                    .and_then(|best| hint.value(best))
                    .context("no move")?;
                optimum.get_or_insert(best);
                lost += best - hint.value(direction).context("an idle move")?;
                game.play(direction);
            }
            shares.push(100.0 * (1.0 - lost / optimum.context("no move")?));
        }
        let count = shares.len() as f64;
        let mean = shares.iter().sum::<f64>() / count;
        let variance = shares.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let (error, speed) = (1.96 * (variance / count).sqrt(), moves as f64 / seconds);
        println!("{mean:.2}% ± {error:.2} of the optimum, at {speed:.0} moves a second");
        Ok(())
    }

    /// The player is perfect up to a random turn, and from then on makes so many moves in 100 at random.
    fn grade(&mut self, games: &[Game], slips: u32) -> Result<()> {
        let [
            mut boards,
            mut inaccurate,
            mut mistaken,
            mut blunders,
            mut caught,
        ] = [0; 5];
        for mut game in games.iter().cloned() {
            let mut random = SplitMix64::seed_from_u64(!game.seed());
            let first = random.next_u32() as usize % 300;
            while !game.is_over() {
                let advice = |engine: &mut Engine| {
                    Advice::new(
                        game.board().clone(),
                        engine.hint(game.board()),
                        View::Person,
                    )
                };
                let truth = advice(&mut self.perfect);
                let mut direction = truth.direction().context("no move")?;
                if game.turns() >= first {
                    let estimate = advice(&mut self.network);
                    boards += 1;
                    inaccurate += u32::from(estimate.grade(direction) >= Some(Grade::Inaccuracy));
                    mistaken += u32::from(estimate.grade(direction) >= Some(Grade::Mistake));
                    for way in Direction::ALL
                        .into_iter()
                        .filter(|&way| truth.grade(way) == Some(Grade::Blunder))
                    {
                        blunders += 1;
                        caught += u32::from(estimate.grade(way) >= Some(Grade::Mistake));
                    }
                    if random.next_u32() % 100 < slips {
                        direction = any_move(game.board(), &mut random);
                    }
                }
                game.play(direction);
            }
        }
        println!("{slips:11}% {boards:7} {inaccurate:26} / {mistaken:8} {blunders:9} {caught:16}");
        Ok(())
    }
}
