use tilt2048::ai::Engine;
use tilt2048::coach::{Advice, Cause, Grade, Reason, Review, Topic, View};
use tilt2048::{Direction, Game, Rules, Setup};

use crate::coach::{at_random, in_a_corner, is_cornered, played};

fn review(game: &Game) -> Review {
    Review::new(game, &mut Engine::new(game.setup().odds)).unwrap()
}

#[test]
fn a_corner_that_is_given_up_for_good_is_the_story_however_long_the_game_goes_on() {
    let mut engine = Engine::new(Setup::default().odds);
    let mut left_at = None;
    let game = played("4", 1, |game| {
        let (board, mut moves) = (game.board(), game.board().legal_moves());
        let advice = Advice::new(board.clone(), engine.hint(board), View::Person);
        // From the first chance with a 256, it plays as well as it can outside the corners.
        moves.retain(|&it| {
            board.max_value() >= 256
                && (left_at.is_some() || is_cornered(board))
                && !is_cornered(&board.slide(it).board)
        });
        moves.sort_by(|&a, &b| advice.loss(a).partial_cmp(&advice.loss(b)).unwrap());
        left_at = left_at.or(moves.first().map(|_| game.turns() + 1));
        moves.first().copied().or(advice.direction()).unwrap()
    });
    let (review, turn) = (review(&game), left_at.unwrap());
    let story = review.story();
    assert!(turn + 30 < game.turns());
    assert!(
        story
            .to_string()
            .starts_with(&format!("Your 256 left its corner at move {turn}, and ")),
        "{story}"
    );
    assert_eq!(
        (story.turn, story.habit.map(Reason::topic)),
        (Some(turn), Some(Topic::Corner))
    );
    assert!(
        review
            .turning_points()
            .iter()
            .any(|point| point.turn == turn)
    );
}

#[test]
fn turning_points_are_in_order_with_one_for_the_last_scramble_and_luck_only_after_sound_moves() {
    let mut scrambles = 0;
    for game in (0..8)
        .map(|seed| played("4", seed, in_a_corner))
        .filter(Game::is_over)
    {
        let review = review(&game);
        let points = review.turning_points();
        assert!(points.len() <= 5 && points.is_sorted_by(|a, b| a.turn < b.turn));
        let late = points.iter().filter(|point| point.turn + 10 > game.turns());
        assert!(late.clone().count() <= 1 && late.clone().all(|point| point.scramble));
        scrambles += late.count();
        for point in points.iter().filter(|point| point.cause == Cause::Luck) {
            assert!(review.moves()[point.turn - 1].grade <= Some(Grade::Good));
        }
        assert!(review.story().habit.is_some(), "{}", review.story());
    }
    assert!(scrambles >= 3);
}

#[test]
fn the_outlook_is_about_what_then_happens() {
    let (mut said, mut lasted, mut moves) = (0.0, 0.0, 0.0);
    for seed in 0..16 {
        let mut game = Game::new(Setup::new(Rules::Classic), seed).unwrap();
        while !game.is_over() {
            game.play(in_a_corner(&game));
        }
        let outlooks = review(&game).outlooks();
        assert_eq!(outlooks.last(), Some(&Some(0.0)));
        for (turn, outlook) in (1..).zip(outlooks) {
            said += outlook.unwrap();
            lasted += f64::from(turn + 100 <= game.turns());
            moves += 1.0;
        }
    }
    assert!(
        (said - lasted).abs() < 0.1 * moves,
        "{said} and {lasted} of {moves}"
    );
}

#[test]
fn the_corner_strategy_beats_random_play_from_the_first_moves() {
    let accuracy = |choose: fn(&Game) -> Direction| {
        let opening = |seed| {
            let mut game = Game::new(Setup::new(Rules::Classic), seed).unwrap();
            for _ in 0..30 {
                game.play(choose(&game));
            }
            review(&game).accuracy()
        };
        (0..12).map(opening).sum::<f64>() / 12.0
    };
    assert!(accuracy(in_a_corner) > accuracy(at_random) + 5.0);
}

#[test]
fn too_few_moves_get_no_accuracy_and_no_outlook() {
    let mut game = Game::new(Setup::default(), 1).unwrap();
    for _ in 0..6 {
        let review = review(&game);
        assert!(review.rating().is_none() && review.plot(10).is_empty());
        assert!(
            review
                .story()
                .to_string()
                .starts_with("The game is not over")
        );
        game.play(at_random(&game));
    }
}
