use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use tilt2048::ai::{Engine, EngineOptions, Engines, TablesInMemory};
use tilt2048::coach::{Advice, Answer, Drill, DrillPlan, Exercise, Grade, Ladder, View};
use tilt2048::{Board, Setup, Standing};

const NOW: i64 = 1_800_000_000;
const DAY: i64 = 86_400;

fn exercises(count: usize) -> (Engine, Vec<Exercise>) {
    let mut engine = Engine::new(Setup::default().odds);
    let exercises = Exercise::from_engine(&mut engine, Setup::default(), 1, count).unwrap();
    assert_eq!(exercises.len(), count);
    (engine, exercises)
}

fn newcomer() -> Ladder {
    Ladder::new(Vec::<(usize, Standing)>::new())
}

fn answer(drill: &mut Drill, engine: &mut Engine, is_right: bool, now: i64) -> Answer {
    let (board, _) = drill.question().unwrap();
    let mut moves = board.legal_moves();
    let advice = Advice::new(board.clone(), engine.hint(&board), View::Person);
    moves.retain(|&direction| (advice.grade(direction) <= Some(Grade::Good)) == is_right);
    let graded = drill
        .attempt(moves[0])
        .unwrap()
        .grade(engine, || Continue(()))
        .unwrap();
    let answer = drill.answer(graded, now).unwrap();
    assert_eq!(answer.is_right, is_right);
    answer
}

#[test]
fn one_that_is_missed_comes_back_in_the_round_and_is_due_at_once() {
    let (mut engine, all) = exercises(5);
    let mut drill = Drill::new(all.clone(), 10, NOW, 1);
    let answers = [false, true, true, true, true, true]
        .map(|is_right| answer(&mut drill, &mut engine, is_right, NOW).exercise);
    let order = answers.each_ref().map(|one| {
        all.iter()
            .position(|other| other.board == one.board)
            .unwrap()
    });
    assert_eq!(order, [0, 1, 2, 3, 0, 4]);
    assert!(drill.question().is_none() && drill.to_string().starts_with("You solved 4 of 5"));

    let again = |now| Drill::new(answers[1..].iter().chain(&all).cloned(), 10, now, 1).length();
    assert_eq!([again(NOW), again(NOW + DAY)], [1, 5]);
}

#[test]
fn one_that_is_solved_stays_away_ever_longer() {
    let (mut engine, mut all) = exercises(1);
    let (mut now, mut days) = (NOW, Vec::new());
    for is_right in [true, true, true, false, true] {
        let exercise = answer(&mut Drill::new(all, 1, now, 1), &mut engine, is_right, now).exercise;
        days.push((exercise.due - now + DAY / 2) / DAY);
        (now, all) = (exercise.due, vec![exercise]);
    }
    assert_eq!(days, [1, 3, 7, 0, 1]);
}

#[test]
fn a_board_is_shown_in_each_of_its_other_seven_symmetries() {
    let board = Board::from_rows(&[[2, 4, 8], [16, 32, 0]]).unwrap();
    let shown = |seed| {
        let exercise = Exercise::new(board.clone(), Setup::default().odds);
        Drill::new([exercise], 1, NOW, seed).question().unwrap().0
    };
    let seen: HashSet<Board> = (0..100).map(shown).collect();
    assert!(seen.len() == 7 && !seen.contains(&board));
    let mut engine = Engine::new(Setup::default().odds);
    let mut value = |board: &Board| {
        let hint = engine.hint(board);
        hint.value(hint.best().unwrap()).unwrap()
    };
    let expected = value(&board);
    assert!(
        seen.iter()
            .all(|board| (value(board) - expected).abs() < 1e-3)
    );
}

#[test]
fn a_solved_mistake_rests_until_it_is_due_even_if_its_game_is_asked_for() {
    let (mut engine, exercises) = exercises(2);
    let engines = Engines::new(EngineOptions::default(), TablesInMemory);
    let start = |answered: &[Exercise], only_these_games, now| {
        let plan = DrillPlan {
            answered: answered.to_vec(),
            mistakes: exercises[..1].to_vec(),
            only_these_games,
            rules: Setup::default().rules,
            ladder: newcomer(),
            length: 2,
        };
        plan.start(&engines, now, 1).unwrap()
    };
    let length_if_own =
        |(drill, is_from_engine): (Drill, bool)| (!is_from_engine).then(|| drill.length());
    let solved = answer(&mut start(&[], true, NOW).0, &mut engine, true, NOW).exercise;
    let mut of_another_game = exercises[1].clone();
    of_another_game.due = NOW;
    let answered = [solved, of_another_game];
    assert_eq!(length_if_own(start(&answered, true, NOW + 60)), None);
    assert_eq!(length_if_own(start(&answered, false, NOW + 60)), Some(1));
    assert_eq!(length_if_own(start(&answered, true, NOW + DAY)), Some(1));
    assert_eq!(length_if_own(start(&answered, false, NOW + DAY)), Some(2));
}

#[test]
fn a_newcomers_first_drill_has_small_tiles_and_starts_roomy() {
    let plan = DrillPlan {
        answered: Vec::new(),
        mistakes: Vec::new(),
        only_these_games: false,
        rules: Setup::default().rules,
        ladder: newcomer(),
        length: 10,
    };
    let engines = Engines::new(EngineOptions::default(), TablesInMemory);
    let (mut drill, _) = plan.start(&engines, NOW, 1).unwrap();
    assert!(drill.length() == 10 && drill.question().unwrap().0.tiles().count() <= 11);
    let mut engine = Engine::new(Setup::default().odds);
    while let Some((board, _)) = drill.question() {
        assert!(board.max_value() <= 128);
        answer(&mut drill, &mut engine, true, NOW);
    }
}
