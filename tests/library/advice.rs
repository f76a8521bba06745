use std::ops::ControlFlow::Continue;

use tilt2048::Direction::{self, Down, Left, Right, Up};
use tilt2048::Language::{English, Korean};
use tilt2048::ai::Engine;
use tilt2048::coach::{Advice, Grade, GradedMove, PlayedMove, Reason, View};
use tilt2048::{Board, Rules};

use crate::coach::{in_a_corner, is_cornered, played};

fn advice(rows: [[u64; 4]; 4], rules: Rules, view: View) -> Advice {
    let board = Board::from_rows(&rows).unwrap();
    let hint = Engine::new(rules.odds()).hint(&board);
    Advice::new(board, hint, view)
}

fn graded(rows: [[u64; 4]; 4], direction: Direction) -> GradedMove {
    let odds = Rules::Classic.odds();
    let played = PlayedMove::on_board(1, Board::from_rows(&rows).unwrap(), odds, direction);
    played
        .unwrap()
        .grade(&mut Engine::new(odds), || Continue(()))
        .unwrap()
}

#[test]
fn a_person_is_told_to_keep_the_corner_that_the_engine_would_leave() {
    let rows = [[0; 4], [0; 4], [8, 4, 2, 0], [64, 16, 8, 2]];
    for rules in [Rules::Classic, Rules::Thirds] {
        let advice = advice(rows, rules, View::Person);
        assert_eq!(
            (advice.direction(), advice.hint().best()),
            (Some(Right), Some(Up))
        );
        assert_eq!(advice.why(English), "It keeps the 64 in its corner.");
        assert_eq!(
            Direction::ALL.map(|it| advice.grade(it)),
            [Some(Grade::Good), None, None, Some(Grade::Best)]
        );
    }
    let engines = advice(rows, Rules::Classic, View::Engine);
    assert!(engines.direction() == Some(Up) && engines.grade(Right) > Some(Grade::Good));
}

#[test]
fn leaving_the_corner_needlessly_is_a_mistake_that_the_live_coach_stops() {
    let rows = [[0; 4], [0, 0, 2, 0], [16, 4, 0, 0], [128, 32, 8, 0]];
    let pulled = graded(rows, Right);
    assert!(pulled.grade >= Some(Grade::Mistake));
    assert!(
        pulled
            .warning(English)
            .unwrap()
            .contains("It pulls the 128 out of its corner")
    );
    assert_eq!(pulled.findings[0].reason, Reason::LeavesCorner);
}

#[test]
fn a_habit_is_broken_for_a_real_danger_and_the_reason_says_so() {
    let rows = [
        [8, 4, 2, 0],
        [8, 32, 4, 2],
        [32, 256, 16, 4],
        [256, 8, 32, 16],
    ];
    let advice = advice(rows, Rules::Classic, View::Person);
    assert_eq!(advice.direction(), Some(Up));
    assert!(
        advice
            .why(English)
            .starts_with("It gives up the corner, because ")
    );
}

#[test]
fn every_board_of_a_corner_player_gets_advice_that_keeps_the_rules() {
    let mut engine = Engine::new(Rules::Thirds.odds());
    let (mut differences, mut sure_losses) = (0, 0);
    for mut game in (0..6).map(|seed| played("4", seed, in_a_corner)) {
        while game.undo() {
            let board = game.board();
            let advice = Advice::new(board.clone(), engine.hint(board), View::Person);
            let (advised, hint) = (advice.direction().unwrap(), advice.hint());
            assert!(
                advice.grade(advised) == Some(Grade::Best) && advice.loss(advised) == Some(0.0)
            );
            assert!(advice.grade(hint.best().unwrap()) <= Some(Grade::Good));
            assert!(advice.why(English).ends_with('.') && advice.why(Korean).ends_with('.'));
            differences += usize::from(hint.best() != Some(advised));

            let holds = |direction| is_cornered(&board.slide(direction).board);
            let moves = board.legal_moves();
            assert!(
                board.tiles().count() > 11 || holds(advised) || !moves.iter().any(|&it| holds(it))
            );
            for direction in moves {
                if hint.danger(direction) == Some(1.0) && hint.danger(advised) < Some(1.0) {
                    sure_losses += 1;
                    assert!(advice.grade(direction) >= Some(Grade::Mistake), "{board}");
                }
            }
        }
    }
    assert!(
        differences > 50 && sure_losses > 0,
        "{differences} {sure_losses}"
    );
}

#[test]
fn a_cause_that_shows_only_later_is_found_by_playing_on() {
    let rows = [
        [2, 128, 256, 2048],
        [16, 64, 1024, 8],
        [8, 64, 64, 512],
        [4, 0, 2, 2],
    ];
    let graded = graded(rows, Right);
    assert_eq!(
        (graded.better, graded.findings[0].reason),
        (Up, Reason::BlocksMerge)
    );
    assert!(
        graded
            .why(English)
            .unwrap()
            .starts_with("It holds up the next 256: ")
    );
}

#[test]
fn the_live_coach_is_silent_on_sound_moves() {
    let rows = [[0; 4], [0, 0, 2, 0], [4, 2, 0, 0], [128, 32, 8, 4]];
    for direction in [Down, Left, Right] {
        assert_eq!(graded(rows, direction).warning(English), None);
    }
}
