use super::*;
use crate::text::boards::cursor::MAX_TEXT;

#[test]
fn the_size_line_may_be_absent_padded_or_on_the_line_of_the_cells() {
    for size in ["3", "", "3x3", "3 × 3", "3,,", "3x3;;", "3\t\t"] {
        same(&[&format!("{size}\nROWS")]);
    }
    same(&[
        "3 2 0 4 16 8 0 0 2 1024",
        "3,2,,4,16,8,,,2,1024",
        "3,,,,\n2,,4,,\n16,8,,,\n,2,1024,,\n,,,,\n",
    ]);
    assert_eq!(read("2x3\n2 0 4\n16 8 0"), [&BOARD[..2]]);
    assert_eq!(read("2 0 4\n16 8 0"), [&BOARD[..2]]);
    gives("2x1\n2\n4", "2 / 4");
    assert_eq!(read("2x1\n2\n4\n1\n16\n1 8")[1..], [[[16]], [[8]]]);
}

#[test]
fn a_lone_first_field_is_a_size_only_if_the_rows_bear_it_out() {
    gives("2,\n4,8\n,2", "4 8 / 0 2");
    gives("2,\n4,8\n,", "4 8 / 0 0");
    gives("2,\n4,8", "2 0 / 4 8");
    let corners = [[2, 0, 0, 0], [0; 4], [0; 4], [0, 0, 0, 4]];
    assert_eq!(read("2,,,\n,,,\n,,,\n,,,4"), [corners]);
    gives("2,,,\n4,8,,\n2,2,,", "4 8 / 2 2");
    gives("title,\n,\n2,\n4,8\n2,2\n8,", "4 8 / 2 2");
    assert_eq!(read("2,,\n4,8,\n2,2,\n3,,\n2,,4\n16,8,\n,2,1024").len(), 2);
    refused("4,,,\n2,2,2,2\n4,4,4,4", 1, "missing");
}

#[test]
fn a_side_with_its_cells_wins_over_one_row_but_not_over_a_square() {
    gives("2 2 4 8 16", "2 4 / 8 16");
    gives("2 2 4 8 16\n\n32\n", "2 4 / 8 16");
    gives("2 2 4 8", "2 2 4 8");
    assert_eq!(read("2 2 4 8 16\n".repeat(5)), [[[2, 2, 4, 8, 16]; 5]]);
    assert_eq!(read("2 2 4 8 16\n\n".repeat(5)), [[[2, 2, 4, 8, 16]; 5]]);
    assert_eq!(read("2 2 4 8 16\n".repeat(99)), [[[2, 4], [8, 16]]; 99]);
    assert_eq!(read("2 2 4 8 16\n3 2 0 4 16 8 0 0 2 1024")[1], BOARD);
}

#[test]
fn any_separator_and_any_mark_for_an_empty_cell_will_do() {
    same(&[
        "2,,4\n16,8,\n,2,1024",
        "2;-;4\n16; 8; _\n.;2;1024",
        "2\t\t4\n16\t8\t\n\t2\t1024",
        "|a|b|c|\n|-|-|-|\n|2|-|4|\n|16|8|-|\n|-|2|1024|",
        "2|.|4\n16|8|\n|2|1024",
        "| 2 | | 4 |\n|---|---|---|\n| 16 | 8 | |\n| | 2 | 1024 |",
        "+--+\n|2|0|4|\n+--+\n|16|8|0|\n+--+\n|0|2|1024|\n+--+",
        "\t2 0 4\n\t16 8 0\t\n0\t\t2 1024",
        "2,0,4,\n16,8,0,\n0,2,1024,\n,,,",
        ",,\n2,,4\n16,8,\n,2,1024\n,,\n,,",
        "\"2\",\"\",\"4\"\n16.0,8.00,\n,2,\"1,024\"",
        "2.0e+00 0.0e+00 4\n1.6E+01 8 0\n0 2 1.024e+03",
        "[2, 0, 4]\n[16, 8, 0]\n[0, 2, 1024]",
        "３\n２\u{3000}0\u{a0}4\n16 8 0\u{200b}\n0 2 1024\n\u{1a}",
    ]);
    gives("2,2,\n4,4,", "2 2 0 / 4 4 0");
    gives(",\n2,", "0 0 / 2 0");
    gives("2\n\t\n2\t", "0 0 / 2 0");
    assert_eq!(read("2\n0 0\n0 0"), [[[0; 2]; 2]]);
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    for end in ["\n", "\r\n", "\r", " \r\n\r\n", "\r\r\n"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}input 🙂\n3\n{ROWS}답: 16").replace('\n', end);
            assert_eq!(read(&text), [BOARD]);
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let encoded: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
                let read = read_from(&encoded[..]).ok();
                assert_eq!(
                    read,
                    (!mark.is_empty()).then(|| vec![BOARD.map(Vec::from).into()])
                );
            }
        }
    }
    let euc_kr = b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 2\n2 0 4\n16 8 0\n0 2 1024\n\xb4\xe4 : 16";
    assert_eq!(read(euc_kr), [BOARD]);
}

