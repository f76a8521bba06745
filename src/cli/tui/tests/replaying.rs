use super::*;
use crate::coach::PlayedMove;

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
        let advice = Advice::new(game.board().clone(), hint, View::Person);
        game.redo();
        rig.press("d");
        while rig.screen.request().is_some() {
            rig.think();
        }
        let grade = advice.grade(turn.direction).unwrap();
        rig.assert_shows(&format!("{}: {grade}", turn.direction));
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

fn reviewing() -> (Game, Rig<Replay>) {
    let mut game = seeded("2x3");
    while let Some(&direction) = game.board().legal_moves().first() {
        game.play(direction);
    }
    let mut rig = Rig::new("theme = 'mono'", |_| Replay::reviewing(game.clone()));
    rig.assert_shows("Reviewing");
    rig.think_it_all();
    (game, rig)
}

#[test]
fn the_summary_leads_to_a_turning_point_with_its_reason() {
    let (_, mut rig) = reviewing();
    let summary = rig.text();
    rig.press("\n");
    rig.think_it_all();
    let wide = rig.text();
    rig.stage.window = (40, 20);
    insta::assert_snapshot!("review", summary + &wide + &rig.text());
    assert_eq!(rig.press("q"), Some(Exit::Back));
}

#[test]
fn keys_visit_every_mistake_and_the_better_move_can_be_played_out() {
    let (mut game, mut rig) = reviewing();
    let review = Review::new(&game, &mut Engine::new(game.setup().odds)).unwrap();
    let is_mistake = |turn: &usize| review.moves()[turn - 1].is_mistake();
    let mistakes: Vec<_> = (1..=game.turns()).filter(is_mistake).collect();
    assert!(mistakes.len() > 1);
    assert_eq!(rig.press("~\n"), None, "there is nothing to play on from");
    for (key, turns) in [
        ("b", mistakes.iter().rev().collect::<Vec<_>>()),
        ("n", mistakes[1..].iter().collect()),
    ] {
        for turn in turns {
            rig.press(key);
            rig.assert_shows(&format!(" {turn}/{}", game.turns()));
        }
        rig.press(key);
        rig.assert_shows("no mistake that way");
    }
    rig.think_it_all();
    assert_eq!(rig.press("i\n"), Some(Exit::PlayOn));
    game.seek(mistakes[mistakes.len() - 1] - 1);
    game.play(
        Engine::new(game.setup().odds)
            .hint(game.board())
            .best()
            .unwrap(),
    );
    assert_eq!(rig.screen.into_game(), game);
}

#[test]
fn an_answer_about_another_game_is_not_taken() {
    let (_, mut rig) = replaying("2x3", 8);
    let (_, other) = replaying("2x3", 5);
    let request = other.screen.long_request().unwrap();
    let thought = thought_on(&request);
    rig.screen.hear(request, thought);
    assert!(rig.screen.long_request().is_some());
}

#[test]
fn the_summary_leads_to_the_lesson_for_its_habit() {
    let (game, mut rig) = reviewing();
    let review = Review::new(&game, &mut Engine::new(game.setup().odds)).unwrap();
    let topic = review.story().habit.unwrap().topic();
    assert_eq!(rig.press("ssssss\n"), Some(Exit::Learn(Some(topic))));
}

#[test]
fn a_feared_line_is_played_out_and_then_taken_back() {
    let mut game = seeded("4");
    let engine = &mut Engine::new(game.setup().odds);
    let feared = loop {
        let moves = game.board().legal_moves();
        game.play(moves[game.turns() % moves.len()]);
        let played = PlayedMove::at(&game, game.turns()).unwrap();
        let feared = played.grade(engine, || Continue(())).unwrap().feared;
        if !feared.is_empty() {
            break feared;
        }
    };
    let mut rig = Rig::new("", |_| Replay::reviewing(game.clone()));
    rig.press("~");
    rig.think_it_all();
    rig.assert_shows("Press f");
    for (turn, board) in feared {
        rig.press("f");
        rig.assert_shows(&format!("Feared: {}, then a", turn.direction));
        assert_eq!(rig.screen.scene(&rig.stage).game.board(), &board);
    }
    rig.press("f");
    game.undo();
    assert_eq!(rig.screen.scene(&rig.stage).game.board(), game.board());
}
