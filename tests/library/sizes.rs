//! The engine and the coach on sizes other than 4×4, and on mirror images.

use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tilt2048::Direction::{self, Down, Left, Right, Up};
use tilt2048::ai::{Basis, BuiltIn, Engine, Hint, Network, QuickGame};
use tilt2048::coach::{Advice, Grade, Review, View};
use tilt2048::{Board, Game, Rules, Setup, Size};

use crate::{board, played_on};

fn engine() -> Engine {
    Engine::new(Rules::Classic.odds())
}

fn new_game(size: &str, seed: u64) -> Game {
    let mut setup = Setup::new(Rules::Classic);
    setup.size = size.parse().unwrap();
    Game::new(setup, seed).unwrap()
}

fn figures(hint: &Hint, direction: Direction) -> [Option<f64>; 3] {
    [Hint::value, Hint::chance, Hint::danger].map(|figure| figure(hint, direction))
}

#[test]
fn mirror_images_get_exactly_equal_figures() {
    let mut random = SplitMix64::seed_from_u64(1);
    for (rows, cols) in [
        (2, 3),
        (3, 3),
        (3, 4),
        (4, 4),
        (5, 5),
        (4, 7),
        (8, 8),
        (2, 5),
        (1, 6),
    ] {
        for mut engine in [engine(), engine().with_depth(2)] {
            for gaps in [1, 1, 2, 6] {
                let mut tile =
                    |_| 1 << (random.next_u32() % (7 + gaps)).saturating_sub(gaps - 1) & !1;
                let mut tiles: Vec<Vec<u64>> = (0..rows)
                    .map(|_| (0..cols).map(&mut tile).collect())
                    .collect();
                let mut hint = |tiles: &[Vec<u64>]| engine.hint(&Board::from_rows(tiles).unwrap());
                let own = hint(&tiles);
                let column = |col| tiles.iter().map(|row| row[col]).collect();
                let transposed = hint(&(0..cols).map(column).collect::<Vec<_>>());
                tiles.iter_mut().for_each(|row| row.reverse());
                let mirrored = hint(&tiles);
                for (way, across, swapped) in [
                    (Up, Up, Left),
                    (Down, Down, Right),
                    (Left, Right, Up),
                    (Right, Left, Down),
                ] {
                    assert_eq!(figures(&own, way), figures(&mirrored, across), "{tiles:?}");
                    assert_eq!(
                        figures(&own, way),
                        figures(&transposed, swapped),
                        "{tiles:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn two_moves_that_make_mirror_images_are_equally_good() {
    for board in [
        board(&[[0, 2, 0, 0], [0, 0, 8, 0], [0; 4], [64, 0, 0, 0]]),
        board(&[[2, 0, 0, 2], [16, 4, 4, 16], [0, 8, 8, 0], [0; 4]]),
        board(&[[0, 2, 0], [4, 0, 0], [0, 0, 32]]),
        board(&[[4, 0, 2, 0, 4], [8, 16, 32, 16, 8], [2, 2, 0, 2, 2]]),
        board(&[[0, 2, 0, 0, 0], [0, 0, 0, 8, 0]]),
    ] {
        let hint = engine().hint(&board);
        assert!(hint.value(Left).is_some());
        assert_eq!(figures(&hint, Left), figures(&hint, Right), "{board}");
        let advice = Advice::new(board, hint, View::Engine);
        assert_eq!(advice.grade(Left), advice.grade(Right));
    }
}

#[test]
fn every_size_that_is_offered_has_a_network() {
    for (rows, cols) in (3..=8).flat_map(|rows| (3..=8).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        assert!(BuiltIn::of(size).unwrap().embedded().unwrap().plays(size));
    }
}

#[test]
fn the_engine_plays_far_better_than_a_person_on_other_sizes() {
    for (size, least_mean) in [("3x3", 3500), ("4x3", 15_000), ("5x3", 15_000)] {
        let mut engine = engine().with_effort(200);
        let score = |seed| played_on(&mut engine, &new_game(size, seed), 1500).score();
        let mean = (0..6).map(score).sum::<u64>() / 6;
        assert!(mean > least_mean, "{size}: {mean}");
    }
}

#[test]
fn grades_put_random_play_a_corner_player_and_the_engine_in_order() {
    for size in ["4x5", "6x6", "8x8"] {
        let (mut engine, mut random) = (engine(), SplitMix64::seed_from_u64(2));
        let mut games = [0; 3].map(|_| new_game(size, 3));
        let planned = engine.autoplay(&mut QuickGame::new(&games[2]), 300, || Continue(()));
        for best in planned.unwrap().0 {
            games[0].play(Direction::ALL[random.next_u32() as usize % 4]);
            let rocking = [[Down, Left], [Left, Down]][random.next_u32() as usize % 2];
            rocking
                .into_iter()
                .chain([Right, Up])
                .find_map(|way| games[1].play(way));
            games[2].play(best);
        }
        let accuracies =
            games.map(|game| Review::new(&game, &mut engine).unwrap().rating().unwrap());
        assert!(
            accuracies.is_sorted_by(|a, b| a + 3.0 < *b),
            "{size}: {accuracies:?}"
        );
    }
}

#[test]
fn a_perfect_move_on_3x3_is_not_called_a_mistake_but_a_blunder_is() {
    // The table of perfect play gives up 3,144, down 332, left 3,150 and right 332.
    let board = board(&[[256, 128, 8], [64, 32, 8], [4, 4, 2]]);
    let advice = Advice::new(board.clone(), engine().hint(&board), View::Person);
    assert_eq!(advice.hint().basis(), Basis::Network);
    assert!(
        [Up, Left]
            .iter()
            .all(|&way| advice.grade(way) <= Some(Grade::Good))
    );
    assert!(
        [Down, Right]
            .iter()
            .all(|&way| advice.grade(way) == Some(Grade::Blunder))
    );
}

#[test]
fn a_network_of_ones_own_plays_only_its_sizes() {
    let own = Network::read(&include_bytes!("../samples/network-v3-large.net")[..]).unwrap();
    let mut with_own = engine().with_network(Arc::new(own));
    for (size, is_own) in [
        ("3x5", true),
        ("5x3", true),
        ("5x5", true),
        ("4x5", false),
        ("4x4", false),
    ] {
        let board = new_game(size, 1).board().clone();
        assert_eq!(
            with_own.hint(&board) != engine().hint(&board),
            is_own,
            "{size}"
        );
    }
}
