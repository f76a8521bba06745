use tilt2048::ai::{Basis, Engine, Verdict};
use tilt2048::coach::Review;
use tilt2048::{Game, Setup};

/// A 2×3 game by the engine, but for its worst move at turn `slip`.
fn reviewed(slip: usize) -> Review {
    let mut setup = Setup::default();
    setup.size = "2x3".parse().unwrap();
    let (mut game, mut engine) = (Game::new(setup, 3).unwrap(), Engine::new(setup.odds));
    while !game.is_over() {
        let (hint, mut moves) = (engine.hint(game.board()), game.board().legal_moves());
        moves.sort_by(|&a, &b| hint.value(a).partial_cmp(&hint.value(b)).unwrap());
        game.play(
            moves[if game.turns() + 1 == slip {
                0
            } else {
                moves.len() - 1
            }],
        );
    }
    Review::new(&game, &mut engine).unwrap()
}

#[test]
fn a_review_finds_the_one_slip_in_a_perfect_game() {
    let (perfect, flawed) = (reviewed(0), reviewed(9));
    assert!(perfect.accuracy() == 100.0 && perfect.worst(3).is_empty());
    assert_eq!(
        Vec::from_iter(flawed.worst(3).iter().map(|graded| graded.turn)),
        [9]
    );
    assert_eq!(flawed.verdicts()[&Verdict::Best], flawed.moves().len() - 1);
    assert!(flawed.accuracy() < 100.0 && flawed.basis() == Basis::Exact);
}
