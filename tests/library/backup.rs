use std::time::Duration;

use proptest::prelude::*;
use serde_json::{Value, json};
use tilt2048::backup::{Backup, KeptGame, Placement, SavedGame, merge, takes_over};
use tilt2048::{Direction, Game, Ranking, Setup, Sitting};

use crate::{board, seeded};

const SAMPLE: &str = include_str!("../samples/backup-v2.json");

/// A game of seed 7 on this size. `u` undoes, `i` takes a hint, and each move takes a second.
fn sitting(size: &str, keys: &str) -> Sitting {
    let mut setup = Setup::default();
    setup.size = size.parse().unwrap();
    let mut sitting = Sitting::new(Game::new(setup, 7).unwrap());
    for key in keys.chars() {
        let now = Duration::from_secs(sitting.game().turns() as u64);
        match key {
            'u' => drop(sitting.undo()),
            'i' => sitting.use_hint(),
            _ => _ = sitting.play_at(Direction::parse_moves(&key.to_string()).unwrap()[0], now),
        }
    }
    sitting
}

fn kept(keys: &str, started_at: Option<i64>, played_at: i64) -> KeptGame {
    KeptGame {
        id: String::new(),
        game: SavedGame::of(&sitting("2", keys)),
        started_at,
        played_at,
    }
}

fn import(incoming: &[KeptGame], here: &[KeptGame]) -> Vec<KeptGame> {
    let mut merged = here.to_vec();
    for (kept, placement) in incoming.iter().zip(merge(incoming, here)) {
        match placement {
            Placement::Known(_) => {}
            Placement::Replaces(index) => merged[index] = kept.replacing(&here[index]),
            Placement::New => merged.push(kept.clone()),
        }
    }
    merged
}

/// Small games of one seed, so that many share their moves, and some are over.
fn history() -> impl Strategy<Value = Vec<KeptGame>> {
    let starts = prop::option::weighted(0.8, 0..2500_i64);
    let game = (
        "(LURD){0,3}[LURDui]{0,3}",
        starts,
        0..4000_i64,
        prop::bool::weighted(0.2),
    );
    let game = game.prop_map(|(keys, started_at, played_at, is_record)| {
        if is_record {
            let mut game = sitting("2", &keys).game().clone();
            game.clear_redo();
            return KeptGame::from_elsewhere(game, played_at);
        }
        kept(&keys, started_at, played_at)
    });
    prop::collection::vec(game, 0..6)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_merge_loses_no_move_and_no_rank(a in history(), b in history()) {
        let merged = import(&a, &b);
        for kept in a.iter().chain(&b) {
            prop_assert!(merged.iter().any(|it| it.game.can_replace(&kept.game)));
        }
    }

    #[test]
    fn importing_twice_in_either_direction_changes_nothing(a in history(), b in history()) {
        let b = import(&a, &b);
        prop_assert_eq!(&import(&a, &b), &b);
        let a = import(&b, &a);
        prop_assert_eq!(&import(&b, &a), &a);
        prop_assert_eq!(&import(&a, &b), &b);
    }
}

#[test]
fn a_game_is_known_by_its_start_and_its_moves() {
    let here = [kept("LU", Some(1_000), 5_000)];
    let placed = |incoming| merge(&[incoming], &here)[0];
    assert_eq!(placed(kept("L", Some(1_999), 9_000)), Placement::Known(0));
    assert_eq!(placed(kept("LUR", None, 0)), Placement::Replaces(0));
    assert_eq!(
        placed(kept("LUu", Some(1_000), 6_000)),
        Placement::Replaces(0)
    );
    assert_eq!(placed(kept("LUu", Some(1_000), 4_000)), Placement::Known(0));
    assert_eq!(placed(kept("LU", Some(2_000), 5_000)), Placement::New);
    assert_eq!(placed(kept("UR", Some(1_000), 5_000)), Placement::New);
    let record = KeptGame::from_elsewhere(sitting("2", "LU").game().clone(), 9_000);
    assert_eq!(placed(record.clone()), Placement::Known(0));

    let branch = KeptGame {
        game: SavedGame::of(&Sitting::branch(sitting("2", "LUR").game().clone())),
        ..here[0].clone()
    };
    assert_eq!(
        merge(&[branch], std::slice::from_ref(&record)),
        [Placement::New]
    );

    assert!(takes_over(&kept("L", None, 6_000), here.first()));
    assert!(!takes_over(&kept("L", None, 5_000), here.first()));
    assert!(!takes_over(&kept(&"LURD".repeat(20), None, 6_000), None));
    assert!(!takes_over(&record, None));
}

