use tilt2048::Language::{English, Korean};
use tilt2048::solve::{Attempt, DailyPuzzle, Outcome, PuzzleSitting};
use tilt2048::{Board, Daily, Direction};

const DAY: i64 = 86_400_000;
/// Monday, 4 January 2027, in Unix milliseconds.
const MONDAY: i64 = 1_799_020_800_000;

fn day(number: i64) -> Daily {
    Daily::at((MONDAY + number * DAY) / 1000).unwrap()
}

/// Thursday's puzzle, whose ways begin with DRUL.
fn thursday() -> PuzzleSitting {
    PuzzleSitting::new(DailyPuzzle::of(day(3)), &[])
}

fn play(sitting: &mut PuzzleSitting, letters: &str) {
    for direction in Direction::parse_moves(letters).unwrap() {
        assert!(sitting.play(direction, MONDAY + 3 * DAY), "{direction}");
    }
}

/// Calls `visit` for every sequence of up to `left` more moves that change the board.
fn every_sequence(
    board: &Board,
    made: &[Direction],
    left: usize,
    visit: &mut impl FnMut(&[Direction], u64),
) {
    visit(made, board.max_value());
    for next in board.legal_moves().into_iter().filter(|_| left > 0) {
        every_sequence(
            &board.slide(next).board,
            &[made, &[next]].concat(),
            left - 1,
            visit,
        );
    }
}

#[test]
fn the_plain_slide_finds_the_same_few_ways_and_none_better() {
    for number in 0..28 {
        let (puzzle, mut ways) = (DailyPuzzle::of(day(number)), Vec::new());
        assert_eq!(puzzle.moves(), [3, 4, 5, 6, 6, 7, 8][number as usize % 7]);
        every_sequence(puzzle.board(), &[], puzzle.moves(), &mut |moves, tile| {
            assert!(tile <= puzzle.goal());
            ways.extend((tile == puzzle.goal()).then(|| moves.to_vec()));
        });
        assert_eq!(ways, puzzle.ways());
        assert!(ways.iter().all(|way| way.len() == puzzle.moves()));
        ways.dedup_by_key(|way| way[..way.len() - 1].to_vec());
        assert!(ways.len() <= 2);
    }
}

#[test]
fn what_a_day_sets_is_frozen() {
    let set = |number| {
        let puzzle = DailyPuzzle::of(day(number));
        format!("{puzzle} {:?}", puzzle.board())
    };
    assert_eq!(
        (0..7).map(set).collect::<Vec<_>>(),
        [
            "Make 128 in 3 moves [[0, 0, 0, 32], [0, 2, 16, 64], [0, 2, 16, 0], [0, 0, 16, 8]]",
            "Make 128 in 4 moves [[16, 32, 32, 0], [8, 0, 0, 0], [64, 0, 16, 0], [8, 0, 0, 32]]",
            "Make 256 in 5 moves [[64, 32, 128, 0], [0, 16, 0, 8], [0, 0, 16, 16], [0, 2, 8, 64]]",
            "Make 512 in 6 moves [[0, 4, 0, 16], [0, 16, 32, 32], [128, 256, 32, 0], [32, 16, 0, 16]]",
            "Make 1024 in 6 moves [[32, 512, 32, 0], [32, 0, 128, 0], [0, 32, 32, 64], [256, 32, 0, 0]]",
            "Make 1024 in 7 moves [[0, 256, 0, 0], [32, 0, 256, 64], [256, 64, 64, 32], [64, 8, 64, 64]]",
            "Make 2048 in 8 moves [[0, 0, 1024, 16], [16, 16, 16, 128], [256, 128, 0, 0], [256, 16, 64, 512]]",
        ]
    );
}

