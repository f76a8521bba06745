use std::ops::ControlFlow::Continue;

use tilt2048::ai::Engine;
use tilt2048::coach::{Assessment, PlayedMove, Progress, Review};
use tilt2048::solve::Remark;
use tilt2048::text::BoardReader;
use tilt2048::{Direction, Game, Language, Localized, Setup};

use crate::board;

/// Both languages tell the same figures, each in its own words.
fn check(tell: impl Fn(Language) -> String) {
    let [english, korean] = [Language::English, Language::Korean].map(tell);
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    assert!(!english.contains(is_hangul), "{english}");
    assert_eq!(english.is_empty(), !korean.contains(is_hangul), "{korean}");
    let latin_words = korean.split(|letter: char| !letter.is_ascii_lowercase());
    assert!(
        latin_words.into_iter().all(|word| word.len() < 3),
        "{korean}"
    );
    for number in english.split(|letter: char| !letter.is_ascii_digit()) {
        // Korean writes small counts in words.
        assert!(
            number.len() < 2 || korean.contains(number),
            "{english}\n{korean}"
        );
    }
}

#[test]
fn the_coach_says_the_same_in_korean() {
    let mut engine = Engine::new(Setup::default().odds);
    for (seed, size) in (1..).zip(["4", "4", "4", "2x3", "3x4"]) {
        let mut setup = Setup::default();
        setup.size = size.parse().unwrap();
        let mut game = Game::new(setup, seed).unwrap();
        while !game.is_over() {
            let legal = game.board().legal_moves();
            game.play(legal[game.turns() % legal.len()]);
        }
        let review = Review::from_iter(PlayedMove::all(&game).map(|played| {
            let graded = played.grade(&mut engine, || Continue(())).unwrap();
            check(|language| graded.headline(language));
            check(|language| graded.why(language).unwrap_or_default());
            check(|language| graded.advice.why(language));
            check(|language| graded.cost(language).unwrap_or_default());
            check(|language| graded.stroke_of_luck(language).unwrap_or_default());
            Assessment::from(&graded)
        }));
        check(|language| review.headline(language));
        check(|language| review.accuracy_note(language));
        check(|language| review.story().localized(language));
        for point in review.turning_points() {
            check(|language| point.localized(language));
        }
        let Some(progress) = Progress::new(&[review]) else {
            continue;
        };
        check(|language| progress.localized(language));
        check(|language| progress.remedy(language).unwrap_or_default());
    }
}

#[test]
fn the_merge_rules_are_told_in_korean() {
    let board = board(&[
        [16, 16, 32, 0],
        [64, 64, 64, 0],
        [16, 16, 16, 16],
        [32, 0, 0, 32],
    ]);
    for direction in [Direction::Left, Direction::Right] {
        let remarks = Remark::all(&board.slide(direction), direction);
        assert!(remarks.len() > 1);
        for remark in remarks {
            check(|language| remark.localized(language));
        }
    }
}

#[test]
fn the_common_errors_of_input_are_told_in_korean() {
    let boards = [
        "",
        "2\n2 2\n4",
        "2\n2 2\n4 4 4",
        "2\n2 12\n4 4",
        "12\n2 2",
        "33\n2",
        "2 2\n4 ?",
        "# 2 2\n4 4",
        "[[2, 2], [4]]",
        "[[2, 2], [4, 4]",
    ];
    for text in boards {
        let error = BoardReader::new(text.as_bytes()).find_map(Result::err);
        check(|language| error.as_ref().expect(text).localized(language));
    }
    let record = include_str!("../samples/record-v1.txt");
    for (sound, faulty) in [
        ("\n10 ", "\n13 "),
        ("\n10 R 2", "\n10 R 16"),
        ("odds 2:1", "odds 0:0"),
    ] {
        let error = Game::from_record(&record.replace(sound, faulty)).unwrap_err();
        check(|language| error.localized(language));
    }
}
