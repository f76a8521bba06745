use allocation_counter::measure;
use tilt2048::solve::Solver;
use tilt2048::{Direction, Game, Setup};

use crate::board;

#[test]
fn a_step_allocates_nothing_but_room_for_its_history() {
    let mut setup = Setup::default();
    setup.size = "12".parse().unwrap();
    let mut game = Game::new(setup, 7).unwrap();
    let play = |game: &mut Game| {
        for direction in Direction::ALL.into_iter().cycle().take(10_000) {
            game.play(direction);
            assert!(!game.is_over());
        }
    };
    // Three lists double a dozen times each.
    assert!(measure(|| play(&mut game)).count_total <= 36);
    assert!(game.turns() > 9000);
    let first = game.history()[0];
    let again = measure(|| {
        assert!(game.undo() && game.redo() && game.seek(0));
        game.clear_redo();
        game.play_turn(first).unwrap();
        assert!(game.undo());
        play(&mut game);
    });
    assert_eq!(again.count_total, 0);
}

#[test]
fn the_solver_asks_for_memory_as_it_needs_it() {
    let used = |side: usize, moves| {
        let cell = |index: usize| 2 << (index * index % 1009 % 10);
        let cells = Vec::from_iter((0..side * side).map(cell));
        let board = board(&Vec::from_iter(cells.chunks(side)));
        let solve = || assert!(Solver::new().solve(&board, moves).is_proven());
        measure(solve).bytes_max
    };
    let (easy, hard) = (used(3, 10), used(20, 13));
    assert!(
        easy < 200_000 && 3 * easy < hard && hard < 20 << 20,
        "{easy} and {hard}"
    );
}
