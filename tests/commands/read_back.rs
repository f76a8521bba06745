//! Every board that the program prints as lines of text reads back as itself.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tilt2048::text::BoardReader;
use tilt2048::{Board, Direction};

use super::{Folder, Run, run};

/// How the terminal is set: its width, whether it takes ASCII alone, and whether it has colour.
type Terminal = (usize, bool, bool);

fn printed(folder: &Folder, args: &str, stdin: &str, (width, ascii, colour): Terminal) -> String {
    let mut command = folder.command(args);
    command.env("COLUMNS", width.to_string());
    command.env("TILT2048_ASCII", u8::from(ascii).to_string());
    command.envs(colour.then_some(("CLICOLOR_FORCE", "1")));
    let run = Run::of(command, stdin);
    assert_eq!(run.status, 0, "{args}: {}", run.stderr);
    run.stdout
}

fn read(text: &str) -> Vec<Board> {
    let boards = BoardReader::new(text.as_bytes()).map(|entry| entry.map(|entry| entry.board));
    let boards: Result<_, _> = boards.collect();
    boards.unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

fn boards_of(lines: &[Value]) -> Vec<Board> {
    read(&String::from_iter(
        lines.iter().map(|line| format!("{}\n", line["board"])),
    ))
}

/// What `--explain` draws: each move that changes the board, before and after.
fn drawn(start: &Board, moves: &[Direction]) -> Vec<Board> {
    let (mut drawn, mut board) = (Vec::new(), start.clone());
    if moves.first().is_none_or(|&first| !board.slide(first).moved) {
        drawn.push(board.clone());
    }
    for &direction in moves {
        let slide = board.slide(direction);
        if slide.moved {
            drawn.extend([board, slide.board.clone()]);
        }
        board = slide.board;
    }
    drawn
}

/// Its merges stay within the limit of a tile in input.
fn board(sides: &'static [usize]) -> impl Strategy<Value = Board> {
    let side = || prop::sample::select(sides);
    let highest = prop::sample::select(&[1, 2, 3, 12, 30u32][..]);
    (side(), side(), highest).prop_flat_map(|(rows, cols, highest)| {
        let cell = (0..=highest).prop_map(|exponent| (1u64 << exponent) & !1);
        let rows = prop::collection::vec(prop::collection::vec(cell, cols), rows);
        rows.prop_map(|rows| Board::from_rows(&rows).unwrap())
    })
}

fn terminal() -> impl Strategy<Value = Terminal> {
    (
        prop_oneof![20..40usize, 40..200usize],
        any::<bool>(),
        any::<bool>(),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_boards_of_slide_and_solve_read_back(
        start in board(&[1, 2, 3, 4, 4, 5, 8, 9, 12, 16, 32]),
        letters in "[UDLR]{1,3}",
        terminal in terminal(),
    ) {
        let (folder, text) = (Folder::new(), start.to_string());
        let read_back = |args: &str| read(&printed(&folder, args, &text, terminal));
        let moves = Direction::parse_moves(&letters).unwrap();
        prop_assert_eq!(read_back(&format!("slide {letters}")), [start.slide_all(&moves).board]);
        prop_assert_eq!(read_back(&format!("slide {letters} --explain")), drawn(&start, &moves));
        let solution = folder.run("solve --moves 2 --json", &text).json().remove(0);
        let moves = Direction::parse_moves(solution["moves"].as_str().unwrap()).unwrap();
        prop_assert_eq!(read_back("solve --moves 2 --explain"), drawn(&start, &moves));
    }

    #[test]
    fn the_boards_of_a_game_read_back(
        start in board(&[2, 3, 4, 5, 5, 9, 16]).prop_filter("a game needs a tile", |board| board.max_value() > 0),
        commands in "((U|D|L|R|undo)\n){0,4}",
        terminal in terminal(),
    ) {
        let folder = Folder::new();
        std::fs::write(folder.path("start"), start.to_string()).unwrap();
        let play = "play --from start --seed 2 --record game";
        let states = boards_of(&folder.run(&format!("{play} --json"), &commands).json());
        for form in ["", "--plain"] {
            let text = printed(&folder, &format!("{play} {form}"), &commands, terminal);
            prop_assert_eq!(&read(&text), &states);
            let alone = text.split_terminator("\n\n").flat_map(read);
            prop_assert_eq!(&Vec::from_iter(alone), &states);
        }
        let record = folder.run("export game", "").stdout;
        let rows = record.lines().find(|line| line.starts_with("start"));
        prop_assert_eq!(read(rows.unwrap()), [start]);
    }
}

#[test]
fn the_drawings_of_a_review_read_back() {
    let folder = Folder::new();
    folder.run(
        "play --size 2x3 --seed 3 --record game",
        &"U\nL\nD\nR\n".repeat(9),
    );
    let before = boards_of(&folder.run("review game --json", "").json());
    for terminal in [(30, true, false), (50, false, true), (120, false, false)] {
        let report = printed(&folder, "review game --worst 3", "", terminal);
        let moves = report
            .split("\n\n")
            .filter(|part| part.contains("better\n") || part.contains("played\n"));
        let drawings = Vec::from_iter(moves.map(read));
        assert!(drawings.len() >= 3, "{report}");
        assert_eq!(read(&report), drawings.concat(), "{report}");
        for boards in drawings {
            let follows = |after: &Board| {
                Direction::ALL
                    .iter()
                    .any(|&it| boards[0].slide(it).board == *after)
            };
            assert!(
                before.contains(&boards[0]) && boards.len() == 3 && boards[1..].iter().all(follows)
            );
        }
    }
}

#[test]
fn slide_prints_a_code_for_the_shapes_that_have_one() {
    assert_eq!(
        run("slide L --code", "0 2 2\n0 0 0\n0 0 1024").stdout,
        "200000a00\n"
    );
    let refused = run("slide L --code", "2 2\n0 0");
    assert_eq!((refused.status, &refused.stdout[..]), (2, ""));
    assert!(refused.stderr.contains("this is 2x2"), "{}", refused.stderr);
}

#[test]
fn only_hint_remarks_on_a_judges_square_of_flat_lists() {
    let square = "2 0 0 0 0 0 0 0 0\n".repeat(9);
    assert!(
        run("hint --depth 1", &square)
            .stderr
            .contains("9x9 (the size line 3x3")
    );
    assert_eq!(run("solve", &square).stderr, "");
}

#[test]
fn every_command_that_reads_a_board_takes_exponents_and_names_the_flag() {
    let folder = Folder::new();
    std::fs::write(folder.path("board"), "3 3\n0 1").unwrap();
    for (args, field, value) in [
        ("solve board", "max_tile", json!(16)),
        ("slide L board", "board", json!([[16, 0], [2, 0]])),
        ("hint board", "goal", json!(16)),
        ("play --from board", "board", json!([[8, 8], [0, 2]])),
        ("auto --games 1 --seed 1 --from board", "seed", json!("1")),
    ] {
        let refused = folder.run(args, "");
        assert!(
            refused.status == 2 && refused.stderr.contains("give --exponents"),
            "{args}"
        );
        let lines = folder.run(&format!("{args} --exponents --json"), "").json();
        assert_eq!(lines[0][field], value, "{args}");
    }
}
