use proptest::prelude::*;
use tilt2048::text::{pack_turns, unpack_turns};
use tilt2048::{Game, Setup};

use crate::seeded;

fn start(size: &str, seed: u64) -> Game {
    let mut setup = Setup::default();
    setup.size = size.parse().unwrap();
    Game::new(setup, seed).unwrap()
}

/// It takes the legal move of each number in turn, while there is one.
fn played(mut game: Game, choices: impl IntoIterator<Item = usize>) -> Game {
    for choice in choices {
        let moves = game.board().legal_moves();
        if let Some(index) = choice.checked_rem(moves.len()) {
            game.play(moves[index]);
        }
    }
    game
}

/// The same turns, and a start, under a seed that does not give their tiles.
fn unseeded(game: &Game) -> (Game, Game) {
    let mut first = game.clone();
    first.seek(0);
    let start = Game::from_board(game.setup(), !game.seed(), first.board().clone(), 0).unwrap();
    let mut followed = start.clone();
    for &turn in game.history() {
        followed.play_turn(turn).unwrap();
    }
    (start, followed)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_comes_back_and_no_part_of_its_text_is_a_game(
        size in prop::sample::select(vec!["2", "2x5", "4", "16"]),
        seed: u64,
        choices in prop::collection::vec(0..12usize, 0..60),
    ) {
        let game = played(start(size, seed), choices);
        for (start, game) in [unseeded(&game), (start(size, seed), game)] {
            let text = pack_turns(&game);
            prop_assert_eq!(unpack_turns(start.clone(), &text), Some(game));
            for length in 0..text.len() {
                prop_assert_eq!(unpack_turns(start.clone(), &text[..length]), None);
            }
            prop_assert_eq!(unpack_turns(start, &(text + "0")), None);
        }
    }

    #[test]
    fn any_text_is_a_game_or_is_refused(text in "[0-9a-zA-Z]{10,40}|.{0,30}") {
        if let Some(game) = unpack_turns(start("2", 1), &text) {
            prop_assert_eq!(unpack_turns(start("2", 1), &pack_turns(&game)), Some(game));
        }
    }
}

#[test]
fn a_seeded_move_takes_about_a_third_of_a_character() {
    let game = played(start("8", 7), 0..5_000);
    assert_eq!(game.turns(), 5_000);
    assert!(pack_turns(&game).len() < 1_750);
}

#[test]
fn the_form_is_frozen() {
    let game = played(start("4", 7), 0..20);
    assert_eq!(pack_turns(&game), "9wa0OZyFdn00000000SB");
    assert_eq!(
        pack_turns(&unseeded(&game).1),
        "jnx9KpkYDeewIDgY8WnT000SS6DXqh"
    );
}
