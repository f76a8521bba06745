use super::*;
use crate::board::{Board, Direction, Size, Tile};
use crate::solve::tests::random_board;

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
        vectors.lines().map(tiles).sum(),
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
