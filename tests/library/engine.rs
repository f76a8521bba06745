use std::ops::ControlFlow::{Break, Continue};

use tilt2048::Direction::{self, Down, Left, Right};
use tilt2048::ai::{Basis, Calibration, Engine, HintError, QuickGame};
use tilt2048::{Board, Game, Rules, Setup, Tile};

use crate::{board, played_on};

fn engine() -> Engine {
    Engine::new(Rules::Classic.odds())
}

#[test]
fn exactly_the_legal_moves_have_values() {
    let hint = engine().hint(&board(&[[2, 4, 0, 0], [0; 4], [0; 4], [0; 4]]));
    assert_eq!(
        Direction::ALL.map(|d| hint.value(d).is_some()),
        [false, true, false, true]
    );
    let stuck = board(&[[2, 4, 2, 4], [4, 2, 4, 2], [2, 4, 2, 4], [4, 2, 4, 2]]);
    for board in [
        stuck,
        board(&[[0; 4]; 4]),
        board(&[[2]]),
        board(&[[0; 32]; 32]),
    ] {
        assert_eq!(engine().hint(&board).best(), None);
    }
}

#[test]
fn a_hint_says_what_it_rests_on() {
    let chain = [
        [32_768, 16_384, 8192, 4096],
        [256, 512, 1024, 2048],
        [128, 64, 32, 16],
        [0, 4, 4, 8],
    ];
    for (board, depth, basis) in [
        (board(&[[2, 2, 0]; 2]), None, Basis::Exact),
        (board(&[[2, 2, 0]; 2]), Some(2), Basis::Heuristic),
        (board(&[[2, 2, 0]; 3]), None, Basis::Network),
        (board(&[[2, 2, 0]; 4]), None, Basis::Network),
        (board(&[[2, 2, 0]; 8]), None, Basis::Room),
        (board(&[[2, 2, 0]; 9]), None, Basis::Heuristic),
        (board(&[[4096, 2, 0]; 3]), None, Basis::Heuristic),
        (board(&[[2, 2, 0, 0, 0, 0, 0, 0]; 8]), Some(6), Basis::Room),
        (board(&[[2, 0]; 5]), None, Basis::Heuristic),
        (board(&[[1 << 40, 2, 0, 0, 0]; 5]), None, Basis::Room),
        (board(&[[2, 2, 0, 0]; 4]), None, Basis::Network),
        (board(&chain), None, Basis::Network),
        (
            board(&chain.map(|row| row.map(|tile| 2 * tile))),
            None,
            Basis::Heuristic,
        ),
    ] {
        let mut engine = depth.into_iter().fold(engine(), Engine::with_depth);
        assert_eq!(engine.hint(&board).basis(), basis, "{board}");
    }
}

#[test]
fn the_chances_fall_with_the_goal_and_follow_the_values() {
    let board = board(&[
        [8192, 4096, 2048, 1024],
        [64, 128, 256, 512],
        [32, 8, 4, 2],
        [4, 2, 0, 0],
    ]);
    let hint = |goal| engine().with_goal(Tile::new(goal).unwrap()).hint(&board);
    assert_eq!(engine().hint(&board), hint(16_384));
    let best = hint(2).best().unwrap();
    let chances = [8192, 16_384, 32_768, 65_536].map(|goal| hint(goal).chance(best).unwrap());
    assert!(
        chances[0] == 1.0 && chances.is_sorted_by(|a, b| a > b),
        "{chances:?}"
    );
    for direction in Direction::ALL {
        let (hint, is_legal) = (hint(16_384), board.can_slide(direction));
        assert_eq!(hint.chance(direction).is_some(), is_legal);
        assert!(
            hint.chance(direction) <= hint.chance(best)
                && hint.value(direction) <= hint.value(best)
        );
    }
}

#[test]
fn the_best_chance_follows_from_its_threat() {
    let board = board(&[
        [1024, 512, 256, 128],
        [8, 16, 32, 64],
        [4, 2, 4, 2],
        [2, 0, 0, 0],
    ]);
    let hint = engine().hint(&board);
    let (odds, threat) = (hint.odds(), hint.threat().unwrap());
    let chance = Calibration::at(odds).chance(&board, odds, threat, hint.goal());
    assert_eq!(hint.chance(hint.best().unwrap()), Some(chance));
}

