use super::*;

#[test]
fn rules_may_stand_between_rows_and_between_boards() {
    for rule in "-----,=========,--- --- ---,____,+-+-+-+,├─┼─┤,─────".split(',')
    {
        let ruled = format!("{rule}\n{}", ROWS.replace('\n', &format!("\n{rule}\n")));
        same(&[&ruled, &format!("3\n{ruled}")]);
        same(&[&format!("{rule}\nROWS{rule}\n16")]);
        assert_eq!(notes(&ruled), "");
        assert_eq!(read(ruled.repeat(2)), [BOARD; 2]);
        assert_eq!(read(format!("{ruled}\n{ruled}")), [BOARD; 2]);
        assert_eq!(read(format!("{ROWS}{rule}\n{ROWS}")), [BOARD; 2]);
        assert_eq!(read(format!("2 0 4\n{rule}\n16 8 0")), [&BOARD[..2]]);
        refused(&format!("3\n{ruled}2 2 2\n{rule}"), 9, "one too many");
        let parted = format!("2 2 2\n4 4 4\n{rule}\n2 2 2\n4 4 4");
        refused(&parted, 4, "ambiguous");
    }
    gives("2 2\n- -", "2 2 / 0 0");
}

#[test]
fn the_numbers_of_columns_and_rows_are_dropped_with_a_note() {
    for form in [
        "1 2 3\nROWS",
        "0 1 2\n-----\nROWS",
        "|1|2|3|\n|-|-|-|\n|2|-|4|\n|16|8|-|\n|-|2|1024|\n",
        "    0  1     2\n0   2  0     4\n1  16  8     0\n2   0  2  1024\n",
        "    a  b     c\n0   2  0     4\n1  16  8     0\n2   0  2  1024\n",
        "      0    1       2\n0   2.0  NaN     4.0\n1  16.0  8.0     NaN\n2   NaN  2.0  1024.0\n",
        ",0,1,2\n0,2,,4\n1,16,8,\n2,,2,1024\n",
        "\t1\t2\t3\n1\t2\t\t4\n2\t16\t8\t\n3\t\t2\t1024\n",
        "|   | 0 | 1 | 2 |\n|--:|--:|--:|--:|\n| 0 | 2 | 0 | 4 |\n| 1 | 16 | 8 | 0 |\n| 2 | 0 | 2 | 1024 |\n",
        "0 | 2 0 4\n1 | 16 8 0\n2 | 0 2 1024\n",
        ",0,1,2,\n0,2,0,4,\n1,16,8,0,\n2,0,2,1024,\n",
        ";0;1;2\n0;2;0;4\n1;16;8;0\n2;0;2;1\u{202f}024\n",
        "1 2 0 4\n2 16 8 0\n3 0 2 1024\n",
    ] {
        let text = form.replace("ROWS", ROWS);
        same(&[&text, &format!("3\n{text}")]);
        same(&[&format!("{text}\n[3 rows x 3 columns]")]);
        assert_eq!(read(format!("{text}\n{text}")), [BOARD; 2], "{text}");
        assert!(notes(&text).contains("number"), "{text}");
    }
    assert_eq!(read("   0  1  2\n0  2  0  4\n1 16  8  0"), [&BOARD[..2]]);
    assert_eq!(read("|1|2|3|\n|---|\n|2|0|4|\n|16|8|0|"), [&BOARD[..2]]);
    same(&["Title,,,\n,,,\n,0,1,2\n0,2,0,4\n1,16,8,0\n2,0,2,1024"]);
    gives("1,2\n2,0\n0,4", "2 0 / 0 4");
    assert_eq!(read("1 2\n1 4"), [[[2]], [[4]]]);
    refused("n/a\t4\t1,024\n0\t2\t8\n2\t0\t4", 1, "not a cell");
    refused("1 2 4\n2 0 4\n16 8 0\n0 2 1024", 1, "1 is not a tile");
    refused("0 2 0 4\n1 16 8 0\n3 0 2 1024", 2, "1 is not a tile");
}

#[test]
fn colour_codes_are_dropped_with_or_without_their_escape() {
    for escape in ["\x1b", "^[", "\\033", "\\x1b", "←", "\u{fffd}", ""] {
        let paint = |cell: &str| format!("{escape}[1;38;5;214m{cell}{escape}[0m");
        let row = |row: &str| Vec::from_iter(row.split(' ').map(paint)).join(" ") + "\n";
        same(&[&String::from_iter(ROWS.lines().map(row))]);
    }
    same(&["\x1b[2J\x1b[H\x1b[?25l2 0 4\x1b(B\x1b[m\x1b[K\n16 8 0\n0 2 1024"]);
}

#[test]
fn a_tile_may_be_grouped_or_abbreviated() {
    same(&[
        "2\t\t4\n16\t8\t\n\t2\t1,024",
        "2;;4\n16;8;\n;2;1.024",
        "|2| |4|\n|16|8| |\n| |2|1,024|",
        "2 0 4\n16 8 0\n0 2 1K",
        "[[2,0,4],[16,8,0],[0,2,'1k']]",
    ]);
    gives("1,048,576\t32k\n1M\t65k", "1048576 32768 / 1048576 65536");
    gives("2,128\n4,256", "2 128 / 4 256");
    refused("2 3k\n4 4", 1, "\"3k\" is not a cell");
    refused("2\t4\n4\t1,025", 2, "");
}

