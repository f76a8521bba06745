use proptest::collection::vec;
use proptest::prelude::*;
use tilt2048::ai::{QuickBoard, QuickGame};
use tilt2048::{Direction, Game, Setup, Size};

use crate::seeded;

/// Mostly 4×4, with tiles that often match, on both sides of 32768.
fn boards() -> impl Strategy<Value = (Size, Vec<u8>)> {
    let sides = prop_oneof![3 => Just((4, 4)), 1 => (2..6_usize, 2..6_usize)];
    (sides, prop_oneof![Just(1), 11..16_u8]).prop_flat_map(|((rows, cols), least)| {
        let cells = vec(
            prop_oneof![1 => Just(0), 4 => least..least + 3],
            rows * cols,
        );
        (Just(Size::new(rows, cols).unwrap()), cells)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_quick_board_slides_as_the_plain_slide_does((size, exponents) in boards()) {
        let quick = QuickBoard::from_exponents(size, &exponents).unwrap();
        let mut written = vec![99; exponents.len()];
        quick.write_exponents(&mut written);
        prop_assert_eq!(written, exponents);
        for (index, after) in quick.afterstates().into_iter().enumerate() {
            let plain = quick.to_board().slide(Direction::ALL[index]);
            prop_assert_eq!(after, (QuickBoard::new(plain.board), plain.gained));
            prop_assert_eq!(quick.legal()[index], plain.moved);
        }
    }

    #[test]
    fn a_quick_game_is_the_game(
        (size, exponents) in boards(),
        seed: u64,
        moves in vec(0..4_usize, 100),
    ) {
        let board = QuickBoard::from_exponents(size, &exponents).unwrap().to_board();
        prop_assume!(board.max_tile().is_some());
        let mut game = Game::from_board(Setup::default(), seed, board, 8).unwrap();
        let mut quick = QuickGame::new(&game);
        for direction in moves.into_iter().map(|index| Direction::ALL[index]) {
            prop_assert_eq!(quick.play(direction), game.play(direction).map(|_| game.gained()));
            prop_assert_eq!(&quick, &QuickGame::new(&game));
        }
    }
}

#[test]
fn an_exponent_past_the_limit_is_refused_with_its_cell() {
    let error = QuickBoard::from_exponents(Size::new(1, 2).unwrap(), &[40, 41]).unwrap_err();
    assert!(error.to_string().starts_with("row 1, column 2: "));
}
