use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{Clock, Game, Rules, Setup, Sitting, Standing};
use crate::board::Tile;
use crate::language::{Language, Localized, display_in_english, say};

/// The game of one day, which has the same tiles for everyone. Written `2027-01-31`, in UTC.
///
/// ```
/// use tilt2048::Daily;
///
/// let daily: Daily = "2027-01-31".parse()?;
/// assert_eq!(daily.game().seed(), 20270131);
/// assert_eq!(Daily::at(1_801_353_600), Some(daily));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Daily(Date);

/// A text that is no date.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ParseDailyError;

impl Localized for ParseDailyError {
    fn localized(&self, language: Language) -> String {
        say!(language, daily_not_a_date)
    }
}

display_in_english!(ParseDailyError);

impl Daily {
    const SETUP: Setup = Setup::new(Rules::Classic);

    /// The one that is current at a time in Unix seconds.
    pub fn at(time: i64) -> Option<Self> {
        let time = Timestamp::from_second(time).ok()?;
        let date = time.to_zoned_datetime(TimeZone::UTC).date();
        Self::new(date.year().into(), date.month().into(), date.day().into())
    }

    /// The daily that a game is, if it has the setup, seed and start of one.
    pub fn of(game: &Standing) -> Option<Self> {
        let daily = Self::of_seed(game.seed.try_into().ok()?)?;
        let began_here = !game.marks.has_set_start() && !game.marks.has_elsewhere();
        (game.setup == Self::SETUP && began_here).then_some(daily)
    }

    /// The daily that a game is, if the game is also won or over. Only then is there a result.
    pub fn completed_by(game: &Standing) -> Option<Self> {
        Self::of(game).filter(|_| game.won || game.over)
    }

    fn of_seed(seed: i64) -> Option<Self> {
        Self::new(seed / 10_000, seed / 100 % 100, seed % 100)
    }

    fn new(year: i64, month: i64, day: i64) -> Option<Self> {
        // With the years limited, few other seeds look like a date.
        if !(1970..3000).contains(&year) {
            return None;
        }
        let date = Date::new(year as i16, month.try_into().ok()?, day.try_into().ok()?);
        date.ok().map(Self)
    }

    /// The game at its start: 4×4 under classic rules, with the date as its seed.
    pub fn game(self) -> Game {
        Game::new(Self::SETUP, self.seed()).expect("the setup is a usual one")
    }

    pub(crate) fn seed(self) -> u64 {
        let Self(date) = self;
        date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
    }

    pub(crate) fn days_since_monday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// Which try at this daily began at `started`, counting from 1. Each game comes with the time of
    /// its first move. A copy of a try, as an undo can make, has the same time and is the same try.
    pub fn attempt(self, started: i64, games: impl IntoIterator<Item = (i64, Standing)>) -> usize {
        let is_earlier =
            |(time, game): &(i64, Standing)| *time < started && Self::of(game) == Some(self);
        let earlier = games.into_iter().filter(is_earlier).map(|(time, _)| time);
        earlier.collect::<BTreeSet<i64>>().len() + 1
    }

    /// How many days in a row, up to this one, had their daily won or played to its end. Each game
    /// comes with the time of its first move, and counts only if that was on its own day.
    /// A day that is not played yet does not break the streak before it.
    pub fn streak(self, games: impl IntoIterator<Item = (i64, Standing)>) -> usize {
        let counted = |(started, game): (i64, Standing)| {
            Self::completed_by(&game).filter(|&daily| Self::at(started) == Some(daily))
        };
        self.run_among(games.into_iter().filter_map(counted))
    }

    /// How many days in a row are among `days`, up to this one or else to the one before it.
    pub(crate) fn run_among(self, days: impl Iterator<Item = Self>) -> usize {
        let days: BTreeSet<Self> = days.collect();
        let earlier = std::iter::successors(Some(self), |day| day.0.yesterday().ok().map(Self));
        let earlier = earlier.skip(usize::from(!days.contains(&self)));
        earlier.take_while(|day| days.contains(day)).count()
    }

    /// A few lines to paste into a chat, with the board in coloured squares. `attempt` counts from 1.
    pub fn result(
        self,
        sitting: &Sitting,
        attempt: usize,
        streak: usize,
        language: Language,
    ) -> String {
        let (game, board) = (sitting.standing(), sitting.game().board());
        let marks = game.marks.localized(language);
        let mut title = vec![say!(language, daily_title, day = self.to_string())];
        title.extend((!game.over).then(|| say!(language, daily_unfinished)));
        title.extend((attempt > 1).then(|| say!(language, daily_attempt, attempt)));
        title.extend((!marks.is_empty()).then(|| say!(language, daily_marks, marks)));
        title.extend((streak > 0).then(|| say!(language, daily_streak, streak)));
        let time = match game.time {
            Some(time) => say!(language, daily_time, time = Clock(time).to_string()),
            None => String::new(),
        };
        let (score, tile, turns) = (game.score, game.max_tile, game.turns);
        let figures = say!(language, daily_figures, score, tile, turns, time);
        let square = |tile: &Option<Tile>| match tile.map_or(0, Tile::value) {
            0 => '⬛',
            1..=8 => '⬜',
            9..=64 => '🟨',
            65..=256 => '🟧',
            257..=1024 => '🟥',
            _ => '🟪',
        };
        let rows = board.cells().chunks(board.size().cols());
        let rows: Vec<String> = rows.map(|row| row.iter().map(square).collect()).collect();
        [title.join(", "), figures, rows.join("\n")].join("\n")
    }
}

impl FromStr for Daily {
    type Err = ParseDailyError;

    fn from_str(text: &str) -> Result<Self, ParseDailyError> {
        let number = |part: &str| part.parse::<u32>().map(i64::from);
        let numbers = text.trim().split(['-', '/', '.']).map(number);
        let daily = match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
            Ok(&[year, month, day]) => Self::new(year, month, day),
            Ok(&[seed]) => Self::of_seed(seed),
            _ => None,
        };
        daily.ok_or(ParseDailyError)
    }
}

impl TryFrom<String> for Daily {
    type Error = ParseDailyError;

    fn try_from(text: String) -> Result<Self, ParseDailyError> {
        text.parse()
    }
}

impl From<Daily> for String {
    fn from(daily: Daily) -> Self {
        daily.to_string()
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}
