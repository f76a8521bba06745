//! Locked endgames: their exact chances, and practising them.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use tilt2048::ai::{
    Basis, Engine, EngineOptions, Engines, Hint, HintError, Lock, LockError, QuickGame,
    TablesInMemory, Until,
};
use tilt2048::backup::Card;
use tilt2048::coach::{Coach, Drill, Ending, Formation, Practice, View};
use tilt2048::text::BoardReader;
use tilt2048::{Board, Cell, Direction, Game, Language, Odds, Rules, Setup, Tile};

fn coded(code: &str) -> Board {
    BoardReader::new(code.as_bytes())
        .next()
        .unwrap()
        .unwrap()
        .board
}

fn tile(value: u64) -> Tile {
    Tile::new(value).unwrap()
}

fn locked(engine: &mut Engine, board: &Board, value: u64) -> Hint {
    let locks = Lock::all(board, tile(value)).unwrap();
    engine.locked_hint(board, &locks, || Continue(())).unwrap()
}

fn engines() -> Engines {
    Engines::new(EngineOptions::default(), TablesInMemory)
}

/// The rule as the manual states it, by plain recursion over the plain slide.
struct Reference {
    odds: Odds,
    own: Cell,
    locked: Vec<Cell>,
    known: HashMap<Board, f64>,
}

impl Reference {
    fn after(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let slide = Some(board.slide(direction)).filter(|slide| slide.moved)?;
        let mut motions = slide.motions.iter();
        if motions.clone().any(|it| it.from == self.own && it.merged) {
            return Some(1.0);
        }
        if motions.any(|it| self.locked.contains(&it.from) && (it.to != it.from || it.merged)) {
            return Some(0.0);
        }
        if let Some(&known) = self.known.get(&slide.board) {
            return Some(known);
        }
        let mut chance = 0.0;
        for (_, share, next) in slide.board.spawns(self.odds) {
            let moves = Direction::ALL.map(|way| self.after(&next, way));
            chance += share * moves.into_iter().flatten().fold(0.0, f64::max);
        }
        self.known.insert(slide.board, chance);
        Some(chance)
    }
}

#[test]
fn the_chances_are_those_of_plain_recursion() {
    // A snake, a block, a free cell among the locked ones, and a lock on the board's edge.
    for (code, value, rules) in [
        ("hgfeabcd98750001", 32, Rules::Classic),
        ("hgf1edc0ba418702", 16, Rules::Thirds),
        ("hgfed1cba9874021", 16, Rules::Classic),
        ("0114a987bcde1fgh", 16, Rules::Classic),
    ] {
        let board = coded(code);
        let cells = |is_it: &dyn Fn(u64) -> bool| {
            board
                .tiles()
                .filter(|it| is_it(it.1.value()))
                .map(|it| it.0)
                .collect::<Vec<_>>()
        };
        let mut reference = Reference {
            odds: rules.odds(),
            own: cells(&|it| it == value)[0],
            locked: cells(&|it| it >= value),
            known: HashMap::new(),
        };
        let hint = locked(&mut Engine::new(rules.odds()), &board, value);
        assert_eq!((hint.basis(), hint.goal()), (Basis::Exact, tile(2 * value)));
        assert!(hint.chance(hint.best().unwrap()) > Some(0.001), "{code}");
        for way in Direction::ALL {
            match (hint.chance(way), reference.after(&board, way)) {
                (Some(ours), Some(plain)) => {
                    assert!((ours - plain).abs() < 2e-5, "{code} {way}: {ours} {plain}")
                }
                (ours, plain) => assert_eq!(ours, plain, "{code} {way}"),
            }
        }
    }
}

#[test]
fn the_chances_depend_neither_on_earlier_questions_nor_on_how_the_board_lies() {
    let (odds, board) = (Rules::Classic.odds(), coded("dc80ba9076432110"));
    let fresh = locked(&mut Engine::new(odds), &board, 64);
    let mut engine = Engine::new(odds);
    locked(&mut engine, &coded("dc80ba9076000011"), 64);
    assert_eq!(locked(&mut engine, &board, 64), fresh);

    let mut rows = board.to_rows();
    rows.reverse();
    let flipped = locked(&mut engine, &Board::from_rows(&rows).unwrap(), 64);
    for way in Direction::ALL {
        let there = if way.is_vertical() {
            way.opposite()
        } else {
            way
        };
        assert_eq!(flipped.chance(there), fresh.chance(way));
    }
}

