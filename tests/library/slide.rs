use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tilt2048::Direction::{self, Down, Left, Right, Up};
use tilt2048::{Board, Size, Tile};

use crate::{board, seeded};

#[test]
fn rows_slide_as_the_rules_say() {
    for (row, after, gained) in [
        ([2, 0, 0, 2], [4, 0, 0, 0], 4),
        ([2, 2, 2, 0], [4, 2, 0, 0], 4),
        ([2, 2, 2, 2], [4, 4, 0, 0], 8),
        ([2, 2, 4, 8], [4, 4, 8, 0], 4),
        ([4, 2, 2, 0], [4, 4, 0, 0], 4),
        ([2, 4, 2, 0], [2, 4, 2, 0], 0),
        ([131_072, 0, 131_072, 2], [262_144, 2, 0, 0], 262_144),
    ] {
        let slide = board(&[row]).slide(Left);
        assert_eq!(
            (slide.board, slide.gained, slide.moved),
            (board(&[after]), gained, row != after)
        );
    }
}

#[test]
fn a_slide_reports_where_each_tile_went() {
    let motions = board(&[[2], [0], [2], [2]]).slide(Down).motions;
    let seen: Vec<_> = motions
        .iter()
        .map(|m| (m.from.row, m.to.row, m.merged))
        .collect();
    assert_eq!(seen, [(3, 3, true), (2, 3, true), (0, 2, false)]);
}

#[test]
fn the_largest_board_of_the_largest_tiles_does_not_overflow() {
    let mut board = board(&[[1 << 40; 32]; 32]);
    for direction in [[Left; 5], [Up; 5]].concat() {
        board = board.slide(direction).board;
    }
    assert_eq!(board.max_tile().map(Tile::value), Some(1 << 50));
}

#[test]
fn what_is_no_board_is_refused_with_its_place() {
    let refusal = |rows: &[&[u64]]| Board::from_rows(rows).unwrap_err().to_string();
    assert!(refusal(&[&[2, 3]]).starts_with("row 1, column 2: 3 is not a tile"));
    assert!(refusal(&[&[1]]).contains("1 is not a tile"));
    assert!(refusal(&[&[1 << 41]]).contains("2^40"));
    assert!(refusal(&[&[2, 2], &[2]]).starts_with("row 2 has 1 cells"));
    assert!(refusal(&[&[2; 33]]).contains("1 to 32"));
    assert!(refusal(&[]).contains("1 to 32"));
}

#[test]
fn moves_and_sizes_are_read_as_people_type_them() {
    for text in ["LLUR", "llur", "2203", "left, LEFT up,Right", "LL up 3"] {
        assert_eq!(
            Direction::parse_moves(text).unwrap(),
            [Left, Left, Up, Right]
        );
    }
    for text in ["LX", "4", "lef"] {
        assert!(Direction::parse_moves(text).is_err(), "{text}");
    }
    assert_eq!("3X5".parse(), Size::new(3, 5));
    assert_eq!("4".parse(), Ok(Size::STANDARD));
    for text in [
        "",
        "0",
        "33",
        "4x",
        "-4",
        "3x4x5",
        "99999999999999999999999",
    ] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
}

fn any_rows() -> impl Strategy<Value = Vec<Vec<u64>>> {
    let cell = || select(&[0, 0, 2, 2, 4, 8][..]);
    (1..=9usize).prop_flat_map(move |cols| vec(vec(cell(), cols), 1..=9))
}

fn transposed(rows: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
    (0..rows[0].len())
        .map(|col| rows.iter().map(|row| row[col]).collect())
        .collect()
}

fn mirrored(rows: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
    rows.into_iter()
        .map(|row| row.into_iter().rev().collect())
        .collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_move_keeps_the_tile_sum(rows in any_rows(), direction in select(&Direction::ALL[..])) {
        let sum = |rows: &[Vec<u64>]| rows.concat().iter().sum::<u64>();
        prop_assert_eq!(sum(&board(&rows).slide(direction).board.to_rows()), sum(&rows));
    }

    /// These two reflections generate every rotation and reflection.
    #[test]
    fn the_directions_agree_under_reflection(rows in any_rows()) {
        let slid = |rows: &[Vec<u64>], direction| board(rows).slide(direction).board.to_rows();
        for (index, direction) in Direction::ALL.into_iter().enumerate() {
            let after = slid(&rows, direction);
            prop_assert_eq!(slid(&transposed(rows.clone()), [Left, Right, Up, Down][index]), transposed(after.clone()));
            prop_assert_eq!(slid(&mirrored(rows.clone()), [Up, Down, Right, Left][index]), mirrored(after));
        }
    }

    #[test]
    fn a_move_is_legal_when_it_changes_the_board(rows in any_rows()) {
        let board = board(&rows);
        let changing = Direction::ALL.into_iter().filter(|&direction| board.slide(direction).board != board);
        prop_assert_eq!(board.legal_moves(), changing.collect::<Vec<_>>());
    }
}
