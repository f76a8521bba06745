use super::*;
use crate::{Language, Localized, Rules};

fn found(rows: [[u64; 4]; 4], moves: &str, reason: Reason) -> Option<String> {
    let (board, moves) = (
        Board::from_rows(&rows).unwrap(),
        Direction::parse_moves(moves).unwrap(),
    );
    assert!(
        moves.iter().all(|&direction| board.can_slide(direction)),
        "{reason:?}"
    );
    let hint = Engine::new(Rules::Classic.odds())
        .with_depth(1)
        .hint(&board);
    let advice = Advice::new(board, hint, View::Person);
    let finding = Comparison::new(&advice, moves[0], moves[1]).find(reason)?;
    Some(finding.fault.localized(Language::English))
}

#[test]
fn each_reason_is_told_of_the_move_that_it_is_true_of_and_not_of_the_other() {
    #[rustfmt::skip]
    let cases = [
        (Reason::InstantLoss, [[128, 64, 32, 2], [64, 32, 16, 8], [8, 128, 64, 32], [16, 256, 8, 0]], "RD",
            "Its chance of ending the game at once is 100%; down has 10%."),
        (Reason::DeadEnd, [[4, 16, 4, 2], [256, 128, 64, 32], [512, 1024, 256, 512], [32, 64, 0, 0]], "RD",
            "Its chance of losing within 3 moves, whatever you do next, is 91%; down has <1%."),
        (Reason::LeavesCorner, [[64, 8, 0, 0], [0, 0, 2, 0], [0; 4], [0; 4]], "RL",
            "It pulls the 64 out of its corner; left keeps it there."),
        (Reason::MissedCorner, [[0, 64, 0, 2], [0; 4], [0; 4], [0; 4]], "RL",
            "It leaves the 64 out of the corner; left puts it there."),
        (Reason::MissedCorner, [[0, 64, 64, 2], [0; 4], [0; 4], [0; 4]], "RL",
            "It makes the 128 outside the corner; after left, the 128 is in the corner."),
        (Reason::MissedCorner, [[0; 4], [0, 2, 0, 0], [0, 256, 4, 0], [0, 0, 8, 2]], "UD",
            "It makes it hard to get the 256 back to a corner; down opens the way for the next move."),
        (Reason::ForcedMove, [[128, 64, 32, 16], [4, 16, 0, 0], [0, 0, 8, 0], [0; 4]], "UL",
            "It packs the tiles so that 11% of new tiles leave you only moves that pull the 128 from its corner; left is safer."),
        (Reason::OpensRow, [[64, 32, 16, 0], [0, 0, 0, 2], [0; 4], [0; 4]], "LU",
            "It leaves a gap in the top row, where a small tile can get in; after up, that line is full."),
        (Reason::BreaksChain, [[256, 128, 32, 2], [4, 8, 32, 0], [0; 4], [0; 4]], "RU",
            "It passes up the 64 that up builds in the top row, where the chain needs it."),
        (Reason::BreaksChain, [[512, 256, 32, 8], [2, 4, 8, 2], [0, 32, 32, 0], [0, 0, 0, 4]], "LU",
            "It builds the 64 outside the top row, with the 32 in its way; up keeps the chain in order."),
        (Reason::BuriesTile, [[2, 64, 0, 0], [0, 0, 0, 32], [0; 4], [0; 4]], "LU",
            "It shuts the 2 in among much larger tiles; up keeps it free."),
        (Reason::LeavesEdge, [[0, 64, 0, 0], [0, 2, 0, 0], [0, 4, 0, 0], [0; 4]], "DL",
            "It pulls the 64 into the middle; left keeps it on the edge."),
        (Reason::MissedMerge, [[2, 0, 0, 0], [32, 32, 0, 0], [0; 4], [0; 4]], "UL",
            "It parts the two 32s that left merges."),
        (Reason::MissedPair, [[16, 2, 0, 0], [0, 0, 16, 0], [0; 4], [0; 4]], "RL",
            "It leaves no 16s ready to merge; left lines up two of them."),
    ];
    for (reason, rows, moves, sentence) in cases {
        assert_eq!(found(rows, moves, reason).as_deref(), Some(sentence));
        let reversed: String = moves.chars().rev().collect();
        assert_eq!(found(rows, &reversed, reason), None, "{sentence}");
    }
}

#[test]
fn a_tile_that_was_buried_already_is_no_reason() {
    let rows = [[2, 64, 0, 0], [32, 0, 0, 0], [0, 0, 4, 0], [0; 4]];
    assert_eq!(found(rows, "LD", Reason::BuriesTile), None);
}

#[test]
fn a_fact_that_does_not_account_for_the_loss_is_no_cause() {
    let board = Board::from_rows(&[[0; 4], [0, 0, 2, 0], [16, 4, 2, 0], [256, 32, 8, 0]]).unwrap();
    let mut engine = Engine::new(Rules::Classic.odds());
    let advice = Advice::new(board.clone(), engine.hint(&board), View::Person);
    let comparison = Comparison::new(&advice, Direction::Right, Direction::Down);
    // It also passes up two 2s, but what it throws away is the corner.
    assert!(comparison.find(Reason::MissedMerge).is_some());
    let loss = advice.loss(Direction::Right).unwrap();
    let causes = comparison
        .causes(loss, &mut engine, &mut || ControlFlow::Continue(()))
        .unwrap();
    assert_eq!(causes[0].reason, Reason::LeavesCorner);
    assert!(causes.iter().all(|it| it.reason != Reason::MissedMerge));
}

#[test]
fn no_sentence_names_a_tile_that_merges_or_whose_twin_belies_it() {
    #[rustfmt::skip]
    let cases = [
        (Reason::LeavesEdge, [[0, 32, 0, 0], [0, 32, 0, 0], [0, 4, 0, 0], [0, 2, 0, 0]], "DL"),
        (Reason::LeavesEdge, [[0, 32, 0, 0], [2, 4, 32, 0], [0, 8, 0, 0], [0; 4]], "DL"),
    ];
    for (reason, rows, moves) in cases {
        assert_eq!(found(rows, moves, reason), None, "{rows:?}");
    }
}
