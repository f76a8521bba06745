//! 2048verse replays, written here by the description in `docs/formats.md`.

use std::time::Duration;

use proptest::prelude::*;
use tilt2048::ai::Engine;
use tilt2048::coach::PlayedMove;
use tilt2048::text::{decode, is_game, is_record};
use tilt2048::{Direction, Game, Language, Rules, Setup, Size, Spawn, Turn};

use super::{board, seeded};

/// A 2 at row 1, column 1, and a 4 at row 2, column 3.
const OPENING: &str = "2x4-1_¾ú0¾ûA";
/// Then right after 0.1 s, with a 2 at row 2, column 1; and left after 1.144 s, with a 4 at row 1,
/// column 2.
const CURRENT: &str = "2x4-1_¾ú0¾ûAO135gm";
/// The same, where a space is the first tile.
const OLDER: &str = "replay_2x4 9Aò";

fn windows_1252(text: &str) -> Vec<u8> {
    let byte = |c: char| {
        if c == 'ƒ' {
            0x83
        } else {
            u8::try_from(c).unwrap()
        }
    };
    text.chars().map(byte).collect()
}

#[test]
fn both_formats_give_the_game_with_classic_rules() {
    for text in [CURRENT, OLDER] {
        let game = Game::from_record(text).unwrap();
        assert_eq!(
            game.custom_start(),
            Some((&board(&[[2, 0, 0, 0], [0, 0, 4, 0]]), 0))
        );
        assert_eq!(*game.board(), board(&[[2, 4, 0, 0]; 2]), "{text}");
        assert_eq!((game.turns(), game.setup().rules), (2, Rules::Classic));
        assert!(is_game(text) && !is_record(text));
    }
}

#[test]
fn encodings_and_line_breaks_change_nothing() {
    for clean in [CURRENT, OLDER] {
        let (header, body) = clean.split_at(if clean == OLDER { 11 } else { 10 });
        let text = format!(" \r\n{header}\r\n{body}\n");
        let marked = format!("\u{feff}{text}");
        for bytes in [
            windows_1252(&text),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(Game::from_record(&decode(&bytes)), Game::from_record(clean));
        }
    }
    assert_eq!(
        Game::from_record(&format!("{OPENING} O1\t3 5gm ")),
        Game::from_record(CURRENT)
    );
    for clean in [CURRENT, OLDER] {
        let wrapped = clean.replace('-', "-\n").replace("2x", "2\r\nx");
        for text in [
            wrapped,
            format!("```\n{clean}\n```\n"),
            format!("\"{clean}\""),
        ] {
            assert_eq!(Game::from_record(&text), Game::from_record(clean), "{text}");
        }
    }
    assert!(!is_game("2x2\n-----\n_ 2\n2 _"));
}

#[test]
fn white_space_after_an_older_replay_is_a_turn_only_where_it_can_be_played() {
    for stray in [" ", "   \n", "\t", " \r\n\u{a0}"] {
        let text = format!("{OLDER}{stray}");
        assert_eq!(Game::from_record(&text), Game::from_record(OLDER));
    }
    // Two tiles in the second row, then up with a 2 in the corner.
    let played = Game::from_record("replay_2x4%)   ").unwrap();
    assert_eq!(*played.board(), board(&[[2, 2, 2, 0], [0; 4]]));
    let error = Game::from_record(&format!("{OLDER} A")).unwrap_err();
    assert_eq!(error.turn(), Some(3));
}

#[test]
fn an_older_header_may_name_the_usual_size() {
    let game = Game::from_record("replay_ 9Aò").unwrap();
    for header in ["replay_4x4", "replay:4x4", "replay4x4"] {
        assert_eq!(Game::from_record(&format!("{header} 9Aò")).unwrap(), game);
    }
    assert!(!is_game("replay of my game"));
}

