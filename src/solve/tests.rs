//! The solver against trying every sequence.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;
use crate::board::Size;

pub(super) fn random_board(
    seed: u64,
    size: Size,
    percent_full: u64,
    exponents: RangeInclusive<u8>,
) -> Board {
    let mut random = SplitMix64::seed_from_u64(seed);
    let mut board = Board::empty(size);
    for cell in size.cells() {
        let exponent = exponents.start() + (random.next_u64() % exponents.len() as u64) as u8;
        if random.next_u64() % 100 < percent_full {
            board.set(cell, Tile::from_exponent(exponent));
        }
    }
    board
}

pub(super) fn varied_board(seed: u64, sides: RangeInclusive<usize>) -> Board {
    let mut random = SplitMix64::seed_from_u64(!seed);
    let mut pick = |count: usize| random.next_u64() as usize % count;
    let [rows, cols] = [(); 2].map(|()| sides.start() + pick(sides.clone().count()));
    let lowest = [1, 1, 5, 34][pick(4)];
    let exponents = lowest..=lowest + pick(7) as u8;
    random_board(
        seed,
        Size::new(rows, cols).unwrap(),
        [100, 100, 70, 30][pick(4)],
        exponents,
    )
}

/// Breadth first with the plain slide, so a tile's first sequence is its shortest and earliest.
pub(super) fn by_every_sequence(board: &Board, moves: usize) -> (u64, Vec<Direction>) {
    let largest = |board: &Board| board.max_tile().map_or(0, Tile::value);
    let mut best = (largest(board), Vec::new());
    let mut seen = HashSet::from([board.clone()]);
    let mut level = vec![(board.clone(), Vec::new())];
    for _ in 0..moves {
        for (board, path) in std::mem::take(&mut level) {
            for direction in Direction::ALL {
                let mut next = board.clone();
                next.slide_in_place(direction, |_| {});
                if seen.insert(next.clone()) {
                    let path = [&path[..], &[direction]].concat();
                    if largest(&next) > best.0 {
                        best = (largest(&next), path.clone());
                    }
                    level.push((next, path));
                }
            }
        }
    }
    best
}

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

fn check(solver: &mut Solver, board: &Board, moves: usize, expected: &(u64, Vec<Direction>)) {
    let solution = solver.solve(board, moves);
    assert!(solution.is_proven() && solution.shortest);
    assert_eq!(
        &(solution.max_tile, solution.moves),
        expected,
        "{moves} moves on\n{board}"
    );
}

fn check_many(seeds: u64, sides: RangeInclusive<usize>, moves: RangeInclusive<usize>) {
    let mut solvers = [
        Solver::new(),
        Solver::new().portable().with_threads(threads(3)),
    ];
    for (seed, moves) in (0..seeds).zip(moves.cycle()) {
        let board = varied_board(seed, sides.clone());
        let expected = by_every_sequence(&board, moves);
        solvers
            .iter_mut()
            .for_each(|solver| check(solver, &board, moves, &expected));
    }
}

#[test]
fn small_boards_agree_with_every_sequence() {
    check_many(3000, 1..=6, 0..=9);
}

#[test]
fn large_boards_agree_with_every_sequence() {
    check_many(210, 7..=32, 1..=5);
}

#[test]
fn boards_hard_enough_for_the_sweep_agree_with_every_sequence() {
    check_many(24, 8..=12, 7..=8);
}

#[test]
fn a_sequence_for_the_tile_alone_ends_with_the_move_that_makes_it() {
    for seed in 0..300 {
        let board = varied_board(seed, 5..=9);
        let solution = Solver::new().search(&board, 12, Goal::Tile, |_| ControlFlow::Continue(()));
        let largest = |moves| board.slide_all(moves).board.max_value();
        assert_eq!(largest(&solution.moves), solution.max_tile);
        if let Some((_, before)) = solution.moves.split_last() {
            assert!(largest(before) < solution.max_tile, "{board}");
        }
    }
}

