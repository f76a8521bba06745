use super::*;
use crate::board::{Board, Direction, Size, Tile};
use crate::solve::bundle::{GROUP, SlicedCell};
use crate::solve::tests::random_board;
use crate::solve::vector_board::SIDE;

/// A board full of what an earlier, larger board might have left.
fn dirty() -> VectorBoard {
    VectorBoard {
        rows: [[7; 32]; 32],
        height: 32,
        width: 32,
    }
}

fn columns(vectors: &VectorBoard) -> Vec<Vec<u8>> {
    let tiles = |cells: &[u8]| cells.iter().filter(|&&cell| cell > 0).count();
    assert_eq!(
        tiles(vectors.rows.as_flattened()),
        vectors.lines().map(tiles).sum::<usize>(),
        "stale cells"
    );
    (0..vectors.width)
        .map(|col| vectors.lines().map(|row| row[col]).collect())
        .collect()
}

/// The lines of a slid board as a kernel stores them: from the wall, and no longer than needed.
fn lines_from_wall(board: &Board, direction: Direction) -> Vec<Vec<u8>> {
    let vectors = VectorBoard::new(board);
    let mut lines = match direction.is_vertical() {
        true => columns(&vectors),
        false => vectors.lines().map(<[u8]>::to_vec).collect(),
    };
    if matches!(direction, Direction::Down | Direction::Right) {
        lines.iter_mut().for_each(|line| line.reverse());
    }
    let longest = lines
        .iter()
        .map(|line| line.iter().filter(|&&cell| cell > 0).count())
        .max();
    lines
        .iter_mut()
        .for_each(|line| line.truncate(longest.unwrap()));
    lines
}

#[test]
fn every_kernel_agrees_with_the_plain_slide_at_every_size() {
    let sides = || 1..=Size::MAX_SIDE;
    let sizes = sides().flat_map(|rows| sides().map(move |cols| Size::new(rows, cols).unwrap()));
    for (seed, size) in (0..).zip(sizes.flat_map(|size| [size; 3])) {
        let board = random_board(seed, size, [100, 70, 15][seed as usize % 3], 1..=3);
        for kernel in [Kernel::Portable, Kernel::fastest()] {
            let (vectors, mut turned) = (VectorBoard::new(&board), dirty());
            kernel.transpose(&vectors, &mut turned);
            let unmerged = kernel.unmerged(&vectors, &turned, 2);
            for (axis, source) in [vectors, turned].iter().enumerate() {
                let (mut forward, mut backward) = (dirty(), dirty());
                let slid = kernel.slide(source, &mut forward, &mut backward);
                for (&direction, result) in
                    Direction::ALL[2 * axis..].iter().zip([forward, backward])
                {
                    let plain = board.slide(direction);
                    assert_eq!(
                        columns(&result),
                        lines_from_wall(&plain.board, direction),
                        "{kernel:?} {board}"
                    );
                    assert_eq!(slid.tiles as usize, plain.board.tiles().count());
                    assert_eq!(
                        slid.max_exponent,
                        plain.board.max_tile().map_or(0, Tile::exponent)
                    );
                    let single_fours = plain
                        .motions
                        .iter()
                        .filter(|motion| motion.tile == Tile::FOUR && !motion.merged);
                    assert_eq!(unmerged[axis] as usize, single_fours.count());
                }
            }
        }
    }
}

/// The lines of one board of a bundle, each as long as its group.
fn lane_of<const BITS: usize>(bundle: &Bundle<BITS>, lane: u32) -> Vec<Vec<u8>> {
    let line = |line: usize| {
        let (group, length) = bundle.groups().nth(line / GROUP).unwrap();
        let exponent = |cell: &SlicedCell<BITS>| {
            let bit = |bit: usize| (cell[bit].0[line % GROUP] >> lane & 1) << bit;
            (0..BITS).map(bit).sum::<u64>() as u8
        };
        group[..length].iter().map(exponent).collect()
    };
    (0..SIDE).map(line).collect()
}

