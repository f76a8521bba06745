//! The released items that cargo-semver-checks skips because they are hidden, with their types.

use std::io::{self, Empty, Sink};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use tilt2048::ai::internal::{Autoplay, Lesson, Method, Outcome, Trainer, Tuples, TuplesError};
use tilt2048::ai::{Engine, Network, NetworkError};
use tilt2048::solve::Solver;
use tilt2048::{Board, Direction, Odds, Rules, Setup, SetupError};

type Poll = fn() -> ControlFlow<()>;
type Report = fn(Lesson) -> ControlFlow<()>;

fn is_a_value<T: Clone + PartialEq + std::fmt::Debug + Send + Sync>() {}
fn is_shared<T: std::fmt::Debug + Send + Sync>() {}

#[test]
fn every_hidden_item_keeps_its_path_and_type() {
    let _: fn(Solver) -> Solver = Solver::portable;

    let _: fn(Engine, Setup) -> Result<Autoplay, SetupError> = Autoplay::new;
    let _: fn(Autoplay, usize) -> Autoplay = Autoplay::with_max_turns;
    let _: fn(&mut Autoplay, u64, Poll) -> Option<Outcome> = Autoplay::play;
    let _: fn(Outcome) -> (u64, Board, Vec<Direction>) =
        |game| (game.score, game.board, game.moves);

    let _: fn(Tuples, Rules, Odds) -> io::Result<Trainer> = Trainer::new;
    let _: fn(Network) -> io::Result<Trainer> = Trainer::from_network;
    let _: fn(&Trainer) -> u64 = Trainer::games;
    let _: fn(&Trainer) -> Setup = Trainer::setup;
    let _: fn(Trainer, Rules, Odds) -> Trainer = Trainer::with_rules;
    let _: fn(&Trainer, Method, u64, Report) -> io::Result<()> = Trainer::train;
    let _: fn(&Trainer, Sink, Option<usize>) -> io::Result<()> = Trainer::write_network;
    let _: fn(&Trainer, Sink) -> io::Result<()> = Trainer::write_checkpoint;
    let _: fn(Empty) -> Result<Trainer, NetworkError> = Trainer::read_checkpoint;
    let _: usize = Trainer::BYTES_PER_WEIGHT;

    let _: fn(&Tuples) -> usize = Tuples::weights;
    let _: fn(Empty) -> Result<Tuples, NetworkError> = Tuples::of_network;
    let _: fn(Empty) -> Result<Tuples, NetworkError> = Tuples::of_checkpoint;
    assert_eq!("01".parse::<Tuples>().unwrap().to_string(), "01");
    assert_eq!(
        "x".parse::<Tuples>(),
        Err(TuplesError::Malformed("x".into()))
    );
    assert_eq!("".parse::<Tuples>(), Err(TuplesError::OutOfRange));

    let Lesson {
        score,
        max_tile,
        moves,
        ..
    } = Lesson::default();
    assert_eq!([score, max_tile, moves], [0_u64; 3]);
    let Method {
        lambda,
        rate,
        restarts,
        seed,
        threads,
        ..
    } = Method::default();
    assert_eq!(
        (lambda, rate, restarts, seed, threads),
        (0.5_f32, 1.0_f32, true, 0_u64, NonZeroUsize::MIN)
    );

    is_a_value::<(Lesson, Method, Outcome, Tuples, TuplesError)>();
    is_shared::<(Autoplay, Trainer)>();
}
