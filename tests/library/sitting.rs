use tilt2048::Direction::Left;
use tilt2048::ai::{EngineOptions, Engines, TablesInMemory};
use tilt2048::coach::Progress;
use tilt2048::{Daily, Game, Ranking, Setup, Sitting, Standing, Undo};

use crate::board;

fn from(rows: &[[u64; 2]; 2]) -> Sitting {
    Sitting::new(Game::from_board(Setup::default(), 1, board(rows), 0).unwrap())
}

fn finished() -> Sitting {
    let mut setup = Setup::default();
    setup.size = "2".parse().unwrap();
    let mut sitting = Sitting::new(Game::new(setup, 1).unwrap());
    while let Some(&direction) = sitting.game().board().legal_moves().first() {
        sitting.play(direction);
    }
    sitting
}

#[test]
fn only_a_target_made_in_the_sitting_is_a_win() {
    let mut given = from(&[[0, 2048], [0, 0]]);
    given.play(Left).unwrap();
    assert!(given.game().is_won() && !given.standing().won);
    assert!(!Sitting::new(given.game().clone()).standing().won);

    let mut to_two = Setup::default();
    to_two.target = tilt2048::Tile::TWO;
    assert!(!Sitting::new(Game::new(to_two, 5).unwrap()).standing().won);

    let mut made = from(&[[1024, 1024], [0, 0]]);
    made.play(Left).unwrap();
    assert!(made.standing().won && Sitting::new(made.game().clone()).standing().won);
    assert_eq!(Sitting::resume(made.game().clone(), made.standing()), made);
    assert!(!Sitting::branch(made.game().clone()).standing().won);
    assert!(made.undo() == Undo::Done && !made.standing().won);
}

#[test]
fn help_marks_a_game_only_while_a_move_is_left() {
    let (mut open, mut over) = (
        Sitting::new(Game::new(Setup::default(), 1).unwrap()),
        finished(),
    );
    assert!(open.undo() == Undo::Nothing && open.marks().is_empty());
    for sitting in [&mut open, &mut over] {
        sitting.use_hint();
        sitting.use_autoplay();
    }
    assert_eq!(open.marks().names(), ["hints", "autoplay"]);
    assert!(over.marks().is_empty());
}

#[test]
fn an_undo_after_an_unaided_end_goes_on_in_a_copy() {
    let mut sitting = finished();
    assert_eq!(sitting.undo(), Undo::InCopy(Box::new(finished())));
    assert_eq!(sitting.marks().names(), ["undo"]);
    assert_eq!(sitting.undo(), Undo::Done);
}

#[test]
fn games_rank_by_setup_then_help_then_score_then_id() {
    let scoring = |mut standing: Standing, score| {
        standing.score = score;
        standing
    };
    let (plain, helped) = (finished().standing(), from(&[[2, 0], [0, 0]]).standing());
    let rankings = Ranking::all([
        ('a', scoring(helped, 900)),
        ('e', Standing::default()),
        ('d', scoring(plain, 10)),
        ('c', scoring(plain, 10)),
        ('b', scoring(plain, 41)),
    ]);
    let ids =
        |ranking: &Ranking<char>| String::from_iter(ranking.games().iter().map(|game| game.0));
    assert_eq!(Vec::from_iter(rankings.iter().map(ids)), ["bcd", "a", "e"]);
    assert!(!rankings[0].is_assisted() && rankings[1].is_assisted());
    let statistics = rankings[0].statistics();
    assert_eq!(
        (statistics.finished, statistics.won, statistics.mean_score),
        (3, 0, 20)
    );
}

#[test]
fn a_game_from_elsewhere_counts_for_progress_but_for_no_rank_or_daily() {
    let mut set = from(&[[2, 4], [0, 8]]);
    while let Some(&direction) = set.game().board().legal_moves().first() {
        set.play(direction);
    }
    let games = [set, finished()].map(|own| {
        let brought = Sitting::from_elsewhere(own.game().clone());
        [own.standing(), brought.standing()]
    });
    let games = || (0..).zip(games.into_iter().flatten());
    let engines = Engines::new(EngineOptions::default(), TablesInMemory);
    assert_eq!(Progress::games_that_count(games(), &engines), [1, 2, 3]);
    let rankings = Ranking::all(games());
    let sizes = rankings.iter().map(|ranking| ranking.games().len());
    assert_eq!(sizes.collect::<Vec<_>>(), [1, 1, 2]);

    let daily: Daily = "2027-01-31".parse().unwrap();
    let standing = Sitting::from_elsewhere(daily.game()).standing();
    assert_eq!(standing.marks.names(), ["elsewhere"]);
    assert_eq!(Daily::of(&standing), None);
}
