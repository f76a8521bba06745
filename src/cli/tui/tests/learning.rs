use super::*;
use crate::Direction;
use crate::coach::Lesson;
use crate::host::store::Course;

fn key(direction: Direction) -> &'static str {
    ["w", "s", "a", "d"][direction as usize]
}

#[test]
fn a_lesson_is_chosen_from_the_ladder_played_to_its_end_and_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut storage = Storage::open(Ok(home.path().join("games.db")));
    let stage = Rig::playing(seeded("4"), "").stage;
    let mut rig = Rig::new("theme = 'mono'", |_| {
        Learn::new(&mut storage, &stage, None, 1)
    });
    let ladder = rig.text();
    rig.press("s\n");
    rig.assert_shows("A full row with no pair");
    rig.press("\n");

    // The same lesson, to know its moves by.
    let engines = &stage.coach.engines;
    let mut twin = Lesson::new(Topic::Row, engines, Game::seed_after(1)).unwrap();
    let mut moves = twin.board().unwrap().legal_moves().into_iter();
    let wrong = moves.find(|&it| {
        twin.clone()
            .play(it, engines)
            .unwrap()
            .unwrap()
            .turn
            .is_none()
    });
    rig.press(key(wrong.unwrap()));
    insta::assert_snapshot!("learn", ladder + &rig.text());
    while let Some(advice) = twin.advice(engines).unwrap() {
        let direction = advice.direction().unwrap();
        rig.press(key(direction));
        rig.assert_shows("Good.");
        if twin.play(direction, engines).unwrap().unwrap().ends_board {
            rig.press("\n");
        }
    }
    rig.assert_shows("Lesson done.");
    rig.press("~");
    rig.assert_shows("Fill its row  done");
    assert_eq!(rig.press("~"), Some(Exit::Back));
    drop(rig);
    let stored = Database::read_at(&home.path().join("games.db")).unwrap();
    assert_eq!(Course::of(Some(&stored)).done, [Topic::Row]);
}

#[test]
fn the_live_coach_stops_a_mistake_until_the_player_insists() {
    let rows = [[0; 4], [0, 0, 2, 0], [16, 4, 0, 0], [256, 32, 8, 0]];
    let mut rig = Rig::playing(game_from(&rows), "");
    rig.press("c");
    rig.assert_shows("The coach will stop you");
    // Keys that were typed ahead neither insist nor play on.
    rig.press("ddw");
    rig.assert_shows("Wait!");
    rig.assert_shows("Think again");
    assert_eq!(rig.screen.game().turns(), 0);
    assert_eq!(
        rig.screen.run.saved.sitting().marks().names(),
        ["set-start", "coach"]
    );
    rig.wait(600);
    rig.press("d");
    assert_eq!(rig.stored().turns(), 1);
    rig.assert_shows("The coach is watching");
}