#[test]
fn labels_around_a_board_are_skipped() {
    let titles = "예제 입력 1|예제 입력 2|input:|```text|Case #2:|#2|2)|2.|[입력]|2번|2048 (Easy)|\
                  N = 3|a,b,c|-----|--- 2 ---|Test 2|# 2|// comments|# 20270101|spawn [2, 2]";
    let answers =
        "답 : 16|ans: 16|=>16|-> 16|16|\n2048\n|```|output\n16|```\n```\n16\n```|답 16|> 16";
    for title in titles.split('|') {
        for answer in answers.split('|') {
            same(&[&format!("{title}\n3\nROWS{answer}")]);
            same(&[&format!("{title}\nROWS{answer}")]);
        }
    }
    let page = format!("예제 입력 1\n3\n{ROWS}예제 출력 1\n16\n").repeat(2);
    assert_eq!(read(page), [BOARD; 2]);
}

#[test]
fn each_skipped_line_gets_a_note() {
    let mut reader = BoardReader::new("title\n1\n2\n\n2\n".as_bytes());
    let lines = |reader: &BoardReader<_>| reader.notes().iter().map(Note::line).collect::<Vec<_>>();
    assert!(reader.next().is_some());
    assert_eq!(lines(&reader), [1]);
    assert!(reader.next().is_none());
    assert_eq!(lines(&reader), [5]);
}

#[test]
fn a_line_that_could_be_a_mistyped_row_is_never_skipped() {
    let rows = "2 O 2|O O O|2 2 two|2 2 foo|x 2 y|2 2 2a|l6 2 2|2 -2 2|2:2:2|# 2 2|2 2 #|2,O,|\
                2 ㅇ 2|two four 8|a b c|2 2.5 2|[x, 2, 2]|2 O 2 // top row";
    for row in rows.split('|') {
        refused(&format!("{row}\n4 4 4\n8 8 8"), 1, "");
        refused(&format!("4 4 4\n8 8 8\n{row}"), 3, "");
        refused(&format!("> 4 4 4\n> 8 8 8\n> {row}"), 3, "");
        refused(&format!("3\n4 4 4\n{row}\n8 8 8"), 3, "");
    }
    refused("2 2 2\n4 4 4\n8", 3, "short");
    refused("2 2 2\nwhat\n4 4 4", 3, "ambiguous");
}

#[test]
fn blocks_are_one_square_or_each_a_square() {
    same(&[
        "2 0 4\n\n16 8 0\n\n0 2 1024\n\n16",
        "2 0 4\n16 8 0\n\n0 2 1024",
    ]);
    assert_eq!(read(format!("2 2\n4 4\n\n{ROWS}\n{ROWS}"))[1..], [BOARD; 2]);
    refused("2 2 2\n\n4 4 4\n", 3, "ambiguous");
    refused("2 2\n4 4\n\n2 2\n4 4\n\n8 8\n", 7, "ambiguous");
    refused("2 2 2\n4 4 4\n\n2 2\n4 4\n", 4, "ambiguous");
}

#[test]
fn errors_name_the_line_and_the_cause() {
    refused("3\n2 2 2\n4 4\n8 8 8", 3, "too short");
    refused("2 2\n4 4 4\n8 8 8", 1, "too short");
    refused("2\r\n2 2\r\n4 4 4", 3, "too long");
    refused("3\n2 2 2\n4 4 4", 1, "ends after 2 rows");
    refused("4", 1, "missing");
    refused("2\n2 2\n4 4\n8 8", 4, "one too many");
    refused("2\n2 3\n4 4", 2, "column 2: 3 is not a tile");
    refused("3 2 2 2 4 4 4 8 8", 1, "needs 9 cells");
    refused("PK\u{3}\u{4}\0\0", 1, "not text");
    for text in ["", "\n\n", "just words"] {
        assert!(first(text).unwrap_err().to_string().contains("no board"));
    }
}

#[test]
fn past_a_limit_the_error_names_it() {
    gives("1\n1099511627776", "1099511627776");
    refused("1\n2199023255552", 2, "2^40");
    refused(&format!("1\n{}", "9".repeat(99)), 2, "2^40");
    assert_eq!(read(("2 ".repeat(32) + "\n").repeat(32)), [[[2; 32]; 32]]);
    for text in ["33\n2", "0\n", "2x33\n", &"2 ".repeat(33)] {
        refused(text, 1, "1 to 32");
    }
    refused(&"2 2\n".repeat(33), 33, "1 to 32");
    let padded = |length: usize| " ".repeat(length - 4) + "1\n2\n";
    let two = padded(MAX_TEXT).repeat(2);
    assert_eq!(read_from(two.as_bytes()).unwrap().len(), 2);
    refused(&padded(MAX_TEXT + 1), 2, "1 MiB");
}
