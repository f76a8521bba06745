use std::io::{self, BufRead, BufReader, Read};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

type Rows = Vec<Vec<u64>>;

const BOARD: [[u64; 3]; 3] = [[2, 0, 4], [16, 8, 0], [0, 2, 1024]];
const ROWS: &str = "2 0 4\n16 8 0\n0 2 1024\n";

fn read_from(input: impl BufRead) -> Result<Vec<Rows>, ReadError> {
    BoardReader::new(input)
        .map(|entry| Ok(entry?.board.to_rows()))
        .collect()
}

/// Reads the text whole and a byte at a time, which must come to the same.
#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Vec<Rows> {
    let text = text.as_ref();
    let shown = String::from_utf8_lossy(text);
    let whole = read_from(text).unwrap_or_else(|error| panic!("{shown:?}: {error:?}"));
    assert_eq!(
        read_from(BufReader::with_capacity(1, text)).unwrap(),
        whole,
        "{shown:?}"
    );
    whole
}

#[track_caller]
fn same(texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text.replace("ROWS", ROWS)), [BOARD], "{text:?}");
    }
}

/// The very first thing read must be the error.
#[track_caller]
fn refused(text: &str, line: usize, cause: &str) {
    let error = BoardReader::new(text.as_bytes())
        .next()
        .unwrap()
        .expect_err(text);
    assert!(error.to_string().contains(cause), "{text:?}: {error}");
    assert_eq!(error.line(), Some(line), "{text:?}: {error}");
}

#[test]
fn the_size_line_may_be_absent_padded_or_on_the_line_of_the_cells() {
    same(&[
        "3\nROWS",
        "ROWS",
        "3x3\nROWS",
        "3 × 3\nROWS",
        "3,,\nROWS",
        "3x3;;\nROWS",
        "3\t\t\nROWS",
        "3 2 0 4 16 8 0 0 2 1024",
        "3,2,,4,16,8,,,2,1024",
        "3,,,,\n2,,4,,\n16,8,,,\n,2,1024,,\n,,,,\n",
    ]);
    assert_eq!(read("2x3\n2 0 4\n16 8 0"), [&BOARD[..2]]);
    assert_eq!(read("2 0 4\n16 8 0"), [&BOARD[..2]]);
    assert_eq!(
        read("2x1\n2\n4\n1\n16\n1 8"),
        [vec![vec![2], vec![4]], vec![vec![16]], vec![vec![8]]]
    );
}

#[test]
fn a_lone_first_field_is_a_size_only_if_the_rows_bear_it_out() {
    assert_eq!(read("2,\n4,8\n,2"), [[[4, 8], [0, 2]]]);
    assert_eq!(read("2,\n4,8\n,"), [[[4, 8], [0, 0]]]);
    assert_eq!(read("2,\n4,8"), [[[2, 0], [4, 8]]]);
    assert_eq!(
        read("2,,,\n,,,\n,,,\n,,,4"),
        [[[2, 0, 0, 0], [0; 4], [0; 4], [0, 0, 0, 4]]]
    );
    assert_eq!(read("2,,,\n4,8,,\n2,2,,"), [[[4, 8], [2, 2]]]);
    assert_eq!(read("title,\n,\n2,\n4,8\n2,2\n8,"), [[[4, 8], [2, 2]]]);
    assert_eq!(read("2,,\n4,8,\n2,2,\n3,,\n2,,4\n16,8,\n,2,1024").len(), 2);
    refused("4,,,\n2,2,2,2\n4,4,4,4", 1, "missing");
}

