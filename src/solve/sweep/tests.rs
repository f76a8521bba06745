//! The sweep alone, from the first move on, against trying every sequence.

use std::ops::ControlFlow::Continue;

use super::*;
use crate::board::{Board, Direction, Size};
use crate::solve::bound::Masses;
use crate::solve::kernel::Kernel;
use crate::solve::node::{Axis, Children, Node};
use crate::solve::path::Path;
use crate::solve::query::{Query, SharedProgress, Wanted};
use crate::solve::tests::{by_every_sequence, random_board, tight_board, varied_board};

/// The first sequence that the sweep finds; the outer `None` if it cannot take the board.
fn swept(
    sweep: &mut Sweep,
    kernel: Kernel,
    board: &Board,
    target: u8,
    moves: usize,
) -> Option<Option<Vec<Direction>>> {
    let slack = Masses::of(board).slack(target, moves)?;
    if !can_take(target, moves, slack) {
        return None;
    }
    let (root, mut children) = (Node::root(board), Children::default());
    let query = Query {
        kernel,
        table: None,
        root: &root,
        target,
        moves,
        slack,
        wanted: Wanted::First,
        share: crate::solve::Share::WHOLE,
        shared: SharedProgress::default(),
    };
    let mut poll = || Continue(());
    let mut counter = NodeCounter::new(&query, &mut poll);
    children.turn(kernel, &root);
    let slacks = children.slacks(kernel, &root, slack, bound::threshold(target, moves));
    sweep.reset();
    for axis in [Axis::Along, Axis::Across] {
        if let Some(slack) = slacks[axis as usize] {
            let (board, toward, side) = root.facing(axis, &children.turned);
            let branch = Branch {
                path: Path::default(),
                slack,
                toward,
                side,
            };
            assert!(sweep.add(&mut counter, board, branch).is_continue());
        }
    }
    assert!(sweep.flush(&mut counter).is_continue());
    Some(query.found().map(Path::to_moves))
}

/// Asks for the best tile, with its fewest moves and with all, and for the next. Returns how many
/// of these the sweep took.
fn check(sweep: &mut Sweep, board: &Board, moves: usize) -> usize {
    let (tile, shortest) = by_every_sequence(board, moves);
    let best = tile.max(1).ilog2() as u8;
    let mut taken = 0;
    for kernel in [Kernel::Portable, Kernel::fastest()] {
        if let Some(found) = swept(sweep, kernel, board, best + 1, moves) {
            assert_eq!(found, None, "{moves} moves on\n{board}");
            taken += 1;
        }
        if let Some(found) = swept(sweep, kernel, board, best, shortest.len()) {
            assert_eq!(found.as_ref(), Some(&shortest), "{moves} moves on\n{board}");
            taken += 1;
        }
        if !shortest.is_empty()
            && let Some(found) = swept(sweep, kernel, board, best, moves)
        {
            let end = found.map(|found| board.slide_all(&found).board.max_value());
            assert_eq!(end, Some(tile), "{moves} moves on\n{board}");
            taken += 1;
        }
    }
    taken
}

#[test]
fn boards_of_every_shape_agree_with_every_sequence() {
    let mut sweep = Sweep::default();
    let small = (0..1500).map(|seed| (varied_board(seed, 1..=6), 3 + seed as usize % 6));
    let large = (0..60).map(|seed| (varied_board(seed, 7..=32), 3 + seed as usize % 3));
    let taken: usize = small
        .chain(large)
        .map(|(board, moves)| check(&mut sweep, &board, moves))
        .sum();
    assert!(taken > 2000, "only {taken} questions suited the sweep");
}

#[test]
fn boards_with_no_slack_agree_with_every_sequence() {
    let mut sweep = Sweep::default();
    let boards = (0..1500).map(tight_board);
    let taken: usize = boards
        .map(|(board, fewest_moves)| check(&mut sweep, &board, fewest_moves + 2))
        .sum();
    assert!(taken > 2000, "only {taken} questions suited the sweep");
}

#[test]
fn targets_at_the_limit_of_four_bits_agree_with_every_sequence() {
    let mut sweep = Sweep::default();
    let board = |seed| random_board(seed, Size::new(3, 4).unwrap(), 80, 11..=13 + seed as u8 % 3);
    let taken: usize = (0..600)
        .map(|seed| check(&mut sweep, &board(seed), 7))
        .sum();
    assert!(taken > 1000, "only {taken} questions suited the sweep");
}