#[test]
fn a_game_by_effort_depends_on_its_seed_alone() {
    let start = |seed| QuickGame::new(&Game::new(Setup::new(Rules::Classic), seed).unwrap());
    let mut used = engine().with_effort(3000);
    let first = used.autoplay(&mut start(1), 1500, || Continue(())).unwrap();
    assert!(first.0.len() == 1500 && first.1 == Basis::Network);
    let mut polls = 0..700;
    let keep_going = || polls.next().map_or(Break(()), |_| Continue(()));
    let stopped = used.autoplay(&mut start(2), 1500, keep_going);
    assert!(matches!(stopped, Err(HintError::Stopped)));
    let again = used.autoplay(&mut start(1), 1500, || Continue(()));
    assert_eq!(again.unwrap(), first);
}

#[test]
fn more_effort_saves_more_tight_boards() {
    let tight = board(&[
        [16_384, 8192, 4096, 2048],
        [8, 256, 512, 1024],
        [2, 4, 16, 4],
        [2, 0, 0, 0],
    ]);
    let saved = |effort| {
        let (mut engine, setup) = (engine().with_effort(effort), Setup::new(Rules::Classic));
        let is_saved = |&seed: &u64| {
            let game = Game::from_board(setup, seed, tight.clone(), 0).unwrap();
            let end = played_on(&mut engine, &game, 140);
            end.board().to_board().max_value() == 32_768
        };
        (0..150).filter(is_saved).count()
    };
    let (without, with) = (saved(1), saved(200));
    assert!(with > without + 10, "{without} and {with}");
}

#[test]
fn a_search_stops_when_asked_and_spoils_no_later_hint() {
    for board in [
        board(&[[2, 4, 0, 0]; 4]),
        board(&[[2, 4, 0]; 3]),
        board(&[[2, 4, 0]; 9]),
        board(&[[2, 4, 1 << 20], [2, 0, 0]]),
    ] {
        let new = || {
            if board.size().rows() == 4 {
                engine().with_depth(4)
            } else {
                engine()
            }
        };
        let (mut stopped, mut polls) = (new(), 0);
        let hint = stopped.try_hint(&board, || {
            polls += 1;
            if polls < 20 { Continue(()) } else { Break(()) }
        });
        assert!(matches!(hint, Err(HintError::Stopped)) && polls == 20);
        assert_eq!(stopped.hint(&board), new().hint(&board));
    }
}

#[test]
fn a_move_into_certain_death_is_a_blunder() {
    let rows = [
        [32, 16, 32, 64],
        [16, 32, 64, 128],
        [8, 64, 128, 1024],
        [0, 512, 256, 2048],
    ];
    // Left leaves one cell, beside a 2048 and a 1024. Down lines up a pair.
    let hint = engine().hint(&board(&rows));
    assert_eq!(hint.best(), Some(Down));
    assert_eq!(hint.value(Left), Some(0.0));
}

#[test]
fn tiles_past_32768_merge_and_never_wrap() {
    for big in [32_768, 65_536, 131_072, 1 << 40] {
        let only_sideways = board(&[
            [big, big, 2, 4],
            [2, 4, 8, 16],
            [4, 8, 16, 32],
            [8, 16, 32, 64],
        ]);
        let hint = engine().hint(&only_sideways);
        assert_eq!(
            Direction::ALL.map(|d| hint.value(d).is_some()),
            [false, false, true, true]
        );
        let unequal = board(&[
            [big, big / 2, 2, 4],
            [2, 4, 8, 16],
            [4, 8, 16, 32],
            [8, 16, 32, 64],
        ]);
        assert_eq!(engine().hint(&unequal).best(), None);
    }
}