#[test]
fn a_side_with_its_cells_wins_over_one_row_but_not_over_a_square() {
    assert_eq!(read("2 2 4 8 16"), [[[2, 4], [8, 16]]]);
    assert_eq!(read("2 2 4 8 16\n\n32\n"), [[[2, 4], [8, 16]]]);
    assert_eq!(read("2 2 4 8"), [[[2, 2, 4, 8]]]);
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
    assert_eq!(read("2,2,\n4,4,"), [[[2, 2, 0], [4, 4, 0]]]);
    assert_eq!(read(",\n2,"), [[[0, 0], [2, 0]]]);
    assert_eq!(read("2\n\t\n2\t"), [[[0, 0], [2, 0]]]);
    assert_eq!(read("2\n0 0\n0 0"), [[[0; 2]; 2]]);
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    for end in ["\n", "\r\n", "\r", " \r\n\r\n", "\r\r\n"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}input 🙂\n3\n{ROWS}답: 16").replace('\n', end);
            assert_eq!(read(&text), [BOARD]);
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(
                    read(text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()),
                    [BOARD]
                );
            }
        }
    }
    let euc_kr =
        b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 2\n2\xa00\xa04\n16 8 0\n0 2 1024\n\xb4\xe4 : 16";
    assert_eq!(read(euc_kr), [BOARD]);
}

