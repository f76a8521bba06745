use std::ops::ControlFlow::Continue;

use tilt2048::Language::English;
use tilt2048::ai::{Basis, Engine, EngineOptions, Engines, TablesInMemory, Verdict};
use tilt2048::coach::{Cause, GradedMove, PlayedMove, Progress, Reason, Review, downsample};
use tilt2048::{Board, Cell, Direction, Game, Setup, Spawn, Tile, Turn};

const MOST_TURNS: usize = 400;

fn engine() -> Engine {
    Engine::new(Setup::default().odds)
}

fn played(size: &str, seed: u64, mut choose: impl FnMut(&Game) -> Direction) -> Game {
    let mut setup = Setup::default();
    setup.size = size.parse().unwrap();
    let mut game = Game::new(setup, seed).unwrap();
    while !game.is_over() && game.turns() < MOST_TURNS {
        game.play(choose(&game));
    }
    game
}

/// A number that looks random, and depends on the game so far.
fn roll(game: &Game, bound: usize) -> usize {
    let mixed = (game.seed() * 7919 + game.turns() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33) as usize % bound
}

fn at_random(game: &Game) -> Direction {
    let legal = game.board().legal_moves();
    legal[roll(game, 12) % legal.len()]
}

fn graded(game: &Game, turn: usize, engine: &mut Engine) -> GradedMove {
    let played = PlayedMove::at(game, turn).unwrap();
    played.grade(engine, || Continue(())).unwrap()
}

#[test]
fn a_review_finds_the_one_slip_in_a_perfect_game() {
    let mut engine = engine();
    let [perfect, flawed] = [0, 9].map(|slip| {
        let game = played("2x3", 3, |game| {
            let (hint, mut moves) = (engine.hint(game.board()), game.board().legal_moves());
            moves.sort_by(|&a, &b| hint.value(a).partial_cmp(&hint.value(b)).unwrap());
            moves[if game.turns() + 1 == slip {
                0
            } else {
                moves.len() - 1
            }]
        });
        Review::new(&game, &mut engine).unwrap()
    });
    assert!(perfect.accuracy() == 100.0 && perfect.worst(3).is_empty());
    assert!(
        perfect
            .turning_points()
            .iter()
            .all(|point| point.cause == Cause::Luck)
    );
    assert_eq!(flawed.worst(3), [9]);
    assert_eq!(flawed.verdicts()[&Verdict::Best], flawed.moves().len() - 1);
    assert!(flawed.accuracy() < 100.0 && flawed.basis() == Basis::Exact);
}

#[test]
fn accuracy_ranks_players_of_known_skill_in_order() {
    let (mut player, mut coach) = (engine(), engine());
    let order = [
        Direction::Down,
        Direction::Left,
        Direction::Right,
        Direction::Up,
    ];
    let accuracies = [(0, 8), (1, 8), (2, 2), (3, 1)].map(|(skill, games)| {
        let mut choose = |game: &Game| match skill {
            1 => order
                .into_iter()
                .find(|&direction| game.board().can_slide(direction))
                .unwrap(),
            2.. if skill == 3 || roll(game, 35) % 5 >= 2 => {
                player.hint(game.board()).best().unwrap()
            }
            _ => at_random(game),
        };
        let accuracy = |seed| {
            Review::new(&played("4", seed, &mut choose), &mut coach)
                .unwrap()
                .accuracy()
        };
        (0..games).map(accuracy).sum::<f64>() / games as f64
    });
    assert!(
        accuracies.is_sorted_by(|a, b| a + 3.0 < *b),
        "{accuracies:?}"
    );
    assert_eq!(accuracies[3], 100.0);
}

#[test]
fn luck_comes_to_nothing_over_all_the_tiles_that_could_come() {
    let mut engine = engine();
    for size in ["4", "2x3", "3x4"] {
        let (whole, mut largest) = (played(size, 1, at_random), 0.0_f64);
        for (earlier, &Turn { direction, .. }) in
            whole.history().iter().enumerate().rev().step_by(2).take(12)
        {
            let (mut game, mut sum) = (whole.clone(), 0.0);
            for cell in whole.setup().size.cells() {
                for (tile, weight) in [(Tile::TWO, 2.0), (Tile::FOUR, 1.0)] {
                    game.seek(earlier);
                    if game
                        .play_turn(Turn {
                            direction,
                            spawn: Spawn { cell, tile },
                        })
                        .is_ok()
                    {
                        let gain = graded(&game, earlier + 1, &mut engine).luck.unwrap().gain;
                        (sum, largest) = (sum + weight * gain, largest.max(gain.abs()));
                    }
                }
            }
            assert!(sum.abs() < 1e-9, "{size}: {sum}");
        }
        assert!(largest > 0.01, "{size}");
    }
}

