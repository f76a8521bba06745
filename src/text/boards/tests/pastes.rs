use super::*;

/// Each line in place of `LINE` in the pattern.
fn each(text: &str, pattern: &str) -> String {
    let line = |line| pattern.replace("LINE", line) + "\n";
    text.lines().map(line).collect()
}

#[test]
fn a_board_may_stand_behind_comment_marks_or_in_quotes() {
    let patterns = "# LINE|#LINE|\t// LINE|> > LINE| * LINE|-- LINE|% LINE|; LINE|;;LINE|\
                    /* LINE */|<!-- LINE -->|'LINE',|`LINE`|\"LINE\\n\" +|> \"LINE\"";
    for pattern in patterns.split('|') {
        let (bare, sized) = (each(ROWS, pattern), each(&format!("3\n{ROWS}"), pattern));
        same(&[&bare, &sized, &format!("3\n{bare}")]);
    }
    same(&[
        "> my board\n>\n> | 2 | | 4 |\n> | 16 | 8 | |\n> | | 2 | 1024 |\n>\n> 16",
        "# [[2, 0, 4],\n#  [16, 8, 0],\n#  [0, 2, 1024]]",
        "[[2, 0, 4],\n# [4, 4, 4],\n[16, 8, 0], [0, 2, 1024]]",
        "[\n'2 0 4',\n'16 8 0',\n'0 2 1024'\n]",
    ]);
    gives("; 2\n4; 8", "0 2 / 4 8");
    assert!(notes("* 2 4\n* 8 2").contains("comment or quotation mark"));
    refused("# 3\n# 2 2 2\n# 4 4 4", 1, "missing");
    refused("2 2 2\n# 4 4 4\n8 8 8", 2, "same comment or quotation mark");
}

#[test]
fn a_remark_may_follow_a_row_that_is_complete() {
    for remark in " Score: 512 Best: 16|// 2 and 2 merge| <- here| - the top|,left".split('|') {
        let all = each(ROWS, &format!("LINE{remark}"));
        same(&[&all, &format!("3\n{all}"), &all.replacen(remark, "", 2)]);
        assert!(notes(&all).contains("beside"), "{all}");
    }
    gives("2 2 2 top\n4 4 4", "2 2 2 / 4 4 4");
    gives("1x3\n| 2 | | | ; top", "2 0 0");
    gives("[2, 0] # 1\n[4, 8] # 2", "2 0 / 4 8");
    for text in "2 2 foo,2 2 two\n4 4,2 2 foo\n4 4\n8 8,2 2 2 foo\n4 4 4 bar".split(',') {
        refused(text, 1, "not a cell");
    }
    refused("2x4\n|2|4|foo\n|2|2|2|2|", 2, "not a cell");
    refused("2x4\n|2|4|foo|2|\n|2|2|2|2|", 2, "not a cell");
    refused("2 2 2 2 2 2 2 2 2 * 2 2 2 2 2 2", 1, "not a cell");
}

#[test]
fn two_numbers_are_a_size_where_the_rows_bear_them_out() {
    same(&["3 3\nROWS540", "3,3,\nROWS", "# 3 3\nROWS"]);
    gives("2 3\n2 0 4 16 8 0", "2 0 4 / 16 8 0");
    gives("2 4\n2 0 4 8\n4 4 0 0", "2 0 4 8 / 4 4 0 0");
    gives("1 4\n2 0 4 8", "2 0 4 8");
    gives("2 2\n4 4", "2 2 / 4 4");
    gives("2 2\n4 4\n8 8", "4 4 / 8 8");
    gives("4 2\n4 4\n8 8", "4 2 / 4 4 / 8 8");
    assert!(notes("2 2\n4 4\n8 8").contains("size line 3x2"));
    assert_eq!(read(format!("{ROWS}3 3\n{ROWS}3 3\n{ROWS}")), [BOARD; 3]);
    refused("4 4\n2 2 2 2\n2 2 2 2\n2 2 2 2", 1, "missing");
}

#[test]
fn a_batch_of_flat_lists_may_have_a_header_an_index_and_scores() {
    let flat = "2,0,4,16,8,0,0,2,1024";
    for header in "1-1,1-2,1-3,2-1 (0,0),(1,0),(2,0),(0,1) 0,1,2,3,4,5,6,7,8".split(' ') {
        let text = format!("{header}{}", format!("\n{flat}").repeat(8));
        assert_eq!(read(text), [BOARD; 8], "{header}");
    }
    for pattern in ["FLAT,N,", "FLAT\nN", "FLAT score: N", "I,FLAT", "I,FLAT,N"] {
        let indexed = |i: usize| pattern.replace('I', &i.to_string()).replace("FLAT", flat);
        let line = |i| indexed(i).replace('N', &(4 * i).to_string()) + "\n";
        let text: String = (0..99).map(line).collect();
        assert_eq!(read(text), [BOARD; 99], "{pattern}");
    }
    same(&[&format!("{flat},540\n,,,,,,,,,")]);
    assert_eq!(read("4 ".repeat(16) + "540"), [[[4; 4]; 4]]);
    refused("2-2 4-4\n2 2\n4 4", 1, "not a cell");
}

#[test]
fn a_square_of_flat_lists_gets_a_note_in_csv_or_where_boards_are_small() {
    let square = ("2 ".repeat(15) + "2\n").repeat(16);
    assert_eq!(notes(&square), "");
    assert!(notes(&square.replace(' ', ",")).contains("16x16 (the size line 4x4"));
    let mut reader = BoardReader::new(square.as_bytes()).expecting_small_boards(true);
    assert_eq!(reader.next().unwrap().unwrap().board.size().rows(), 16);
    assert!(reader.notes()[0].to_string().contains("16x16"));
    assert_eq!(read(format!("4x4\n{square}")), [[[2; 4]; 4]; 16]);
}
