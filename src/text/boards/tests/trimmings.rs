use super::*;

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
        for pattern in [
            "|ROW|\n",
            "|ROW\n",
            "ROW|\n",
            "ROW\n",
            "N|ROW|\n",
            " N |ROW|\n",
        ] {
            let text = drawn(board, pattern);
            let ruled = drawn(board, &format!("{pattern}{RULE}"));
            assert_eq!(read(&text), [board], "{text}");
            assert_eq!(read(format!("  0 1 2\n{RULE}{ruled}")), [board], "{ruled}");
            assert!(!notes(&text).contains("not square"), "{text}");
        }
        assert_eq!(read(drawn(board, "|ROW|\n").replace('|', "||")), [board]);
    }
    assert_eq!(
        read("| 2 | 4 |\n| 4 |   |\n| 8 | 2 |"),
        [[[2, 4], [4, 0], [8, 2]]]
    );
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
    assert_eq!(read("[2|4|8|2]\n[4|2|2|8]"), [[[2, 4, 8, 2], [4, 2, 2, 8]]]);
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
    assert_eq!(
        read("2 2 4\n- - -\n4 4 8"),
        [[[2, 2, 4], [0; 3], [4, 4, 8]]]
    );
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
