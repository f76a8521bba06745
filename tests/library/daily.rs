use std::time::Duration;

use tilt2048::Language::English;
use tilt2048::{Daily, Game, Rules, Setup, Sitting, Standing};

const DAY: i64 = 86_400;
/// Noon on 2028-03-01.
const NOON: i64 = 1_835_524_800;

fn finished(daily: Daily) -> Sitting {
    let mut sitting = Sitting::new(daily.game());
    while let Some(&direction) = sitting.game().board().legal_moves().first() {
        sitting.play(direction);
    }
    sitting
}

#[test]
fn a_daily_is_the_classic_game_of_its_date() {
    for text in ["2027-01-31", " 2027/1/31", "20270131"] {
        let game = text.parse::<Daily>().unwrap().game();
        assert_eq!(
            game,
            Game::new(Setup::new(Rules::Classic), 20_270_131).unwrap()
        );
    }
    for text in [
        "2027-02-29",
        "31-01-2027",
        "2027-01",
        "",
        "-2027-01-31",
        "2027-01-31T10",
    ] {
        assert!(text.parse::<Daily>().is_err(), "{text}");
    }
    assert_eq!(
        Daily::at(NOON - DAY / 2 - 1).unwrap().to_string(),
        "2028-02-29"
    );
}

#[test]
fn a_streak_counts_finished_dailies_that_were_begun_on_their_own_day() {
    let day = |back: i64| Daily::at(NOON - back * DAY).unwrap();
    let on_time = |back: i64| (NOON - back * DAY, finished(day(back)).standing());
    let streak = |games: &[(i64, Standing)]| day(0).streak(games.iter().copied());
    assert_eq!(
        streak(&[on_time(0), on_time(1), on_time(1), on_time(2), on_time(4)]),
        3
    );
    assert_eq!(
        streak(&[on_time(1), on_time(2)]),
        2,
        "today may yet be played"
    );
    assert_eq!(streak(&[on_time(2)]), 0);
    assert_eq!(
        streak(&[on_time(0), (NOON, on_time(1).1)]),
        1,
        "one was played late"
    );
    assert_eq!(streak(&[(NOON, Sitting::new(day(0).game()).standing())]), 0);
}

#[test]
fn the_copy_that_an_undo_makes_is_no_new_try() {
    let daily = Daily::at(NOON).unwrap();
    let mut copy = finished(daily);
    let first = copy.standing();
    let _ = copy.undo();
    let of_another_day = finished(Daily::at(0).unwrap()).standing();
    let games = [
        (5, of_another_day),
        (10, first),
        (10, copy.standing()),
        (20, first),
    ];
    assert_eq!(
        [10, 20, 30].map(|started| daily.attempt(started, games)),
        [1, 2, 3]
    );
}

#[test]
fn two_tabs_that_take_turns_count_each_wait_once() {
    let mut tab = Sitting::new(Daily::at(NOON).unwrap().game());
    for second in 0..10 {
        let now = Duration::from_secs(second);
        tab.play_at(tab.game().board().legal_moves()[0], now);
        tab = Sitting::resume(tab.game().clone(), tab.standing());
        tab.wait_from(now);
    }
    assert_eq!(tab.standing().time, Some(Duration::from_secs(9)));
}

#[test]
fn a_result_owns_up_to_help_and_leaves_out_breaks() {
    let daily = Daily::at(NOON).unwrap();
    let mut sitting = Sitting::new(daily.game());
    let mut seconds = [100, 105].into_iter().chain(std::iter::repeat(3705));
    while let Some(&direction) = sitting.game().board().legal_moves().first() {
        sitting.play_at(direction, Duration::from_secs(seconds.next().unwrap()));
    }
    let result = daily.result(&sitting, 1, 3, English);
    assert!(
        result.starts_with("tilt2048 daily 2028-03-01, 3-day streak\n")
            && result.contains(" in 1:05\n")
    );
    assert!(
        result
            .lines()
            .skip(2)
            .map(|row| row.chars().count())
            .eq([4; 4])
    );
    let _ = sitting.undo();
    assert!(
        daily
            .result(&sitting, 2, 0, English)
            .starts_with("tilt2048 daily 2028-03-01, unfinished, try 2, with undo\n")
    );
}