fn without_empty_ends(mut lines: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    for line in &mut lines {
        while line.pop_if(|cell| *cell == 0).is_some() {}
    }
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

fn check_bundle<const BITS: usize>(kernel: Kernel, boards: &[Board], exponent: u8) {
    let [mut inserted, mut moved, mut turned, mut child] =
        [(); 4].map(|()| Bundle::<BITS>::new(SIDE));
    // The boards lie in lanes 0, 21, 42 and 63 before the shift, which takes some round the end.
    let (shift, mut gaps) = (
        boards[0].tiles().count() as u32 % 64,
        [Default::default(); SIDE],
    );
    for (board, lane) in boards.iter().zip((0..).step_by(21)) {
        kernel.insert(&VectorBoard::new(board), &mut inserted, lane);
    }
    kernel.copy_lanes(&inserted, Lanes::MAX, &mut moved, shift);
    kernel.transpose_all(&moved, &mut turned);
    for direction in Direction::ALL {
        let (source, other) = if direction.is_vertical() {
            (&moved, &turned)
        } else {
            (&turned, &moved)
        };
        let [unmerged, _] = kernel.unmerged_in_all(source, exponent);
        assert_eq!(kernel.unmerged_in_all(other, exponent)[1].0, unmerged.0);
        let runs = kernel.slide_all(
            source,
            direction > direction.opposite(),
            &mut child,
            &mut gaps,
        );
        for (board, lane) in boards.iter().zip((shift..).step_by(21)) {
            let (lane, plain) = (lane % 64, board.slide(direction));
            assert_eq!(
                without_empty_ends(lane_of(&child, lane)),
                without_empty_ends(lines_from_wall(&plain.board, direction)),
                "{kernel:?} {direction:?}\n{board}"
            );
            let singles = plain
                .motions
                .iter()
                .filter(|motion| motion.tile.exponent() == exponent && !motion.merged);
            let count: u64 = unmerged
                .0
                .iter()
                .zip(0..)
                .map(|(bit, place)| (bit >> lane & 1) << place)
                .sum();
            assert_eq!(count as usize, singles.count());
            let has_run = |length: usize| {
                lane_of(source, lane).into_iter().any(|mut line| {
                    line.retain(|&cell| cell > 0);
                    line.chunk_by(u8::eq).any(|run| run.len() >= length)
                })
            };
            assert_eq!(
                [runs.of_two, runs.of_three].map(|lanes| lanes >> lane & 1 == 1),
                [has_run(2), has_run(3)]
            );
        }
    }
}

#[test]
fn every_board_of_a_bundle_agrees_with_the_plain_slide_at_every_size() {
    let sides = || 1..=Size::MAX_SIDE;
    for (seed, (rows, cols)) in
        (0..).zip(sides().flat_map(|rows| sides().map(move |cols| (rows, cols))))
    {
        let boards = |lowest: u8| {
            [
                (rows, cols, 100, 1),
                (rows, cols, 70, 2),
                (rows, cols, 15, 6),
                (rows.div_ceil(2), cols.div_ceil(3), 100, 6),
            ]
            .map(|(rows, cols, full, more)| {
                random_board(
                    seed,
                    Size::new(rows, cols).unwrap(),
                    full,
                    lowest..=lowest + more,
                )
            })
        };
        let kernel = [Kernel::Portable, Kernel::fastest()][seed as usize / 3 % 2];
        check_bundle::<4>(kernel, &boards(7), 7);
        check_bundle::<6>(kernel, &boards(30), 31);
    }
}

#[test]
fn a_bundle_counts_the_most_single_tiles_that_a_board_can_have() {
    let row = |row: usize| Vec::from_iter((0..SIDE).map(|col| 2 << ((row + col) % 2)));
    let board = Board::from_rows(&Vec::from_iter((0..SIDE).map(row))).unwrap();
    for kernel in [Kernel::Portable, Kernel::fastest()] {
        check_bundle::<4>(kernel, std::slice::from_ref(&board), 1);
    }
}
