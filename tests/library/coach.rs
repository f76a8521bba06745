use std::ops::ControlFlow::Continue;

use tilt2048::Language::English;
use tilt2048::ai::{Basis, Engine, EngineOptions, Engines, TablesInMemory};
use tilt2048::coach::{
    Cause, Coach, Exercise, Grade, GradedMove, PlayedMove, Progress, Reason, Review, View,
    downsample,
};
use tilt2048::{Board, Cell, Direction, Game, Rules, Setup, Spawn, Tile, Turn};

const MOST_TURNS: usize = 400;

fn engine() -> Engine {
    Engine::new(Setup::default().odds)
}

pub fn played(size: &str, seed: u64, mut choose: impl FnMut(&Game) -> Direction) -> Game {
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

pub fn at_random(game: &Game) -> Direction {
    let legal = game.board().legal_moves();
    legal[roll(game, 12) % legal.len()]
}

/// Down or left, else right, else up.
pub fn in_a_corner(game: &Game) -> Direction {
    let mut order = [
        Direction::Down,
        Direction::Left,
        Direction::Right,
        Direction::Up,
    ];
    order.swap(0, roll(game, 2));
    order
        .into_iter()
        .find(|&it| game.board().can_slide(it))
        .unwrap()
}

pub fn is_cornered(board: &Board) -> bool {
    let mut corners = [(0, 0), (0, 3), (3, 0), (3, 3)].into_iter();
    corners.any(|(row, col)| board.get(Cell { row, col }) == board.max_tile())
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
    assert_eq!(flawed.grades()[&Grade::Best], flawed.moves().len() - 1);
    assert!(flawed.accuracy() < 100.0 && flawed.basis() == Basis::Exact);
}

#[test]
fn accuracy_ranks_players_of_known_skill_in_order() {
    let (mut player, mut coach) = (engine(), engine());
    let accuracies = [(0, 8), (1, 8), (2, 2), (3, 1)].map(|(skill, games)| {
        let mut choose = |game: &Game| match skill {
            1 => in_a_corner(game),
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
fn a_needless_end_makes_a_turning_point_and_every_flawed_move_has_a_why() {
    let (mut engine, mut needless_ends) = (engine(), 0);
    for seed in 0..6 {
        let game = played("4", seed, at_random);
        let review = Review::new(&game, &mut engine).unwrap();
        for played in PlayedMove::all(&game) {
            let graded = played.grade(&mut engine, || Continue(())).unwrap();
            let is_riskier = graded.advice.hint().danger(graded.played)
                > graded
                    .advice
                    .hint()
                    .danger(graded.better)
                    .map(|danger| danger + 1e-6);
            let first = graded.findings.first().map(|finding| finding.reason);
            assert_eq!(is_riskier, first == Some(Reason::InstantLoss));
            assert!(
                graded.why(English).is_some() || !is_riskier && graded.grade <= Some(Grade::Good)
            );
            assert!(graded.feared.is_empty() || graded.findings.is_empty());
            if is_riskier && graded.turn == game.turns() {
                needless_ends += 1;
                let last = review.turning_points().pop().unwrap();
                assert!(last.scramble && last.cause == Cause::Move);
            }
        }
    }
    assert!(needless_ends >= 2);
}

#[test]
fn a_ruinous_tile_after_the_right_move_is_luck_only_if_it_is_rare() {
    let rows = [
        [2, 8, 32, 64],
        [16, 64, 128, 256],
        [4, 512, 256, 1024],
        [0, 16, 64, 2048],
    ];
    let [common, rare] = [Rules::Thirds, Rules::Classic].map(|rules| {
        let mut game =
            Game::from_board(Setup::new(rules), 0, Board::from_rows(&rows).unwrap(), 0).unwrap();
        let (mut engine, cell) = (Engine::new(rules.odds()), Cell { row: 0, col: 0 });
        let spawn = Spawn {
            cell,
            tile: Tile::FOUR,
        };
        game.play_turn(Turn {
            direction: Direction::Down,
            spawn,
        })
        .unwrap();
        let points = Review::new(&game, &mut engine).unwrap().turning_points();
        let causes: Vec<_> = points.iter().map(|point| point.cause).collect();
        (causes, graded(&game, 1, &mut engine).comment(English))
    });
    assert_eq!(common, (vec![], "Down was best.".into()));
    let told = "Down was best. The new 4 at row 1, column 1 ended the game: a tile that bad comes about 1 time in 10.";
    assert_eq!(rare, (vec![Cause::Luck], told.into()));
}

#[test]
fn with_a_rule_of_thumb_there_is_no_grade_accuracy_or_drill_but_exact_dangers_are_told() {
    let (game, mut engine) = (played("2x6", 2, at_random), engine());
    let review = Review::new(&game, &mut engine).unwrap();
    assert!(review.basis() == Basis::Heuristic && !review.worst(1).is_empty());
    assert!(review.grades().is_empty() && review.rating().is_none());
    assert!(Exercise::from_mistakes(&game, &review).is_empty() && review.plot(10).is_empty());
    for turn in review.worst(usize::MAX) {
        let graded = graded(&game, turn, &mut engine);
        let after = graded.board().slide(graded.played).board;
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
fn a_plot_of_any_width_has_the_mean_of_the_moves_that_share_a_point() {
    let outlooks = [1.0, 0.5, 0.75, 0.25, 0.5, 0.25, 0.0];
    assert_eq!(downsample(&outlooks, 3), [0.75, 0.5, 0.25]);
    assert_eq!(downsample(&outlooks, 100), outlooks);
    assert!(downsample(&[], 100).is_empty());
}

#[test]
fn a_kept_review_reads_back_and_knows_its_engine_and_damage() {
    let game = played("4", 1, at_random);
    let review = Review::new(&game, &mut engine()).unwrap();
    let bytes = review.to_bytes();
    assert_eq!(Review::from_bytes(&bytes).as_ref(), Some(&review));
    let agree = |game, depth, view| {
        let options = EngineOptions {
            depth,
            ..EngineOptions::default()
        };
        let engines = Engines::new(options, TablesInMemory);
        Coach { engines, view }
            .agrees_with(&review, game, || Continue(()))
            .unwrap()
    };
    let other_game = played("4", 2, at_random);
    assert!(agree(&game, None, View::Person) && !agree(&game, None, View::Engine));
    assert!(!agree(&game, Some(1), View::Person) && !agree(&other_game, None, View::Person));
    for place in (0..bytes.len()).step_by(7) {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1;
        assert!(
            Review::from_bytes(&damaged).is_none() && Review::from_bytes(&bytes[..place]).is_none()
        );
    }
}

#[test]
fn the_frozen_review_opens_whole_and_an_older_one_is_made_again() {
    let bytes = include_bytes!("../samples/review-v2.review");
    let review = Review::from_bytes(bytes).unwrap();
    assert_eq!(review.to_bytes(), bytes);
    assert_eq!((review.moves().len(), review.basis()), (60, Basis::Network));
    assert!(review.rating().is_some() && review.plot(100).len() == 60);
    assert_eq!(
        Review::from_bytes(include_bytes!("../samples/review-v1.review")),
        None
    );
}

#[test]
fn progress_sets_the_later_games_beside_the_earlier() {
    let mut engine = engine();
    let poor = Review::new(&played("4", 1, at_random), &mut engine).unwrap();
    let perfect = played("2x3", 1, |game| engine.hint(game.board()).best().unwrap());
    let perfect = Review::new(&perfect, &mut engine).unwrap();
    let games = [
        poor.clone(),
        Review::default(),
        poor.clone(),
        perfect.clone(),
        perfect,
    ];
    let progress = Progress::new(&games).unwrap();
    let expected = format!(
        "Accuracy 100% in the last 2 games, and {:.0}% in the 2 before.",
        poor.accuracy()
    );
    assert_eq!(progress.to_string(), expected);
    assert_eq!(progress.habits[0], (poor.story().habit.unwrap(), 2));
    assert_eq!(Progress::new(&[Review::default()]), None);
}
