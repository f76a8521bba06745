use super::*;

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
    let boards = read("[[2]] [[4]]\n1\n8\n[[[16]], [[32]]]");
    assert_eq!(boards.concat().concat(), [2, 4, 8, 16, 32]);
    refused("[\n[2, 2],\n[4]\n]", 3, "row 2 has 1");
    refused("[[2, 2],\n[4, 3]]", 2, "3 is not a tile");
    refused("[[2, 2],\n[4, 4]", 1, "never closed");
    refused("3\n[[2,2],[4,4]]", 2, "size given above it is 3x3");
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
        let entry = first(&text).unwrap();
        assert_eq!(entry.board.to_rows(), [[0, 0], [4, 0]]);
        assert_eq!(
            (entry.score, entry.rules()),
            (Some(36), Some(crate::Rules::Classic))
        );
    }
}

#[test]
fn a_board_brings_the_rules_and_the_odds_that_its_text_names() {
    let (thirds, classic) = (Some(Rules::Thirds), Some(Rules::Classic));
    for (text, rules, odds) in [
        (r#"{"board":[[2]],"odds":null}"#, None, ""),
        (r#"{"board":[[2]],"odds":"3:1"}"#, None, "3:1"),
        (r#"{"board":[[2]],"rules":"thirds"}"#, thirds, "2:1"),
        ("{board:[[2]],rules:'classic',odds:'1:1'}", classic, "1:1"),
        (r#"{"grid":{"cells":[[{"value":2}]]}}"#, classic, "9:1"),
        ("Board of 1 by 2, thirds rules.\n2 4", thirds, "2:1"),
    ] {
        let entry = first(text).unwrap();
        assert_eq!((entry.rules(), entry.odds()), (rules, odds.parse().ok()));
    }
    refused("{board: [[2]],\nodds: 0.1}", 2, "twos:fours");
    refused("{board: [[2]], rules: 'easy'}", 1, "thirds or classic");
}

const FLAT: &str = "2, 0, 4, 16, 8, 0, 0, 2, 1024";

#[test]
fn a_flat_list_is_a_square_and_the_note_says_how_to_keep_it_a_row() {
    for form in [
        "[FLAT]",
        "FLAT",
        "(FLAT)",
        "[FLAT,]",
        "FLAT, ",
        "board = [FLAT]",
        "array([FLAT], dtype=int32)",
        "int b[9] = {FLAT};",
        r#"{"board": [FLAT], "score": 4}"#,
        "[   2    0    4   16\n    8    0    0    2 1024]",
        "[\n2,\n0,\n4,\n16,\n8,\n0,\n0,\n2,\n1024\n]",
    ] {
        let text = form.replace("FLAT", FLAT);
        same(&[&text]);
        assert!(notes(&text).contains("size line 1x9"), "{text}");
    }
    assert_eq!(read("2 ".repeat(36)), [[[2; 6]; 6]]);
    assert_eq!(read("0,".repeat(1023) + "0"), [[[0; 32]; 32]]);
}

#[test]
fn a_size_line_or_double_brackets_decide_the_shape_of_a_flat_list() {
    let row = BOARD.concat();
    assert_eq!(read(format!("1x9\n{FLAT}")), [[&row[..]]]);
    assert_eq!(read(format!("[[{FLAT}]]")), [[&row[..]]]);
    assert_eq!(read(format!("1x9\n{{\"board\":[{FLAT}]}}")), [[&row[..]]]);
    same(&[&format!("3\n{FLAT}"), &format!("3x3\n[{FLAT}]")]);
    assert_eq!(notes(&format!("3\n{FLAT}")), "");
    assert!(notes(&format!("{FLAT}, 2")).contains("1x10, which is not square"));
    assert_eq!(read("2x3\n2 0 4 16 8 0"), [&BOARD[..2]]);
    gives("2\n2 2 4 0", "2 2 / 4 0");
    assert!(notes("2 2 4 0").contains("size line 2x2"));
    assert!(notes("2 2 4 8 16").contains("size line 1x5"));
}

#[test]
fn flat_lists_follow_one_another_unless_they_are_the_rows_of_one_board() {
    let (list, row) = (format!("[{FLAT}]\n"), format!("{FLAT}\n"));
    for count in [2, 8, 10, 200] {
        assert_eq!(read(list.repeat(count)), vec![BOARD; count]);
        assert_eq!(read(row.repeat(count)), vec![BOARD; count]);
    }
    assert!(notes(&row.repeat(2)).contains("size line 2x9"));
    assert_eq!(read(format!("2x9\n{row}{row}")).len(), 1);
    assert_eq!(read(format!("{row}\n{row}")), [BOARD; 2]);
    assert_eq!(read(list.repeat(9)), [vec![BOARD.concat(); 9]]);
    refused(&format!("9\n{}", row.repeat(10)), 11, "one too many");
    assert!(read_from(&b"a = [2, 0, 4]\nb = [16, 8, 0]"[..]).is_err());
    refused(r#"{"board": [2, 0, 4, [8]]}"#, 1, "list of rows");
}

#[test]
fn exponents_are_read_on_request_and_otherwise_pointed_out() {
    for text in [
        "1 0 2\n4 3 0\n0 1 10",
        "3\n1 0 2\n4 3 0\n0 1 10",
        "3 1 0 2 4 3 0 0 1 10",
        "[[1,0,2],[4,3,0],[0,1,10]]",
        "[1,0,2,4,3,0,0,1,10]",
        "1 0 2 / 4 3 0 / 0 1 10",
        ",0,1,2\n0,1,0,2\n1,4,3,0\n2,0,1,10",
        "| 1 | 2 | 3 |\n|---|---|---|\n| 1 | 0 | 2 |\n| 4 | 3 | 0 |\n| 0 | 1 | 10 |",
    ] {
        assert_eq!(read_exponents(text), [BOARD], "{text}");
        let error = read_from(text.as_bytes()).unwrap_err();
        assert!(error.suggests_exponents(), "{text}: {error}");
    }
    assert!(!first("2 3\n64 4").unwrap_err().suggests_exponents());
    let mut reader = BoardReader::new(&b"1 2\n41 3"[..]).with_exponents(true);
    let error = reader.next().unwrap().unwrap_err();
    assert!(error.to_string().contains("limit is 40"));
}

#[test]
fn exponents_that_count_are_not_taken_for_a_header_or_an_index() {
    for (exponents, tiles) in [
        ("1 2 3\n0 0 0\n0 0 1", "2 4 8 / 0 0 0 / 0 0 2"),
        ("1 0 0\n2 0 0\n3 0 1", "2 0 0 / 4 0 0 / 8 0 2"),
        ("2\n1 2\n0 1", "2 4 / 0 2"),
        ("1 2\n0 1", "2 4 / 0 2"),
        ("1 | 2\n2 | 0", "2 4 / 4 0"),
    ] {
        assert_eq!(read_exponents(exponents), read(tiles));
    }
    refused("1 2 3\n0 0 0\n0 0 1", 1, "exponents");
    refused("1 0 0\n2 0 0\n3 0 1", 1, "exponents");
}

#[test]
fn a_game_state_and_a_code_mean_the_same_with_exponents() {
    let state = r#"{"grid":{"cells":[[null,{"value":4}],[null,null]]}}"#;
    assert_eq!(read_exponents(state), [[[0, 0], [4, 0]]]);
    assert_eq!(read_exponents("10243001a"), [BOARD]);
}