#[test]
fn a_full_chain_is_merged_into_a_65536() {
    let chain = [
        [32_768, 16_384, 8192, 4096],
        [256, 512, 1024, 2048],
        [128, 64, 32, 16],
        [0, 4, 4, 8],
    ];
    let mut game = Game::from_board(Setup::new(Rules::Classic), 1, board(&chain), 0).unwrap();
    let mut engine = engine();
    while game.turns() < 200
        && let Some(best) = engine.hint(game.board()).best()
    {
        assert!(game.play(best).is_some());
    }
    assert_eq!(game.board().max_tile().map(Tile::value), Some(65_536));
    assert_eq!(engine.hint(game.board()).basis(), Basis::Network);
}

#[test]
fn a_hint_does_not_depend_on_earlier_hints() {
    for size in ["4", "3", "4x3", "5", "2x3"] {
        let mut setup = Setup::new(Rules::Classic);
        setup.size = size.parse().unwrap();
        let (mut game, mut used) = (Game::new(setup, 3).unwrap(), engine());
        for direction in [Left, Down, Right, Down].repeat(2) {
            used.hint(game.board());
            game.play(direction);
        }
        assert_eq!(used.hint(game.board()), engine().hint(game.board()));
    }
}

#[test]
fn autoplay_plays_the_game_that_following_hints_gives() {
    let mut largest = 0;
    for (size, depth, max_turns, seeds) in [
        ("4", 1, usize::MAX, 0..20),
        ("4", 2, 300, 0..1),
        ("3x5", 1, 300, 0..1),
        ("4x3", 2, 300, 0..1),
        ("2x5", 1, 300, 0..1),
    ] {
        let mut setup = Setup::new(Rules::Classic);
        setup.size = size.parse().unwrap();
        let mut engine = engine().with_depth(depth);
        for seed in seeds {
            let mut game = Game::new(setup, seed).unwrap();
            let quick = played_on(&mut engine, &game, max_turns);
            while game.turns() < max_turns
                && let Some(best) = engine.hint(game.board()).best()
            {
                game.play(best);
            }
            assert_eq!(quick, QuickGame::new(&game));
            largest = largest.max(game.board().max_value());
        }
    }
    assert!(
        largest >= 16_384,
        "no game went far enough to be downgraded"
    );
}

#[test]
fn autoplay_without_search_goes_on_past_two_32768s() {
    let rows = [[32_768, 16_384, 16_384, 2], [8, 4, 2, 0], [0; 4], [0; 4]];
    let mut game = Game::from_board(Setup::new(Rules::Classic), 1, board(&rows), 0).unwrap();
    let mut engine = engine().with_depth(1);
    let quick = played_on(&mut engine, &game, 300);
    while game.turns() < 300 {
        game.play(engine.hint(game.board()).best().unwrap());
    }
    assert_eq!(game.board().max_value(), 65_536);
    assert_eq!(quick, QuickGame::new(&game));
}

#[test]
fn a_hint_and_a_search_fit_a_small_stack() {
    let work = || {
        let board = board(&[[2, 2, 4, 8]; 4]);
        (
            engine().hint(&board).best().is_some(),
            tilt2048::solve::Solver::new().max_tile(&board, 64),
        )
    };
    let thread = std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(work);
    assert_eq!(thread.unwrap().join().unwrap(), (true, 64));
}

#[test]
fn a_danger_is_the_exact_chance_of_losing_at_once_and_bounds_the_chance() {
    let rows = [
        [2, 8, 32, 64],
        [16, 64, 128, 256],
        [4, 512, 256, 1024],
        [0, 16, 64, 128],
    ];
    let board = Board::from_rows(&rows).unwrap();
    // Down frees the cell above the 2, where only a 2 merges. Left frees one where nothing does.
    for (rules, four) in [(Rules::Classic, 0.1), (Rules::Thirds, 1.0 / 3.0)] {
        let hint = Engine::new(rules.odds()).hint(&board);
        let dangers = Direction::ALL.map(|direction| hint.danger(direction));
        assert_eq!(dangers, [None, Some(four), Some(1.0), None]);
        assert!(
            hint.chance(Direction::Down) <= Some(1.0 - four)
                && hint.chance(Direction::Left) == Some(0.0)
        );
    }
}