const RULE: &str = "+----+----+----+\n";
const BLANK: &str = "|    |    |    |\n";
const SPARSE: [[u64; 3]; 3] = [[0, 0, 0], [0, 2, 0], [0, 4, 0]];

/// Its rows, each in place of `ROW` in the pattern, with its number in place of `N`.
fn drawn(board: [[u64; 3]; 3], pattern: &str) -> String {
    let cell = |value: u64| match value {
        0 => "    ".to_owned(),
        _ => format!("{value:>4}"),
    };
    let line = |(index, row): (usize, [u64; 3])| {
        let numbered = pattern.replace('N', &index.to_string());
        numbered.replace("ROW", &row.map(cell).join("|"))
    };
    board.into_iter().enumerate().map(line).collect()
}

#[test]
fn a_frame_may_be_on_either_side_both_or_none() {
    for board in [BOARD, SPARSE] {
        for pattern in ["|ROW|", "|ROW", "ROW|", "ROW", "N|ROW|", " N |ROW|"] {
            let text = drawn(board, &format!("{pattern}\n"));
            let ruled = drawn(board, &format!("{pattern}\n{RULE}"));
            assert_eq!(read(&text), [board], "{text}");
            assert_eq!(read(format!("  0 1 2\n{RULE}{ruled}")), [board], "{ruled}");
            assert!(!notes(&text).contains("not square"), "{text}");
        }
        assert_eq!(read(drawn(board, "|ROW|\n").replace('|', "||")), [board]);
    }
    gives("| 2 | 4 |\n| 4 |   |\n| 8 | 2 |", "2 4 / 4 0 / 8 2");
}

#[test]
fn cells_may_be_two_or_three_lines_tall() {
    for board in [BOARD, SPARSE] {
        for pattern in [
            format!("{BLANK}|ROW|\n{BLANK}{RULE}"),
            format!("|ROW|\n{BLANK}{RULE}"),
            format!("{BLANK}|ROW|\n|____|____|____|\n"),
        ] {
            assert_eq!(read(RULE.to_owned() + &drawn(board, &pattern)), [board]);
        }
    }
    let boxed = drawn([[0; 3], [0, 2, 2], [0; 3]], "|ROW|\n");
    assert_eq!(read(format!("{RULE}{boxed}{RULE}{boxed}{RULE}")).len(), 2);
}

#[test]
fn text_beside_a_frame_is_skipped_but_a_mistyped_cell_is_not() {
    let text = drawn(BOARD, "|ROW|\n").replacen("|\n", "|   Score: 120\n", 1);
    same(&[&text]);
    assert!(notes(&text).contains("beside the table"));
    refused("2|4|O\n4|2|l6", 1, "not a cell");
    gives("[2|4|8|2]\n[4|2|2|8]", "2 4 8 2 / 4 2 2 8");
}

#[test]
fn rows_may_have_names_that_count_up() {
    same(&[
        "A | 2 0 4\nB | 16 8 0\nC | 0 2 1024",
        "  1 2 3\na 2 0 4\nb 16 8 0\nc 0 2 1024",
        "0: 2 0 4\n1: 16 8 0\n2: 0 2 1024",
        ",c0,c1,c2\nr0,2,,4\nr1,16,8,\nr2,,2,1024",
        "| r1 | 2 | | 4 |\n| r2 | 16 | 8 | |\n| r3 | | 2 | 1024 |",
    ]);
    refused("O 2 0 4\nl 16 8 0\nO 0 2 4", 1, "not a cell");
}

#[test]
fn spaced_dashes_are_a_rule_only_where_the_rest_is_square() {
    same(&[
        "2 0 4\n- - -\n16 8 0\n- - -\n0 2 1024",
        "- - - - -\n2 0 4\n- - - - -\n16 8 0\n- - - - -\n0 2 1024\n- - - - -",
        "|2|0|4|\n|-|-|-|\n|16|8|0|\n|0|2|1024|",
        "| | | |\n|-|-|-|\n|2|0|4|\n|16|8|0|\n|0|2|1024|",
        "*****\n2 0 4\n~~~~~\n16 8 0\n~~~~~\n0 2 1024",
    ]);
    gives("2 2 4\n- - -\n4 4 8", "2 2 4 / 0 0 0 / 4 4 8");
}

#[test]
fn what_programs_print_around_cells_is_dropped() {
    same(&[
        "[   2] [    ] [   4]\n[  16] [   8] [   0]\n[0][2][1024]",
        "[[np.int64(2), np.int64(0), np.int64(4)], [16, 8, 0], [0, 2, np.float32(1024.0)]]",
        "[array([2, 0, 4]), array([16, 8, 0], dtype=uint16), array([0, 2, 1024])]",
        "Board { cells: [2, 0, 4, 16, 8, 0, 0, 2, 1024] }",
        "state: 2 0 4 16 8 0 0 2 1024",
        "2\tnan\t4\n16\t8\t<NA>\n0\t2\t1,024.00",
        "2\x1b[5C0\x1b[5C4\n16 8 0\n0 2 1k",
    ]);
    let pandas = "   0  1  2\n0  2  0  4\n1 16  8  0\n2  0  2  1024\n";
    assert_eq!(read(pandas.repeat(2)), [BOARD; 2]);
}
