use proptest::prelude::*;

use super::*;

const CODE: &str = "10243001a";

#[test]
fn a_code_is_read_bare_marked_or_from_a_link() {
    same(&[
        CODE,
        " 10243001A \r\n",
        "0x10243001a",
        "\"10243001a\"",
        "https://2048verse.com/p/10243001a",
        "2048verse.com/p/10243001a/?from=chat",
        "https://example.org/board?code=10243001a",
        "```\n10243001a\n```",
        "testcase\n10243001a\nans: 1024",
    ]);
    let last_row = [0, 1 << 16, 1 << 17, 1 << 35];
    assert_eq!(read("0000000000000ghz")[0][3], last_row);
    gives("00010000e000", "0 0 0 2 / 0 0 0 0 / 16384 0 0 0");
    assert_eq!(read("1e000001")[0], [[2, 1 << 14, 0, 0], [0, 0, 0, 2]]);
}

#[test]
fn three_or_more_fs_are_different_large_tiles_along_their_chain() {
    let code = |text| Board::from_rows(&read(text)[0]).unwrap().to_code().unwrap();
    assert_eq!(code("ffff08ff00120001"), "0xkjih08fg00120001");
    assert_eq!(code("100000080fff0fff"), "0x100000080fhi0gjk");
    assert_eq!(code("fffe000000000011"), "0xihge000000000011");
    assert!(notes("fff0000000000011").contains("none of them merge"));
    assert_eq!(code("ff00000000000011"), "ff00000000000011");
    assert_eq!(notes("ff00000000000011"), "");
    let three = Board::from_rows(&[[32768, 32768, 32768, 0], [0; 4]]).unwrap();
    assert_eq!(three.to_code(), None);
}

#[test]
fn the_note_on_a_short_code_says_how_to_get_another_shape() {
    assert!(notes("12000021").contains("2x4 (a size line"));
    gives("4x2\n12000021", "2 4 / 0 0 / 0 0 / 4 2");
    gives("1x1\n33554432", "33554432");
    assert_eq!(notes("1200002112000021"), "");
}

#[test]
fn beside_another_form_a_code_stays_a_label_or_an_answer() {
    same(&[
        "testcase\nROWS",
        "example1\n\n3\nROWS\n33554432",
        "https://example.org/testcase\nROWS\n1125899906842624",
    ]);
    let column = format!("8x1\n{}", "33554432\n".repeat(8));
    assert_eq!(read(column), [[[1 << 25]; 8]]);
    assert_eq!(read(format!("0x{CODE}\n3\n{ROWS}0x{CODE}")), [BOARD; 3]);
    assert_eq!(read(format!("{CODE}\n12000021\n1200002112000021")).len(), 3);
}

#[test]
fn a_code_may_follow_a_label_unless_another_form_is_there() {
    let (code, board) = ("010000213450a976", read("010000213450a976"));
    for form in [
        "board: CODE",
        "> CODE",
        "uint64_t b = 0xCODEULL;",
        "look at https://2048verse.com/p/CODE",
        "[this](https://2048verse.com/p/CODE)",
        "0x0100_0021_3450_a976",
        r#"{"board": "CODE"}"#,
    ] {
        assert_eq!(read(form.replace("CODE", code)), board, "{form}");
    }
    assert_eq!(read(format!("a: {code}\nb: {code}")).len(), 2);
    assert_eq!(read(r#"{"board": "0000000000000012"}"#)[0][3], [0, 0, 2, 4]);
    same(&[&format!("commit {code}\nROWS\nhash: 0x{code}")]);
    assert!(read_from(&b"seed: 1234567812345678"[..]).is_err());
    assert!(read_from(&b"Shopping\n2 eggs\nmilk 3"[..]).is_err());
}

#[test]
fn a_code_of_another_length_is_refused() {
    refused("0x1000213450a976", 1, "this has 14");
    refused("10000213450a976", 1, "this has 15");
    refused("https://2048verse.com/p/123", 1, "this has 3");
    refused("4\n0x10243001a", 2, "size given above");
    assert!(read_from(format!("{CODE}\n10243001ab").as_bytes()).is_err());
}

#[test]
fn only_some_boards_have_a_code() {
    let code = |rows: Rows| Board::from_rows(&rows).unwrap().to_code();
    assert_eq!(code(BOARD.map(Vec::from).into()).unwrap(), CODE);
    assert_eq!(code(vec![vec![2; 2]; 4]), None);
    assert_eq!(code(vec![vec![2; 5]; 5]), None);
    assert_eq!(code(vec![vec![1 << 36; 4]; 4]), None);
}

fn coded_board() -> impl Strategy<Value = Rows> {
    let shape = prop::sample::select(&[(4, 4), (3, 3), (3, 4), (2, 4)][..]);
    (shape, 1..36u32).prop_flat_map(|((rows, cols), highest)| {
        let cell = (0..=highest).prop_map(|exponent| (1 << exponent) & !1);
        prop::collection::vec(prop::collection::vec(cell, cols), rows)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_batch_of_codes_reads_back(boards in prop::collection::vec(coded_board(), 1..4)) {
        prop_assume!(boards.iter().all(|rows| rows.concat().iter().filter(|&&it| it == 32768).count() < 3));
        let line = |rows: &Rows| Board::from_rows(rows).unwrap().to_code().unwrap() + "\n";
        prop_assert_eq!(read(String::from_iter(boards.iter().map(line))), boards);
    }
}
