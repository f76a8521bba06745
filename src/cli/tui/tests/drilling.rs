use super::*;
use crate::coach::{Drill, Exercise};

#[test]
fn an_answer_is_stored_and_explained_and_a_missed_board_comes_back() {
    let board = Board::from_rows(&[[2, 0, 4], [8, 16, 4]]).unwrap();
    let drill = Drill::new([Exercise::new(board, Setup::default().odds)], 1, 0, 1);
    let mut rig = Rig::new("", |home| {
        let storage = Storage::open(Ok(home.path().join("games.db")));
        DrillScreen::new(SavedDrill::new(drill.clone(), storage), "").unwrap()
    });
    let mut engine = Engine::new(Setup::default().odds);
    let (board, _) = drill.question().unwrap();
    let hint = engine.hint(&board);
    let worst = board
        .legal_moves()
        .into_iter()
        .min_by_key(|&direction| hint.value(direction).unwrap() as u64);
    let key = ["w", "s", "a", "d"][worst.unwrap() as usize];
    rig.press(key);
    rig.think();
    rig.assert_shows("Missed");
    rig.assert_shows("ending the game at once");
    let (stored, _) = Database::read_at(&rig.home.path().join("games.db"))
        .unwrap()
        .exercises()
        .unwrap();
    assert!(stored.len() == 1 && stored[0].streak == 0 && !stored[0].is_new());

    rig.press(key);
    rig.assert_shows(": blunder");
    assert_eq!(rig.press("\n"), None);
    rig.assert_shows("Find the best move");
    rig.assert_shows("0/1");
}
