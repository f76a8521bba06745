use super::*;

#[test]
fn rules_may_stand_between_rows_and_between_boards() {
    for rule in [
        "-----",
        "=========",
        "--- --- ---",
        "____",
        "+-+-+-+",
        "├─┼─┤",
        "─────",
    ] {
        let ruled = format!("{rule}\n{}", ROWS.replace('\n', &format!("\n{rule}\n")));
        same(&[
            &ruled,
            &format!("3\n{ruled}"),
            &format!("{rule}\nROWS{rule}\n16"),
        ]);
        assert_eq!(notes(&ruled), "");
        assert_eq!(read(ruled.repeat(2)), [BOARD; 2]);
        assert_eq!(read(format!("{ruled}\n{ruled}")), [BOARD; 2]);
        assert_eq!(read(format!("{ROWS}{rule}\n{ROWS}")), [BOARD; 2]);
        assert_eq!(read(format!("2 0 4\n{rule}\n16 8 0")), [&BOARD[..2]]);
        refused(&format!("3\n{ruled}2 2 2\n{rule}"), 9, "one too many");
        refused(
            &format!("2 2 2\n4 4 4\n{rule}\n2 2 2\n4 4 4"),
            4,
            "ambiguous",
        );
    }
    assert_eq!(read("2 2\n- -"), [[[2, 2], [0, 0]]]);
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
        same(&[
            &text,
            &format!("3\n{text}"),
            &format!("{text}\n[3 rows x 3 columns]"),
        ]);
        assert_eq!(read(format!("{text}\n{text}")), [BOARD; 2], "{text}");
        assert!(notes(&text).contains("number"), "{text}");
    }
    assert_eq!(read("   0  1  2\n0  2  0  4\n1 16  8  0"), [&BOARD[..2]]);
    assert_eq!(read("|1|2|3|\n|---|\n|2|0|4|\n|16|8|0|"), [&BOARD[..2]]);
    same(&["Title,,,\n,,,\n,0,1,2\n0,2,0,4\n1,16,8,0\n2,0,2,1024"]);
    assert_eq!(read("1,2\n2,0\n0,4"), [[[2, 0], [0, 4]]]);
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
    assert_eq!(
        read("1,048,576\t32k\n1M\t65k"),
        [[[1 << 20, 1 << 15], [1 << 20, 1 << 16]]]
    );
    assert_eq!(read("2,128\n4,256"), [[[2, 128], [4, 256]]]);
    refused("2 3k\n4 4", 1, "\"3k\" is not a cell");
    refused("2\t4\n4\t1,025", 2, "");
}
