use super::*;
use crate::coach::{Ending, Formation, Practice};

#[test]
fn a_formation_and_a_goal_are_picked_with_the_arrows() {
    let mut rig = Rig::new("", |_| EndingPicker::new().unwrap());
    rig.press("sdd");
    rig.assert_shows("Snake of eight");
    assert_eq!(rig.press("\n"), Some(Exit::PlayOn));
    assert_eq!(
        Some(rig.screen.chosen()),
        Ending::new(Formation::SnakeOfEight, 512)
    );
}

#[test]
fn a_move_shows_every_chance_and_the_match_rate() {
    let home = TempDir::new().unwrap();
    let mut storage = Storage::open(Ok(home.path().join("games.db")));
    let ending = Ending::new(Formation::BlockOfEight, 128).unwrap();
    let mut practice =
        Practice::new(ending, crate::Rules::Classic, 1, &usual_coach().engines).unwrap();
    let advice = practice.advice().unwrap().clone();
    let chances = advice.chances(crate::Language::English);
    let mut rig = Rig::new("", |_| PracticeScreen::new(&mut practice, &mut storage));
    rig.assert_shows("Merge the 64");
    rig.press("i");
    rig.assert_shows(chances.split(", ").next().unwrap());
    rig.press(["w", "s", "a", "d"][advice.direction().unwrap() as usize]);
    rig.assert_shows("chances were");
}

#[test]
fn the_move_that_loses_a_round_gets_its_verdict() {
    let home = TempDir::new().unwrap();
    let mut storage = Storage::open(Ok(home.path().join("games.db")));
    let ending = Ending::new(Formation::BlockOfEight, 256).unwrap();
    let mut practice =
        Practice::new(ending, crate::Rules::Classic, 1, &usual_coach().engines).unwrap();
    let mut rig = Rig::new("", |_| PracticeScreen::new(&mut practice, &mut storage));
    rig.press("wad");
    rig.assert_shows("can no longer merge");
    rig.assert_shows("blunder");
    rig.assert_shows("0.00%");
}
