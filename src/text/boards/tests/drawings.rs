use super::*;

#[test]
fn rows_may_say_their_number_or_stand_between_slashes() {
    same(&[
        "      1  2     3\n 1 │  2* .     4\n 2 │ 16  8     .*\n 3 │  .  2  1024",
        "1 | 2 . 4\n2 | 16 8 .\n3 | . 2 1024",
        "Row 1: 2, blank, 4.\nRow 2: 16, 8, blank.\nRow 3: blank, 2, 1024.",
        "Row 1: 2, blank, 4.\n\nRow 2: 16, 8, blank.\n\nRow 3: blank, 2, 1024.\n\n",
        "row 0: [2, 0, 4]\nrow 1: [16, 8, 0]\nrow 2: [0, 2, 1024]",
        "2 0 4 / 16 8 0 / 0 2 1024",
        "opening 2 0 4 / 16 8 0 / 0 2 1024",
        "2,0,4/16,8,0/0,2,1024",
        "Test 1 / 4\nROWS",
    ]);
    gives("Row 1: all blank.\nRow 2: 2, 4.", "0 0 / 2 4");
}

#[test]
fn before_and_after_are_two_boards() {
    let drawing =
        "   before      after\n     1  2        1  2\n 1 │ 2* 2*  1 │ 4* .\n 2 │ .  8 ← 2 │ 8  .";
    assert_eq!(read(drawing), [[[2, 2], [0, 8]], [[4, 0], [8, 0]]]);
}

#[test]
fn a_drawing_with_a_slip_is_refused() {
    refused("1 | 2 . 4\n3 | . 2 8", 2, "row 2 of the board above");
    refused("Row 2: 2, 4.\nRow 3: 2, 4.", 1, "row 1");
    refused("1 | 2 . 4\n2 | 2 O 8", 2, "\"O\" is not a cell");
    refused("Row 1: 2, 4.\nRow 2: 2.", 2, "row 2 has 1");
    let other_size = "Board of 3 by 2, thirds rules.\nRow 1: 2, 4.\nRow 2: 2, 8.";
    refused(other_size, 2, "size given above");
    let short_band = "1 | 2 4\n2 | 2 4\nafter, columns 3-4\n3 4\n1 | 8 8";
    refused(short_band, 3, "columns");
    refused("Test 2 / 4", 1, "not a cell");
    refused("2 0 4 / 16 8 0 / 2", 1, "row 3 has 1");
}

#[test]
fn a_whole_game_is_refused_as_such() {
    for text in [
        "tilt2048 record 1\nopening 2 0 / 0 2\n1 L 2 1 2\nend",
        "4x4-1_¾û0¾ýg",
        "replay_!'",
    ] {
        assert!(read_from(text.as_bytes()).unwrap_err().is_game(), "{text}");
    }
    same(&["replay: game 3\nROWS"]);
}