#[test]
fn a_needless_end_is_always_told_and_every_mistake_has_a_why() {
    let (mut engine, mut needless_ends) = (engine(), 0);
    for seed in 0..6 {
        let game = played("4", seed, at_random);
        let review = Review::new(&game, &mut engine).unwrap();
        for played in PlayedMove::all(&game) {
            let graded = played.grade(&mut engine, || Continue(())).unwrap();
            let is_riskier = graded.hint.danger(graded.played)
                > graded.hint.danger(graded.best).map(|danger| danger + 1e-6);
            let first = graded.findings.first().map(|finding| finding.reason);
            assert_eq!(is_riskier, first == Some(Reason::InstantLoss));
            assert_eq!(
                graded.why(English).is_some(),
                is_riskier || graded.grade.verdict >= Verdict::Inaccuracy
            );
            assert!(graded.feared.is_empty() || graded.findings.is_empty());
            if is_riskier && graded.turn == game.turns() {
                needless_ends += 1;
                let points = review.turning_points();
                let last = points
                    .iter()
                    .find(|point| point.turn == graded.turn)
                    .unwrap();
                assert!(
                    points.len() <= 5
                        && last
                            .story(&graded, English)
                            .contains("ending the game at once")
                );
            }
        }
    }
    assert!(needless_ends >= 2);
}

#[test]
fn the_right_move_with_a_ruinous_tile_is_put_down_to_luck() {
    let rows = [
        [2, 8, 32, 64],
        [16, 64, 128, 256],
        [4, 512, 256, 1024],
        [0, 16, 64, 2048],
    ];
    let mut game =
        Game::from_board(Setup::default(), 0, Board::from_rows(&rows).unwrap(), 0).unwrap();
    let mut engine = engine();
    let direction = engine.hint(game.board()).best().unwrap();
    let spawn = Spawn {
        cell: Cell { row: 0, col: 0 },
        tile: Tile::FOUR,
    };
    game.play_turn(Turn { direction, spawn }).unwrap();
    let points = Review::new(&game, &mut engine).unwrap().turning_points();
    assert_eq!(
        (points.len(), points[0].turn, points[0].cause),
        (1, 1, Cause::Luck)
    );
    assert_eq!(
        points[0].story(&graded(&game, 1, &mut engine), English),
        "Down was best. The new 4 at row 1, column 1 ended the game: a tile that bad comes about 1 time in 3."
    );
}

#[test]
fn with_a_rule_of_thumb_only_what_is_certain_is_a_mistake() {
    let (game, mut engine) = (played("3x4", 2, at_random), engine());
    let review = Review::new(&game, &mut engine).unwrap();
    assert!(review.basis() == Basis::Heuristic && !review.worst(1).is_empty());
    for turn in review.worst(usize::MAX) {
        let graded = graded(&game, turn, &mut engine);
        let after = graded.board.slide(graded.played).board;
        assert!(12 - after.tiles().count() <= 3 && graded.cost(English).is_none());
        assert!(
            graded
                .findings
                .iter()
                .all(|finding| finding.reason <= Reason::DeadEnd)
        );
        assert!(graded.feared.is_empty());
    }
}

#[test]
fn a_plot_of_any_width_keeps_the_deepest_dip() {
    let healths = [1.0, 0.9, 0.8, 0.1, 0.7, 0.6, 0.5];
    assert_eq!(downsample(&healths, 3), [0.9, 0.1, 0.5]);
    assert_eq!(downsample(&healths, 100), healths);
    assert!(downsample(&[], 100).is_empty());
}

#[test]
fn a_kept_review_reads_back_and_knows_its_engine_and_damage() {
    let game = played("4", 1, at_random);
    let review = Review::new(&game, &mut engine()).unwrap();
    let bytes = review.to_bytes();
    assert_eq!(Review::from_bytes(&bytes).as_ref(), Some(&review));
    let agree = |game, depth| {
        let options = EngineOptions {
            depth,
            ..EngineOptions::default()
        };
        let engines = Engines::new(options, TablesInMemory);
        engines.agree_with(&review, game, || Continue(())).unwrap()
    };
    let other_game = played("4", 2, at_random);
    assert!(agree(&game, None) && !agree(&game, Some(1)) && !agree(&other_game, None));
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1;
        assert!(
            Review::from_bytes(&damaged).is_none() && Review::from_bytes(&bytes[..place]).is_none()
        );
    }
}

#[test]
fn the_frozen_review_opens_whole() {
    let bytes = include_bytes!("../samples/review-v1.review");
    let review = Review::from_bytes(bytes).unwrap();
    assert_eq!(review.to_bytes(), bytes);
    assert_eq!((review.moves().len(), review.basis()), (12, Basis::Exact));
    assert_eq!(
        (review.worst(1), review.habits()[0].0),
        (vec![11], Reason::DeadEnd)
    );
}

#[test]
fn progress_sets_the_later_games_beside_the_earlier() {
    let mut engine = engine();
    let poor = Review::new(&played("2x3", 1, at_random), &mut engine).unwrap();
    let perfect = played("2x3", 1, |game| engine.hint(game.board()).best().unwrap());
    let perfect = Review::new(&perfect, &mut engine).unwrap();
    let progress = Progress::new(&[poor.clone(), poor.clone(), perfect.clone(), perfect]).unwrap();
    let expected = format!(
        "Accuracy 100.0% in the last 2 games, and {:.1}% in the 2 before.",
        poor.accuracy()
    );
    assert_eq!(progress.to_string(), expected);
    assert_eq!(
        progress.habits[0],
        (poor.habits()[0].0, 2 * poor.habits()[0].1)
    );
    assert_eq!(Progress::new(&[]), None);
}
