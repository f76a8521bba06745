use proptest::collection::vec;
use proptest::prelude::*;
use tilt2048::ai::{GameBatch, QuickBoard, QuickGame};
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
fn each_game_of_a_batch_is_the_game_at_every_size() {
    let sizes = Setup::SIDES.flat_map(|rows| Setup::SIDES.map(move |cols| Size::new(rows, cols)));
    let mut random = 1;
    let mut below = |bound: usize| {
        random = Game::seed_after(random);
        random as usize % bound
    };
    for size in sizes.map(Result::unwrap) {
        let mut setup = Setup::default();
        setup.size = size;
        // The boards are crowded, with tiles up to the largest allowed, and do not fill their last vector.
        let start = |seed| {
            let least = [1, 14, 38][below(3)];
            let mut cells: Vec<_> = (0..size.area())
                .map(|_| [0, least, least, least + 1, least + 2][below(5)])
                .collect();
            cells[0] = least;
            let board = QuickBoard::from_exponents(size, &cells).unwrap().to_board();
            Game::from_board(setup, seed, board, 8).unwrap()
        };
        let mut games: Vec<Game> = (0..19).map(start).collect();
        let mut batch = GameBatch::new(&games[0], games.len()).unwrap();
        for (index, game) in games.iter().enumerate().skip(1) {
            batch.set(index, &QuickGame::new(game));
        }
        for step in 0..12 {
            let fresh = below(games.len());
            batch.restart(fresh, step);
            games[fresh] = Game::new(setup, step).unwrap();
            let moves = [(); 19].map(|()| Direction::ALL.get(below(5)).copied());
            let mut gains = [None; 19];
            batch.play(&moves, |index, gained| gains[index] = Some(gained));

            let (mut cells, mut legal, mut largest) =
                (vec![99; 19 * size.area()], [[false; 4]; 19], [0; 19]);
            batch.write_exponents(&mut cells);
            batch.write_legal(&mut legal);
            batch.write_largest(&mut largest);
            for (index, (game, cells)) in
                games.iter_mut().zip(cells.chunks(size.area())).enumerate()
            {
                let turn = moves[index].and_then(|direction| game.play(direction));
                assert_eq!(gains[index], turn.map(|_| game.gained()), "{size}");
                let quick = QuickGame::new(game);
                let mut expected = vec![0; size.area()];
                quick.board().write_exponents(&mut expected);
                assert_eq!(
                    (cells, legal[index]),
                    (&*expected, quick.board().legal()),
                    "{size}"
                );
                assert_eq!(Some(&largest[index]), expected.iter().max());
                assert_eq!(batch.game(index), quick);
            }
        }
    }
}

#[test]
fn an_exponent_past_the_limit_is_refused_with_its_cell() {
    let error = QuickBoard::from_exponents(Size::new(1, 2).unwrap(), &[40, 41]).unwrap_err();
    assert!(error.to_string().starts_with("row 1, column 2: "));
}