#[test]
fn a_merge_wins_whatever_it_shifts_and_of_two_such_tiles_either_may_stay() {
    let mut engine = Engine::new(Rules::Classic.odds());
    let hint = locked(&mut engine, &coded("edcb789a70120001"), 128);
    assert_eq!(hint.chance(Direction::Up), Some(1.0));
    assert_eq!(hint.chance(Direction::Down), Some(1.0));
    assert!(
        hint.chance(Direction::Right)
            .is_some_and(|it| 0.5 < it && it < 1.0)
    );

    let hint = locked(&mut engine, &coded("eda0cb9087701111"), 128);
    assert_eq!(hint.chance(Direction::Up), Some(1.0));
    assert_eq!(hint.best(), Some(Direction::Left));
}

#[test]
fn what_cannot_be_solved_is_refused_and_solving_can_be_stopped() {
    let refusal = |code, value| Lock::all(&coded(code), tile(value)).unwrap_err();
    assert_eq!(
        refusal("eda0cb9087211111", 64),
        LockError::NoSuchTile(tile(64))
    );
    assert_eq!(
        refusal("eda0cb9087211111", 1024),
        LockError::TooManyFreeCells(11)
    );
    assert_eq!(
        refusal("edd0cb9087211111", 128),
        LockError::Pair(tile(8192))
    );
    assert_eq!(
        refusal("hgfedcb000000011", 2048),
        LockError::TooLarge(tile(2048))
    );
    assert!(matches!(refusal("876543210", 8), LockError::WrongSize(_)));

    let (mut engine, board) = (
        Engine::new(Rules::Classic.odds()),
        coded("eda0cb9087211111"),
    );
    let mut ask = |value| {
        engine.locked_hint(&board, &Lock::all(&board, tile(value)).unwrap(), || {
            Break(())
        })
    };
    assert!(matches!(ask(128), Err(HintError::Stopped)));
    let without_a_disk = ask(512).unwrap_err().to_string();
    assert!(without_a_disk.contains("10 cells free, and at most 9"));
}

#[test]
fn an_ordinary_hint_shows_no_chance_under_the_tables() {
    for rules in [Rules::Classic, Rules::Thirds] {
        // A block, the same upside down, and a snake.
        for (code, value) in [
            ("db90ca8076211111", 64),
            ("1111126708ac09bd", 64),
            ("dcba678911120011", 64),
        ] {
            let (board, mut engine) = (coded(code), Engine::new(rules.odds()));
            let (hint, exact) = (engine.hint(&board), locked(&mut engine, &board, value));
            for way in Direction::ALL {
                assert!(hint.chance(way) >= exact.chance(way), "{code} {way}");
                assert!(
                    hint.chance(hint.best().unwrap()) >= hint.chance(way),
                    "{code} {way}"
                );
                assert!(
                    hint.value(hint.best().unwrap()) >= hint.value(way),
                    "{code} {way}"
                );
            }
        }
    }
}

#[test]
fn with_no_book_for_its_odds_the_engine_plays_a_block_by_the_table() {
    let (setup, board) = (Setup::new(Rules::Thirds), coded("db90ca8076211111"));
    let mut engine = Engine::new(setup.odds);
    let until = Until {
        turns: 200,
        tile: Some(tile(16384)),
    };
    let wins = |&seed: &u64| {
        let mut game = QuickGame::new(&Game::from_board(setup, seed, board.clone(), 0).unwrap());
        engine.autoplay(&mut game, until, || Continue(())).unwrap();
        game.board().to_board().max_tile() == until.tile
    };
    // The exact chance is 89%.
    assert!((0..40).filter(wins).count() >= 31);
}

fn easy_practice(seed: u64, engines: &Engines) -> Practice {
    let ending = Ending::new(Formation::BlockOfEight, 128).unwrap();
    Practice::new(ending, Rules::Classic, seed, engines).unwrap()
}

#[test]
fn starts_vary_and_perfect_play_wins_about_as_often_as_it_says() {
    let engines = engines();
    let mut practice = easy_practice(1, &engines);
    let (mut starts, mut said, mut won) = (Vec::new(), 0.0, 0.0);
    for _ in 0..40 {
        starts.push(practice.game().board().to_code());
        said += practice.chance();
        while let Some(best) = practice.advice().and_then(|it| it.direction()) {
            assert_eq!(
                practice.play(best, 0, &engines).unwrap().unwrap().exercise,
                None
            );
        }
        won += practice.chance();
        practice.begin_round(&engines).unwrap();
    }
    starts.sort();
    starts.dedup();
    assert!(
        starts.len() >= 30 && said > 36.0 && (said - won).abs() < 3.0,
        "{} {said} {won}",
        starts.len()
    );
    assert_eq!(practice.match_rate(), Some(1.0));
    assert!(practice.to_string().contains(&format!("{won} of 40")));
}