#[test]
fn a_broken_replay_is_refused_with_its_turn() {
    for (turns, turn, cause) in [
        ("O1300P", 2, "not an empty cell"),
        ("O135gm01O", 3, "changes nothing"),
        ("023", 1, "row 3, column 1, is off the board"),
        ("01b", 1, "neither a 2 nor a 4"),
        ("O135g", 2, "cut short"),
        ("O13?gm", 2, "'?' is not"),
    ] {
        let error = Game::from_record(&format!("{OPENING}{turns}")).unwrap_err();
        assert_eq!(error.turn(), Some(turn), "{error}");
        let message = error.to_string();
        assert!(
            message.starts_with(&format!("turn {turn}: ")) && message.contains(cause),
            "{error}"
        );
    }
    for (text, cause) in [
        ("2x4-1_¾ú0", "two opening tiles"),
        ("replay_", "two opening tiles"),
        ("2x4-1_¾ú0¾ú0", "not an empty cell"),
        ("9x9-1_¾ú0¾ûA", "2 to 8"),
        ("1x4-1_¾ú000g", "2 to 8"),
    ] {
        let error = Game::from_record(text).unwrap_err();
        assert!(
            error.turn().is_none() && error.to_string().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn times_last_through_a_record_and_as_long_as_their_turns() {
    let mut game = Game::from_record(CURRENT).unwrap();
    let times =
        |game: &Game| [1, 2].map(|turn| game.thinking_time(turn).map(|time| time.as_millis()));
    assert_eq!(times(&game), [Some(100), Some(1144)]);
    assert_eq!(times(&Game::from_record(OLDER).unwrap()), [None, None]);
    let frozen = include_str!("../samples/record-v1-times.txt");
    assert_eq!(Game::from_record(frozen).unwrap(), game);
    assert_eq!(game.to_record(), frozen);
    game.undo();
    game.play(Direction::Up).unwrap();
    assert_eq!(times(&game), [Some(100), None]);
}

#[test]
fn the_story_of_a_mistake_tells_its_time() {
    let mut setup = Setup::default();
    setup.size = Size::new(2, 3).unwrap();
    let mut played = Game::new(setup, 3).unwrap();
    let mut game = played.clone();
    for direction in Direction::ALL.repeat(9) {
        if let Some(turn) = played.play(direction) {
            game.play_timed_turn(turn, Some(Duration::from_millis(250)))
                .unwrap();
        }
    }
    let mut engine = Engine::new(setup.odds);
    let grade = |played: PlayedMove| {
        played
            .grade(&mut engine, || std::ops::ControlFlow::Continue(()))
            .unwrap()
    };
    let (flawed, sound): (Vec<_>, Vec<_>) = PlayedMove::all(&game)
        .map(grade)
        .partition(|it| it.grade >= Some(tilt2048::coach::Grade::Inaccuracy));
    assert!(
        flawed[0]
            .comment(Language::English)
            .ends_with("It was played after 0.25 s.")
    );
    assert_eq!(
        flawed[0].thought(Language::Korean).unwrap(),
        "0.25초 만에 둔 수입니다."
    );
    assert_eq!(sound[0].thought(Language::English), None);
}

fn current(Turn { direction, spawn }: Turn, time: usize) -> String {
    let digits: Vec<char> = (('0'..='9')
        .chain('a'..='z')
        .chain('A'..='Z')
        .chain('À'..='ÿ'))
    .chain(['¤', '¾'])
    .collect();
    let tile = usize::from(spawn.tile.exponent()) - 1;
    let number =
        direction as usize + 4 * tile + 16 * spawn.cell.col + 128 * spawn.cell.row + 1024 * time;
    String::from_iter([number / 16384, number / 128 % 128, number % 128].map(|digit| digits[digit]))
}

fn older(Turn { direction, spawn }: Turn) -> char {
    let tile = usize::from(spawn.tile.exponent()) - 1;
    let number =
        spawn.cell.row + 4 * spawn.cell.col + 16 * tile + 32 * [0, 2, 3, 1][direction as usize];
    (' '..='~')
        .chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars())
        .nth(number)
        .unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_reads_back_from_either_format(
        size in prop::sample::select(&["4x4", "2x4", "3x3", "3x4", "8x7"][..]),
        seed: u64,
        moves in prop::collection::vec(0..4usize, 0..80),
        time in 0..2048usize,
    ) {
        let mut setup = Setup::new(Rules::Classic);
        setup.size = size.parse().unwrap();
        let mut game = Game::new(setup, seed).unwrap();
        let placed = |(cell, tile)| Turn { direction: Direction::Left, spawn: Spawn { cell, tile } };
        let mut turns = Vec::from_iter(game.board().tiles().map(placed));
        turns.extend(moves.iter().filter_map(|&index| game.play(Direction::ALL[index])));
        let mut texts = vec![format!("{size}-any mode_{}", String::from_iter(turns.iter().map(|&turn| current(turn, time))))];
        if size != "8x7" {
            texts.push(format!("replay:{}{}", size.replace("4x4", ""), String::from_iter(turns.into_iter().map(older))));
        }
        for text in texts {
            let read = Game::from_record(&decode(text.as_bytes())).unwrap();
            prop_assert_eq!((read.board(), read.score(), read.history()), (game.board(), game.score(), game.history()));
            let bytes = windows_1252(&text);
            if str::from_utf8(&bytes).is_err() {
                prop_assert_eq!(decode(&bytes), text);
            }
        }
    }
}
