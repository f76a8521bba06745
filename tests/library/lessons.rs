use std::collections::HashSet;

use tilt2048::Language::{English, Korean};
use tilt2048::ai::{EngineOptions, Engines, TablesInMemory};
use tilt2048::coach::{Ladder, Lesson, Schedule, Topic};
use tilt2048::{Direction, Game, Localized, Marks, Setup, Sitting, Standing};

fn engines() -> Engines {
    Engines::new(EngineOptions::default(), TablesInMemory)
}

#[test]
fn the_coachs_moves_do_every_task_of_every_lesson_on_varied_boards() {
    let (engines, mut starts, mut boards) = (engines(), HashSet::new(), 0);
    for (topic, seed) in Topic::ALL
        .into_iter()
        .flat_map(|topic| [(topic, 1), (topic, 2)])
    {
        let mut lesson = Lesson::new(topic, &engines, seed).unwrap();
        assert!(lesson.progress().1 >= 3, "{topic}");
        boards += lesson.progress().1;
        let (mut moves, mut is_new) = (0, true);
        while let Some(advice) = lesson.advice(&engines).unwrap() {
            if is_new {
                starts.insert((topic, advice.board().clone()));
            }
            let reply = lesson
                .play(advice.direction().unwrap(), &engines)
                .unwrap()
                .unwrap();
            assert!(
                reply.to_string().starts_with("Good. ")
                    && reply.localized(Korean) != reply.to_string()
            );
            assert_eq!(
                reply.ends_board,
                reply.to_string().ends_with("That does it!"),
                "{topic}: {reply}"
            );
            (moves, is_new) = (moves + 1, reply.ends_board);
        }
        assert!((10..=25).contains(&moves), "{topic}: {moves}");
        assert_eq!(lesson.play(Direction::Left, &engines).unwrap(), None);
    }
    assert_eq!(starts.len(), boards);
}

#[test]
fn a_wrong_move_is_taken_back_with_its_reason_and_a_stubborn_learner_gets_through() {
    let engines = engines();
    for topic in Topic::ALL {
        let (mut lesson, mut refusals) = (Lesson::new(topic, &engines, 3).unwrap(), 0);
        while let Some(board) = lesson.board().cloned() {
            assert!(lesson.task(English).is_some());
            let is_played = board.legal_moves().into_iter().any(|direction| {
                let reply = lesson.play(direction, &engines).unwrap().unwrap();
                if reply.turn.is_none() {
                    refusals += 1;
                    let why = reply
                        .graded
                        .warning(English)
                        .and(reply.graded.why(English))
                        .unwrap_or_default();
                    assert!(reply.to_string().contains(&why) && lesson.board() == Some(&board));
                }
                reply.turn.is_some()
            });
            assert!(is_played, "{topic}: every move is refused on {board}");
        }
        assert!(refusals > 0, "{topic}");
    }
}

fn game(max_tile: u64, marks: u8, over: bool) -> Standing {
    let mut standing = Sitting::new(Game::new(Setup::default(), 1).unwrap()).standing();
    (standing.max_tile, standing.marks, standing.over) = (max_tile, Marks::from_bits(marks), over);
    standing
}

#[test]
fn the_ladder_counts_the_last_ten_games_that_were_finished_without_help() {
    let ladder = |games: Vec<Standing>| Ladder::new(games.into_iter().enumerate());
    let none = ladder(vec![
        game(2048, 32, true),
        game(2048, 1, true),
        game(1024, 0, false),
    ]);
    assert_eq!((none.games(), none.goal(), none.rungs().len()), (0, 256, 5));

    let mut games = vec![game(8192, 0, true)];
    games.extend([128, 256, 512, 512, 512, 512, 1024, 256, 256].map(|tile| game(tile, 0, true)));
    games.push(game(4096, 16, true));
    let ladder = ladder(games);
    assert_eq!(
        ladder.to_string(),
        "You made 512 in 6 of your last 10 games. Your next goal is 1024."
    );
    let made: Vec<_> = ladder
        .rungs()
        .iter()
        .map(|rung| (rung.tile, rung.made))
        .collect();
    assert_eq!(
        made,
        [
            (256, 9),
            (512, 6),
            (1024, 2),
            (2048, 1),
            (4096, 1),
            (8192, 0)
        ]
    );
    let topics: Vec<_> = ladder
        .rungs()
        .iter()
        .flat_map(|rung| rung.topics)
        .copied()
        .collect();
    assert_eq!(topics, Topic::ALL);
}

#[test]
fn a_schedule_tells_what_is_solved_and_what_is_due() {
    let told = |dues: &[i64]| Schedule::new(dues.iter().copied(), 1000).to_string();
    assert_eq!(told(&[]), "You have not practised any board yet.");
    assert_eq!(told(&[900, 1000, 5000]), "Boards solved: 1. Due now: 2.");
    assert_eq!(
        told(&[250_000, 900_000]),
        "Boards solved: 2. The next is due in 3 days."
    );
}