#[test]
fn labels_around_a_board_are_skipped() {
    let titles = [
        "예제 입력 1",
        "예제 입력 2",
        "input:",
        "```text",
        "Case #2:",
        "#2",
        "2)",
        "2.",
        "[입력]",
        "2번",
        "2048 (Easy)",
        "N = 3",
        "a,b,c",
        "-----",
        "--- 2 ---",
        "Test 2",
    ];
    let answers = [
        "답 : 16",
        "ans: 16",
        "=>16",
        "-> 16",
        "16",
        "\n2048\n",
        "```",
        "output\n16",
        "```\n```\n16\n```",
        "답 16",
    ];
    for (title, answer) in titles
        .iter()
        .flat_map(|title| answers.map(|answer| (title, answer)))
    {
        same(&[
            &format!("{title}\n3\nROWS{answer}"),
            &format!("{title}\nROWS{answer}"),
        ]);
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
    for row in [
        "2 O 2",
        "O O O",
        "2 2 two",
        "x 2 y",
        "2 2 2a",
        "l6 2 2",
        "2 -2 2",
        "2 2 2 // top row",
        "2:2:2",
        "# 2 2",
        "2,O,",
        "2 ㅇ 2",
        "two four 8",
        "a b c",
        "2 2.5 2",
    ] {
        refused(&format!("{row}\n4 4 4\n8 8 8"), 1, "");
        refused(&format!("4 4 4\n8 8 8\n{row}"), 3, "");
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
fn nested_lists_and_objects_are_read_however_they_are_printed() {
    same(&[
        "[[2,0,4],[16,8,0],[0,2,1024]]",
        "3\n[[2,0,4],[16,8,0],[0,2,1024]]",
        "board = [\n [2, None, 4], # top\n [16, 8, 0],\n [0, 2, 1024],\n]\nans: 16",
        "[[ 2. 0. 4.]\n [16. 8. 0.]\n [0. 2. 1024.]]",
        "array([[2,0,4],[16,8,0],[0,2,1024]], dtype=int32)",
        "int a[3][3] = {{2,0,4},{16,8,0},{0,2,1024}};",
        "((2,0,4),(16,8,0),(0,2,1024))",
        r#"{"got":"a \"]\\","board":[[2,0,4],[16,8,0],[0,2,1024]],"moved":true}"#,
        "[{'board': [[2,0,4],[16,8,0],[0,2,1024]]}]",
    ]);
    assert_eq!(
        read("[[2]] [[4]]\n1\n8\n[[[16]], [[32]]]")
            .concat()
            .concat(),
        [2, 4, 8, 16, 32]
    );
    refused("[\n[2, 2],\n[4]\n]", 3, "row 2 has 1");
    refused("[[2, 2],\n[4, 3]]", 2, "3 is not a tile");
    refused("[[2, 2],\n[4, 4]", 1, "never closed");
    refused("3\n[[2,2],[4,4]]", 2, "size given above");
    refused("[[2,,2]]", 1, "missing");
    refused(r#"{"best":"D"}"#, 1, "no \"board\"");
    refused(&"[".repeat(9999), 1, "too deeply");
}

#[test]
fn a_game_state_is_column_major_and_brings_its_score() {
    let state = r#"{"grid":{"size":2,"cells":[[null,{"position":{"x":0,"y":1},"value":4}],[null,null]]},"score":36}"#;
    for text in [
        state.to_owned(),
        format!("'{state}'"),
        format!("{state:?}"),
        state.replace(',', ",\n"),
    ] {
        let entry = BoardReader::new(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!(entry.board.to_rows(), [[0, 0], [4, 0]]);
        assert_eq!((entry.score, entry.web_original), (Some(36), true));
    }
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
        assert!(
            read_from(text.as_bytes())
                .unwrap_err()
                .to_string()
                .contains("no board")
        );
    }
}

#[test]
fn past_a_limit_the_error_names_it() {
    assert_eq!(read("1\n1099511627776"), [[[1 << 40]]]);
    refused("1\n2199023255552", 2, "2^40");
    refused(&format!("1\n{}", "9".repeat(99)), 2, "2^40");
    assert_eq!(read(("2 ".repeat(32) + "\n").repeat(32)), [[[2; 32]; 32]]);
    for text in ["33\n2", "0\n", "2x33\n", &"2 ".repeat(33)] {
        refused(text, 1, "1 to 32");
    }
    refused(&"2 2\n".repeat(33), 33, "1 to 32");
    let padded = |length: usize| " ".repeat(length - 4) + "1\n2\n";
    assert_eq!(
        read_from(padded(MAX_TEXT).repeat(2).as_bytes())
            .unwrap()
            .len(),
        2
    );
    refused(&padded(MAX_TEXT + 1), 2, "1 MiB");
}

/// Repeats its text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_without_boards_is_refused() {
    for text in [
        "\0",
        "\n",
        "2 ",
        "some words\n",
        "2 2\n",
        "[[2],\n",
        ",,,\n",
        "2 2 2\n\n",
    ] {
        let mut reader = BoardReader::new(BufReader::new(Endless(text.bytes().cycle())));
        assert!(reader.next().unwrap().is_err(), "{text:?}");
        assert!(reader.next().is_none());
    }
}

#[test]
fn a_complete_board_does_not_wait_for_more_input() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("would wait")
        }
    }
    for text in [
        "2\n2 2\n4 4\n",
        "2\r\n2 2\r\n4 4\r\n8\r\n",
        "1 2\n",
        "[[2]]\n",
        "2 2\n4 4\n\n",
        "2,\n2,2\n4,4\n",
    ] {
        let mut reader = BoardReader::new(BufReader::new(text.as_bytes().chain(Silent)));
        assert!(reader.next().unwrap().is_ok());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_square_reads_back_with_any_separator(
        side in 2..7usize,
        exponents in prop::collection::vec(prop::sample::select(&[0, 0, 0, 1, 2, 11][..]), 36),
        (gap, empty) in prop::sample::select(&[(" ", "0"), (",", ""), (";", "-"), ("\t", ""), (" | ", ".")][..]),
        sized: bool,
    ) {
        let rows: Rows = exponents.chunks(side).take(side).map(|row| row.iter().map(|e| (1 << e) & !1).collect()).collect();
        let word = |&value: &u64| if value == 0 { empty.to_owned() } else { value.to_string() };
        let lines = rows.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(gap) + "\n");
        let size_line = if sized { format!("{side}{}\n", gap.repeat(side - 1)) } else { String::new() };
        prop_assert_eq!(read(size_line + &lines.collect::<String>()), [rows]);
    }

    #[test]
    fn no_text_panics_and_every_text_gives_a_board_or_an_error(text in r#"([0-48 ,\n]{1,9}|[\t|x.\[\]{}():"'\\#답\r]){0,24}"#) {
        prop_assert!(BoardReader::new(text.as_bytes()).count() > 0);
    }
}