/// The two small tiles use up the slack early, and then nothing is lost for twenty moves.
#[test]
fn a_gap_in_the_sizes_of_the_tiles_does_not_cost_the_search_its_table() {
    let rows = [
        [38, 33, 29, 28],
        [34, 31, 0, 35],
        [4, 39, 32, 30],
        [28, 37, 5, 36],
    ];
    let board =
        Board::from_rows(&rows.map(|row| row.map(|exponent| (1u64 << exponent) & !1))).unwrap();
    let give_up = |progress: Progress| match progress.nodes {
        ..200_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    assert!(
        Solver::new()
            .search(&board, 64, Goal::ShortestMoves, give_up)
            .shortest
    );
}

#[test]
fn a_search_does_not_depend_on_the_boards_before_it() {
    let mut used = Solver::new();
    for seed in 0..60 {
        let board = random_board(seed, Size::new(16, 16).unwrap(), 15 + seed % 40, 1..=8);
        let search = |solver: &mut Solver| {
            solver.search(&board, 11, Goal::Tile, |_| ControlFlow::Continue(()))
        };
        assert_eq!(search(&mut used), search(&mut Solver::new()));
    }
}

#[test]
fn long_searches_agree_with_every_sequence() {
    check_many(400, 2..=4, 15..=64);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_boards_agree_with_every_sequence() {
    check_many(30_000, 1..=7, 5..=10);
    check_many(300, 8..=24, 6..=8);
    check_many(500, 4..=5, 18..=64);
}

/// Splits a 4096 in two, again and again, and scatters the pieces: all of them are needed, so the
/// slack is exactly 0 wherever the whole can be made. Returns the fewest moves that the bound allows.
pub(super) fn tight_board(seed: u64) -> (Board, usize) {
    let mut random = SplitMix64::seed_from_u64(seed);
    let mut pick = |count: usize| random.next_u64() as usize % count;
    let mut board = Board::empty(Size::new(2 + pick(3), 3 + pick(2)).unwrap());
    let mut pieces = vec![12];
    for _ in 0..1 + pick(5) {
        let piece = pieces.swap_remove(pick(pieces.len()));
        pieces.extend([piece - 1; 2]);
    }
    let fewest_moves = usize::from(12 - pieces.iter().min().unwrap());
    // A 2 gets in the way, and is too small to help.
    for exponent in pieces.into_iter().chain([1].repeat(pick(3))) {
        let empty: Vec<_> = board.empty_cells().collect();
        if let Some(&cell) = empty.get(pick(empty.len().max(1))) {
            board.set(cell, Tile::from_exponent(exponent));
        }
    }
    (board, fewest_moves)
}

#[test]
fn boards_right_on_the_mass_bound_agree_with_every_sequence() {
    let (mut solver, mut on_the_bound) = (Solver::new(), 0);
    for (board, fewest_moves) in (0..3000).map(tight_board) {
        for moves in fewest_moves - 1..=fewest_moves + 1 {
            let expected = by_every_sequence(&board, moves);
            on_the_bound += u32::from(moves == fewest_moves && expected.0 == 4096);
            assert_eq!(
                bound::Masses::of(&board).slack(12, moves),
                (moves >= fewest_moves).then_some(0)
            );
            check(&mut solver, &board, moves, &expected);
        }
    }
    assert!(on_the_bound > 300, "only {on_the_bound} boards were tight");
}

#[test]
fn hard_boards_give_the_same_moves_for_any_threads_kernel_and_memory() {
    for seed in 0..6 {
        let board = random_board(seed, Size::new(18, 18).unwrap(), 100, 1..=8);
        let alone = Solver::new().with_memory(0).solve(&board, 13);
        assert!(
            alone.nodes > 2 * threads::NODES_BEFORE_THREADS,
            "too easy to start a thread"
        );
        let expected = (alone.max_tile, alone.moves);
        check(
            &mut Solver::new().with_threads(threads(4)),
            &board,
            13,
            &expected,
        );
        check(
            &mut Solver::new().portable().with_memory(50_000),
            &board,
            13,
            &expected,
        );
    }
}

#[test]
fn a_table_full_of_false_hints_changes_no_answer() {
    for seed in 0..200 {
        let board = varied_board(seed, 3..=5);
        let (root, mut table) = (Node::root(&board), Table::new(1 << 16));
        let table = table.emptied(9);
        // Claim that every board one or two moves away is also reached by "up".
        let (mut first, mut second) = (node::Children::default(), node::Children::default());
        let up = path::Path::default().then(Direction::Up);
        for direction in Direction::ALL {
            let child = first.make(Kernel::Portable, &root, direction);
            table.offer(child.vectors.hash(), up, &mut 0);
            for direction in Direction::ALL {
                table.offer(
                    second
                        .make(Kernel::Portable, child, direction)
                        .vectors
                        .hash(),
                    up,
                    &mut 0,
                );
            }
        }
        let resources = Resources {
            kernel: Kernel::fastest(),
            table: Some(table),
            threads: threads(1),
            beam_bytes: 0,
            share: Share::WHOLE,
        };
        let (mut stack, mut report) = (Stack::default(), |_| ControlFlow::Continue(()));
        let inquiry = Inquiry::new(&board, 9, Goal::ShortestMoves);
        let mut puzzle = Puzzle::new(resources, &root, inquiry, &mut report);
        puzzle.solve(&mut stack);
        let found = puzzle.inquiry.solution();
        assert_eq!((found.max_tile, found.moves), by_every_sequence(&board, 9));
    }
}

#[test]
fn solvers_that_share_no_memory_find_the_same_solution_in_any_order() {
    let (mut alone, mut whole_nodes, mut most_nodes) = (Solver::new(), 0, 0);
    for seed in 0..120 {
        let (board, moves) = (varied_board(seed, 2..=14), 1 + seed as usize % 12);
        let mut shares: Vec<_> = Share::all(2 + seed as u8 % 3).collect();
        let mut inquiry = Inquiry::new(&board, moves, Goal::ShortestMoves);
        let mut nodes = 0;
        while let Some(question) = inquiry.question() {
            shares.rotate_left(1);
            let mut slowest = 0;
            let is_settled = shares.iter().any(|&share| {
                let count = |nodes: u64| slowest = nodes.max(slowest);
                let found = alone.answer(&board, question, share, count);
                inquiry.take(share, found.as_deref())
            });
            assert!(is_settled);
            nodes += slowest;
        }
        let expected = alone.solve(&board, moves);
        (whole_nodes, most_nodes) = (whole_nodes + expected.nodes, most_nodes + nodes);
        assert_eq!(
            inquiry.solution(),
            Solution {
                nodes: 0,
                ..expected
            },
            "{board}"
        );
    }
    assert!(
        most_nodes < whole_nodes * 2 / 3,
        "{most_nodes} of {whole_nodes}"
    );
}

#[test]
fn a_stopped_search_gives_real_moves_and_a_bound() {
    let board = random_board(1, Size::new(32, 32).unwrap(), 100, 1..=10);
    for count in [1, 3] {
        let stop = |progress: Progress| {
            let end = board.slide_all(&progress.moves()).board;
            assert_eq!(end.max_value(), progress.max_tile);
            match progress.nodes {
                ..50_000 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        };
        let solution = Solver::new().with_threads(threads(count)).search(
            &board,
            30,
            Goal::ShortestMoves,
            stop,
        );
        assert!(!solution.shortest && solution.max_tile < solution.upper_bound);
        let end = solution
            .moves
            .iter()
            .fold(board.clone(), |board, &direction| {
                board.slide(direction).board
            });
        assert_eq!(end.max_tile().unwrap().value(), solution.max_tile);
    }
}