#[test]
fn the_frozen_backup_is_written_as_it_was_read() {
    let (backup, faults) = Backup::read(SAMPLE).unwrap();
    assert_eq!(
        (backup.games.len(), backup.puzzles.len(), faults),
        (5, 1, vec![])
    );
    let parsed = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(parsed(&backup.to_json()), parsed(SAMPLE));
}

#[test]
fn a_game_with_any_marks_is_known_the_second_time() {
    for marks in 0..64 {
        let text = SAMPLE.replace(r#""marks":16"#, &format!(r#""marks":{marks}"#));
        let games = Backup::read(&text).unwrap().0.games;
        assert_eq!(import(&games, &games), games);
    }
}

#[test]
fn a_damaged_entry_is_named_and_spoils_no_other() {
    for (place, value, told) in [
        (
            "/games/1/tally/score",
            json!(5),
            "game 2: the moves do not lead",
        ),
        (
            "/games/1/history",
            json!("!"),
            "game 2: its moves cannot be read",
        ),
        ("/games/1/origin/size", json!("99"), "game 2: the sides"),
        ("/games/1/playedAt", json!(-1), "game 2: a date or a time"),
        (
            "/games/1/tally/milliseconds",
            json!(u64::MAX),
            "game 2: a date or a time",
        ),
        ("/games/1", json!(null), "game 2: it cannot be read"),
        (
            "/cards/0/board/0/0",
            json!(3),
            "exercise 1: row 1, column 1",
        ),
        (
            "/puzzles/0/day",
            json!("today"),
            "puzzle 1: it cannot be read",
        ),
    ] {
        let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
        *file.pointer_mut(place).unwrap() = value;
        let (backup, faults) = Backup::read(&file.to_string()).unwrap();
        assert_eq!(
            backup.games.len() + backup.cards.len() + backup.puzzles.len(),
            6
        );
        assert!(faults[0].to_string().starts_with(told), "{}", faults[0]);
    }
    let refusal = |text: &str| Backup::read(text).unwrap_err().to_string();
    assert!(refusal(&SAMPLE[..900]).contains("cut short"));
    assert!(refusal(r#"{"version":3}"#).contains("newer version"));
}

#[test]
fn milestones_follow_play_and_undo_and_outlast_a_save() {
    let mut game = sitting("6", &"LURD".repeat(100));
    let milestone = game.standing().milestones.get(256).unwrap();
    assert_eq!(
        milestone.milliseconds,
        Some(1000 * (milestone.turns as u64 - 1))
    );
    assert_eq!(
        SavedGame::of(&game).sitting().unwrap().standing(),
        game.standing()
    );

    let mut of_an_older_release = game.standing();
    of_an_older_release.milestones = Default::default();
    assert!(of_an_older_release.may_lack_milestones());
    let resumed = Sitting::resume(game.game().clone(), of_an_older_release).standing();
    let found = resumed.milestones.get(256).unwrap();
    assert_eq!((found.turns, found.milliseconds), (milestone.turns, None));

    let short = sitting("6", "LU").standing();
    let rankings = Ranking::all([(0, game.standing()), (1, resumed), (2, short)]);
    let tiles = rankings[0].statistics().tiles;
    let reached = tiles.iter().find(|it| it.tile == 256).unwrap();
    assert_eq!(
        (reached.games, reached.fewest_turns),
        (2, Some(milestone.turns))
    );
    assert_eq!(
        reached.best_time,
        milestone.milliseconds.map(Duration::from_millis)
    );

    let branch = Sitting::branch(game.game().clone()).standing();
    assert_eq!(
        Ranking::all([(0, branch)])[0].statistics().tiles[0].fewest_turns,
        None
    );

    while game.game().board().max_value() >= 256 {
        let _ = game.undo();
    }
    assert_eq!(game.game().turns(), milestone.turns - 1);
    assert!(game.standing().milestones.is_empty());
}

#[test]
fn a_head_start_gives_no_milestone() {
    let start = board(&[[128, 128], [0, 0]]);
    let mut game = Sitting::new(Game::from_board(Setup::default(), 7, start, 0).unwrap());
    game.play(Direction::Left);
    assert!(game.standing().milestones.is_empty());
}