#[test]
fn a_move_that_shifts_a_locked_tile_is_taken_back_and_does_not_match() {
    let engines = engines();
    let mut practice = easy_practice(2, &engines);
    let start = practice.game().board().clone();
    let lock = Lock::all(&start, tile(64)).unwrap()[0];
    let shifts = Direction::ALL
        .into_iter()
        .find(|&way| lock.is_broken_by(&start, way));
    let made = practice
        .play(shifts.unwrap(), 0, &engines)
        .unwrap()
        .unwrap();
    assert!(made.turn.is_none() && made.verdict(Language::English).contains("taken back"));
    assert_eq!(
        (practice.game().board(), practice.match_rate()),
        (&start, Some(0.0))
    );

    // Neither a second try nor a move after a hint counts.
    let before = practice.to_string();
    practice.play(shifts.unwrap(), 0, &engines).unwrap();
    for _ in 0..3 {
        let best = practice.hint().unwrap().direction().unwrap();
        practice.play(best, 0, &engines).unwrap();
    }
    assert_eq!(practice.to_string(), before);
}

#[test]
fn the_chance_on_a_block_of_seven_is_near_that_of_exact_play() {
    // With its 256 locked, the chance is 72.5%.
    let hint = Engine::new(Rules::Classic.odds()).hint(&coded("eda1cb9286424210"));
    let chance = hint.chance(hint.best().unwrap()).unwrap();
    assert!((chance - 0.725).abs() < 0.1, "{chance}");
}

#[test]
fn a_broken_row_has_a_far_lower_chance_and_the_book_avoids_it() {
    let mut engine = Engine::new(Rules::Classic.odds());
    let mut chance = |code| {
        let hint = engine.hint(&coded(code));
        hint.chance(hint.best().unwrap()).unwrap()
    };
    // From these boards, the engine makes 32768 in about 78% and 48% of its games.
    assert!((chance("edcb000000110000") - 0.78).abs() < 0.1);
    assert!((chance("edc0b00000110000") - 0.48).abs() < 0.1);
    let hint = engine.hint(&coded("edca678926320123"));
    assert_eq!(hint.best(), Some(Direction::Left));
}

#[test]
fn an_error_is_stored_and_drilled_under_its_lock() {
    let coach = Coach {
        engines: engines(),
        view: View::Person,
    };
    let mut practice = easy_practice(3, &coach.engines);
    let exercise = loop {
        let Some(hint) = practice.advice().map(|it| *it.hint()) else {
            practice.begin_round(&coach.engines).unwrap();
            continue;
        };
        let open = Direction::ALL
            .into_iter()
            .filter(|&way| hint.chance(way) > Some(0.0));
        let worst = open.min_by(|&a, &b| hint.chance(a).partial_cmp(&hint.chance(b)).unwrap());
        if let Some(error) = practice
            .play(worst.unwrap(), 50, &coach.engines)
            .unwrap()
            .unwrap()
            .exercise
        {
            break error;
        }
    };
    let stored = serde_json::to_string(&Card::from(&exercise)).unwrap();
    assert_eq!(
        serde_json::from_str::<Card>(&stored)
            .unwrap()
            .exercise()
            .unwrap(),
        exercise
    );

    let mut drill = Drill::new([exercise], 1, 50, 1);
    assert!(
        drill
            .rule(Language::English)
            .unwrap()
            .contains("Merge the 64")
    );
    let (board, odds) = drill.question().unwrap();
    let advice = coach
        .advise_locked(&board, odds, tile(64), || Continue(()))
        .unwrap();
    let wrong = board
        .legal_moves()
        .into_iter()
        .find(|&way| advice.loss(way) >= Some(0.01));
    let graded = coach
        .grade(&drill.attempt(wrong.unwrap()).unwrap(), || Continue(()))
        .unwrap();
    assert_eq!(graded.advice, advice);
    let answer = drill.answer(graded, 50).unwrap();
    assert!(
        !answer.is_right
            && answer
                .story(Language::English)
                .contains("leaves a chance of")
    );
}