#[test]
fn a_try_goes_on_from_the_right_moves_of_the_last() {
    let mut sitting = thursday();
    assert!(!sitting.can_try_again());
    play(&mut sitting, "DRLRLR");
    assert!(!sitting.play(Direction::Down, 0));
    assert!(sitting.to_string().contains("first 2 moves were right"));
    assert_eq!(
        (sitting.result(0, English), sitting.solution(English)),
        (None, None)
    );
    sitting.try_again();
    assert!(!sitting.can_try_again());
    assert!(sitting.to_string().ends_with("Ruled out here: left."));

    let stored = serde_json::to_string(sitting.attempt().unwrap()).unwrap();
    assert!(stored.contains(r#""tries":["DRLRLR","DR"]"#), "{stored}");
    let attempts = [serde_json::from_str(&stored).unwrap()];
    let mut sitting = PuzzleSitting::new(DailyPuzzle::of(day(3)), &attempts);
    play(&mut sitting, "ULDR");
    assert_eq!(
        sitting.result(3, English).unwrap(),
        "tilt2048 puzzle 2027-01-07, 3-day streak\nMake 512 in 6 moves: 2/6\n🟩🟩⬛⬛⬛⬛\n🟩🟩🟩🟩🟩🟩"
    );
    let shown = sitting.solution(English).unwrap().into_iter();
    assert_eq!(
        shown.filter_map(|step| step.direction).collect::<Vec<_>>(),
        sitting.moves()
    );
    sitting.give_up(0);
    assert_eq!(sitting.outcome(), Some(Outcome::Solved));
}

#[test]
fn there_are_six_tries() {
    let mut sitting = thursday();
    for _ in 0..5 {
        play(&mut sitting, "L");
        sitting.try_again();
    }
    play(&mut sitting, "LRLRL");
    assert_eq!((sitting.can_try_again(), sitting.outcome()), (false, None));
    play(&mut sitting, "R");
    assert!(sitting.result(0, English).unwrap().contains("X/6"));
}

#[test]
fn the_marked_tiles_of_a_solution_always_add_up_to_the_goal() {
    for number in 0..14 {
        let mut sitting = PuzzleSitting::new(DailyPuzzle::of(day(number)), &[]);
        sitting.give_up(0);
        for step in sitting.solution(Korean).unwrap() {
            let value = |&cell| step.board.get(cell).unwrap().value();
            assert_eq!(
                step.pieces.iter().map(value).sum::<u64>(),
                sitting.puzzle().goal()
            );
            assert!(!step.text.contains(|c: char| c.is_ascii_alphabetic()));
        }
    }
    let mut sitting = thursday();
    sitting.give_up(0);
    let steps = sitting.solution(English).unwrap();
    assert!(
        steps[0]
            .text
            .ends_with("256 + 128 + 32 + 32 + 32 + 16 + 16.")
    );
    assert_eq!(
        steps[1].text,
        "Moving down joins two 32s into 64. Moving right would merge more, and put the 512 out of reach."
    );
}

/// The attempt at a day's puzzle that was begun on day `begun`.
fn attempt(number: i64, begun: i64, outcome: Option<Outcome>) -> Attempt {
    let mut sitting = PuzzleSitting::new(DailyPuzzle::of(day(number)), &[]);
    let way = sitting.puzzle().ways()[0].clone();
    let made = if outcome == Some(Outcome::Solved) {
        way.len()
    } else {
        1
    };
    for &direction in &way[..made] {
        sitting.play(direction, MONDAY + begun * DAY);
    }
    if outcome.is_some() {
        sitting.give_up(0);
    }
    sitting.attempt().unwrap().clone()
}

#[test]
fn a_streak_counts_puzzles_that_were_solved_on_their_day() {
    let solved = |number, begun| attempt(number, begun, Some(Outcome::Solved));
    let streak = |last| Attempt::streak(day(3), &[solved(0, 1), solved(1, 1), solved(2, 2), last]);
    assert_eq!(streak(solved(3, 3)), 3);
    assert_eq!(streak(attempt(3, 3, None)), 2);
    assert_eq!(streak(attempt(3, 3, Some(Outcome::Failed))), 0);
}

#[test]
fn the_first_result_stands_in_a_merge() {
    let failed = attempt(0, 1, Some(Outcome::Failed));
    for other in [attempt(0, 0, None), attempt(0, 2, Some(Outcome::Solved))] {
        for pair in [[failed.clone(), other.clone()], [other, failed.clone()]] {
            assert_eq!(Attempt::merge(pair), std::slice::from_ref(&failed));
        }
    }
}

#[test]
fn a_copy_that_is_given_up_later_takes_no_solution_away() {
    let (mut solved, mut failed) = (thursday(), thursday());
    play(&mut solved, "DRULUL");
    play(&mut failed, "DL");
    failed.try_again();
    failed.give_up(0);
    let [solved, failed] = [solved, failed].map(|it| it.attempt().unwrap().clone());
    assert_eq!(Attempt::merge([failed, solved.clone()]), [solved]);
}
