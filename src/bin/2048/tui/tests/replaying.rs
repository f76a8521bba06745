use super::*;

fn replaying(size: &str, turns: usize) -> (Game, Rig<Replay>) {
    let mut game = seeded(size);
    for _ in 0..turns {
        game.play(game.board().legal_moves()[0]);
    }
    (
        game.clone(),
        Rig::new("theme = 'mono'", |_| Replay::new(game)),
    )
}

#[test]
fn a_replay_plays_pauses_steps_and_seeks() {
    let (_, mut rig) = replaying("6", 100);
    rig.wait(500);
    rig.assert_shows(" 1/100");
    rig.press(" ");
    rig.wait(5000);
    for (keys, place) in [
        ("", " 1/100"),
        ("dd", " 3/100"),
        ("a", " 2/100"),
        ("7", "70/100"),
    ] {
        rig.press(keys);
        rig.assert_shows(place);
    }
    rig.press("ww ");
    rig.wait(125);
    rig.assert_shows("72/100");
}

#[test]
fn each_move_is_graded_on_the_board_before_it() {
    let (mut game, mut rig) = replaying("2x3", 8);
    rig.press(" ");
    game.seek(0);
    for turn in game.history().to_vec() {
        let hint = Engine::new(game.setup().odds).hint(game.board());
        game.redo();
        rig.press("d");
        while rig.screen.request().is_some() {
            rig.think();
        }
        let verdict = hint.grade(turn.direction).unwrap().verdict;
        rig.assert_shows(&format!("{}: {verdict}", turn.direction));
    }
    rig.wait(1000);
    assert!(rig.is_asleep());
}

#[test]
fn playing_on_starts_from_the_position_shown_with_nothing_to_redo() {
    let (mut game, mut rig) = replaying("6", 100);
    assert_eq!(rig.press(" 4\n"), Some(Exit::PlayOn));
    rig.wait(1000);
    insta::assert_snapshot!("replay", rig.text());
    let branch = Sitting::branch(rig.screen.into_game()).game().clone();
    game.seek(40);
    assert_eq!((branch.board(), branch.history().len()), (game.board(), 40));
}
