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
    let mut findings = findings(
        &board,
        Rules::Classic.odds(),
        [moves[0], moves[1]],
        &[reason],
    );
    findings
        .pop()
        .map(|finding| finding.sentence.localized(Language::English))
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
        (Reason::ForcedMove, [[128, 64, 32, 16], [4, 16, 0, 0], [0, 0, 8, 0], [0; 4]], "UL",
            "In 11% of cases it leaves only moves that pull the 128 out of its corner; left never does."),
        (Reason::OpensRow, [[64, 32, 16, 0], [0, 0, 0, 2], [0; 4], [0; 4]], "LU",
            "It leaves a gap in the top row, which holds the 64; after up that line is full."),
        (Reason::LeavesEdge, [[0, 64, 0, 0], [0, 2, 0, 0], [0, 4, 0, 0], [0; 4]], "DL",
            "It pulls the 64 into the middle; left keeps it on the edge."),
        (Reason::BuriesTile, [[2, 64, 0, 0], [0, 0, 0, 32], [0; 4], [0; 4]], "LU",
            "It leaves the 2 shut in by much larger tiles; up does not."),
        (Reason::MissedMerge, [[2, 0, 0, 0], [32, 32, 0, 0], [0; 4], [0; 4]], "UL",
            "It parts the two 32s that left merges."),
        (Reason::MissedCorner, [[0, 64, 0, 2], [0; 4], [0; 4], [0; 4]], "RL",
            "It leaves the 64 out of the corner; left puts it there."),
        (Reason::BreaksChain, [[64, 2, 0, 0], [32, 0, 0, 0], [0; 4], [0; 4]], "RD",
            "It parts the 32 from the 64; down keeps them side by side."),
        (Reason::MissedPair, [[16, 2, 0, 0], [0, 0, 16, 0], [0; 4], [0; 4]], "RL",
            "It leaves no 16s ready to merge; left lines up two of them."),
    ];
    assert_eq!(cases.map(|case| case.0), Reason::ALL);
    for (reason, rows, moves, sentence) in cases {
        assert_eq!(found(rows, moves, reason).as_deref(), Some(sentence));
        let reversed: String = moves.chars().rev().collect();
        assert_eq!(found(rows, &reversed, reason), None);
    }
}

#[test]
fn a_fault_that_both_moves_have_is_no_reason() {
    // Left shuts in the 2, and right the 4.
    let rows = [[2, 64, 128, 4], [0, 32, 0, 0], [0; 4], [0; 4]];
    assert_eq!(found(rows, "LR", Reason::BuriesTile), None);
    assert!(found(rows, "LD", Reason::BuriesTile).is_some());
}

#[test]
fn no_sentence_names_a_tile_that_merges_or_whose_twin_belies_it() {
    #[rustfmt::skip]
    let cases = [
        (Reason::LeavesCorner, [[16, 16, 0, 0], [0, 0, 2, 0], [0; 4], [0; 4]], "RU"),
        (Reason::LeavesEdge, [[0, 32, 0, 0], [0, 32, 0, 0], [0, 4, 0, 0], [0, 2, 0, 0]], "DL"),
        (Reason::LeavesEdge, [[0, 32, 0, 0], [2, 4, 32, 0], [0, 8, 0, 0], [0; 4]], "DL"),
        (Reason::BreaksChain, [[64, 2, 0, 0], [32, 0, 0, 0], [0, 0, 64, 32], [0; 4]], "RU"),
        (Reason::BreaksChain, [[128, 2, 0, 0], [64, 0, 0, 0], [64, 0, 0, 0], [0; 4]], "RU"),
    ];
    for (reason, rows, moves) in cases {
        assert_eq!(found(rows, moves, reason), None, "{rows:?}");
    }
}
