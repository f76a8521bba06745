use super::*;
use crate::Direction;

#[test]
fn caps_lock_korean_cyrillic_and_remapped_keys_play_the_same_game() {
    let mut expected = seeded("4");
    for direction in Direction::parse_moves("ULDRURD").unwrap() {
        expected.play(direction);
    }
    let azerty = "keys = { up = 'z', left = 'q' }";
    for (keys, settings) in [
        ("wasdkls", ""),
        ("WASDKLS", ""),
        ("цфывЛДЫ", ""),
        ("ㅈㅁㄴ아ㅣㄴ", ""),
        ("zqsdzds", azerty),
    ] {
        let mut rig = Rig::playing(seeded("4"), settings);
        assert_eq!(rig.press(keys), None);
        assert_eq!(rig.stored(), expected, "{keys}");
    }
}

#[test]
fn a_win_waits_for_enter_and_then_the_game_goes_on() {
    let mut rig = Rig::playing(game_from(&[[1024, 1024, 0], [0; 3], [0; 3]]), "");
    rig.press("as");
    rig.wait(1000);
    rig.press("wasd");
    rig.assert_shows("You win!");
    assert_eq!(
        rig.stored().turns(),
        2,
        "only the key typed ahead is played"
    );
    rig.press("\nw");
    rig.wait(1000);
    assert!(!rig.text().contains("You win!"));
    assert_eq!(rig.stored().turns(), 3);
}

#[test]
fn a_win_on_the_last_possible_move_is_a_win_and_can_be_undone() {
    let mut rig = Rig::playing(game_from(&[[1024, 1024], [8, 16]]), "");
    rig.press("a");
    rig.wait(1000);
    assert!(rig.stored().is_over());
    rig.assert_shows("You win!");
    rig.press("u");
    assert_eq!(rig.stored().turns(), 0);
}

#[test]
fn no_movement_key_confirms_or_closes_a_dialog() {
    for (key, title) in [
        ("n", "New game"),
        ("g", "Unfinished"),
        ("b", "Scores"),
        ("?", "Help"),
    ] {
        let mut rig = Rig::playing(seeded("4"), "");
        rig.press(key);
        rig.press("wasdhjkl");
        rig.screen.swipe(&mut rig.stage, Direction::Up);
        rig.assert_shows(title);
        rig.press("~");
        assert_eq!(rig.stored(), seeded("4"));
    }
}

#[test]
fn a_new_game_takes_the_choices_made_and_the_old_one_can_be_picked_up() {
    let mut rig = Rig::playing(seeded("4"), "");
    rig.press("wdsu");
    let old = rig.stored();
    rig.press("ndsdsdsasd\n");
    rig.assert_shows("5x6 classic to 1024");
    assert_eq!(rig.stage.theme(), Theme::Dark);
    rig.press("g\n");
    assert_eq!(rig.stored(), old);

    let database = Database::read_at(&rig.home.path().join("games.db")).unwrap();
    assert_eq!(stage::last_theme(&database), Some(Theme::Dark));
}

#[test]
fn a_hint_marks_the_game_and_a_late_answer_is_not_shown() {
    let mut rig = Rig::playing(game_from(&[[2, 4], [0, 0]]), "");
    rig.press("i");
    rig.assert_shows("thinking");
    let request = rig.screen.request().unwrap();
    let thought = thought_on(&request);
    rig.think();
    rig.assert_shows("Hint: ↓ down");
    rig.assert_shows("It is the only move.");
    assert_eq!(
        rig.screen.run.saved.sitting().marks().names(),
        ["hints", "set-start"]
    );

    rig.press("si");
    rig.screen.hear(request, thought);
    rig.assert_shows("thinking");
}

#[test]
fn autoplay_keeps_its_pace_and_stops_at_a_key_or_the_end() {
    let mut rig = Rig::playing(seeded("2"), "");
    rig.press("p");
    rig.think();
    rig.think();
    assert_eq!(rig.stored().turns(), 1);
    rig.wait(125);
    rig.press("p");
    rig.wait(60_000);
    assert!(rig.is_asleep() && rig.stored().turns() == 2);

    rig.press("p");
    while rig.screen.request().is_some() {
        rig.think();
        rig.wait(1000);
    }
    assert!(rig.stored().is_over());
    rig.assert_shows("with autoplay");
}

#[test]
fn without_a_database_the_game_says_so_and_still_keeps_the_old_game() {
    let mut rig = Rig::new("", |_| {
        let storage = Storage::open(Err(anyhow::anyhow!("no room")));
        Play::new(PlayRun::new(
            SavedSitting::new(TrackedGame::new(Sitting::new(seeded("4"))), storage),
            None,
        ))
    });
    rig.press("wdn\ng\n");
    for window in [(30, 9), (80, 24)] {
        rig.stage.window = window;
        rig.assert_shows("Not saving: no room");
    }
    assert_eq!(rig.screen.run.saved.game().turns(), 2);
}

#[test]
fn a_hint_that_fails_says_why_and_marks_nothing() {
    for key in ["i", "p"] {
        let mut rig = Rig::playing(seeded("4"), "");
        rig.press(key);
        let failure = Thought::Failed("no memory".to_owned());
        rig.screen.hear(rig.screen.request().unwrap(), failure);
        rig.wait(0);
        rig.assert_shows("no memory");
        assert!(rig.is_asleep() && rig.screen.run.saved.sitting().marks().is_empty());
    }
}

#[test]
fn the_lists_name_a_damaged_game_and_keep_the_others() {
    let mut rig = Rig::playing(seeded("4"), "");
    rig.press("wn\nwdn\nwdsn\n");
    let mut run = rig.screen.run;
    run.finish().unwrap();
    rig.screen = Play::new(run);
    let raw = rusqlite::Connection::open(rig.home.path().join("games.db")).unwrap();
    raw.execute_batch("UPDATE games SET rules = 'thirsd' WHERE id = 3")
        .unwrap();
    for keys in ["b", "~g"] {
        rig.press(keys);
        rig.assert_shows("stored game 3 is damaged");
    }
    rig.press("s\n");
    assert_eq!(rig.stored().seed(), 7);
}

#[test]
fn the_clock_runs_from_the_first_move_and_stops_for_a_break() {
    let mut rig = Rig::playing(seeded("4"), "");
    rig.wait(5000);
    rig.press("w");
    rig.wait(7000);
    rig.assert_shows(" 0:07");
    rig.press("d");
    rig.wait(3_600_000);
    assert!(rig.is_asleep());
    rig.press("s");
    rig.assert_shows(" 1:07");
    let stored = Storage::open(Ok(rig.home.path().join("games.db")))
        .current()
        .unwrap();
    assert_eq!(
        stored.unwrap().sitting.standing().time,
        Some(Duration::from_secs(67))
    );
}
