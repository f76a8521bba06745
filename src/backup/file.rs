use std::collections::BTreeMap;
use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{BackupError, Card, Origin, Result, SavedGame, Tally};
use crate::game::{Game, Sitting};
use crate::language::{Message, message};
use crate::solve::Attempt;

const FORMAT: &str = "tilt2048 backup";
const VERSION: u32 = 2;
/// From 1970 to the year 9000, in Unix milliseconds.
const DATES: Range<i64> = 0..221_845_392_000_000;

/// A game in someone's history. Times are Unix milliseconds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct KeptGame {
    /// What its own device calls it.
    pub id: String,
    /// The game.
    pub game: SavedGame,
    /// The time of its first move, if that is known.
    pub started_at: Option<i64>,
    /// The time of its last change.
    pub played_at: i64,
}

impl KeptGame {
    /// A record or a replay that is opened at the time `now`.
    pub fn from_elsewhere(game: Game, now: i64) -> Self {
        Self {
            id: String::new(),
            game: SavedGame::of(&Sitting::from_elsewhere(game)),
            started_at: Some(now),
            played_at: now,
        }
    }
}

/// Everything that a player has stored.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Backup {
    /// The games.
    pub games: Vec<KeptGame>,
    /// The index of the game that was being played.
    pub current: Option<usize>,
    /// The boards that were practised.
    pub cards: Vec<Card>,
    /// The daily puzzles that were begun.
    pub puzzles: Vec<Attempt>,
    /// The page's settings, and the lessons that are done, such as `lesson row`.
    pub settings: BTreeMap<String, String>,
    /// Whether its device could read only a part of its games.
    pub is_partial: bool,
}

/// In reading, the entries of the lists are left as text at first, so that a bad one spoils no other.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "G: Deserialize<'de>, C: Deserialize<'de>, P: Deserialize<'de>"))]
struct File<G, C, P> {
    format: String,
    version: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    #[serde(default)]
    settings: BTreeMap<String, Value>,
    current: Option<String>,
    games: Vec<G>,
    cards: Vec<C>,
    #[serde(default)]
    puzzles: Vec<P>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameEntry {
    id: String,
    origin: Origin,
    tally: Tally,
    history: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    times: Option<Vec<Option<u64>>>,
    started_at: Option<i64>,
    played_at: i64,
}

impl Backup {
    /// Whether a text claims to be a backup. It may still be damaged.
    pub fn is_claimed_by(text: &str) -> bool {
        text.contains(&format!("\"{FORMAT}\""))
    }

    /// Reads a backup, and replays every game. Each entry that is damaged is left out, with a fault.
    pub fn read(text: &str) -> Result<(Self, Vec<BackupError>)> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let damaged = |error: serde_json::Error| {
            BackupError(message!(backup_damaged, cause = error.to_string()))
        };
        // A newer version may have other fields.
        if serde_json::from_str::<Head>(text).map_err(damaged)?.version > VERSION {
            return Err(BackupError(message!(backup_newer)));
        }
        let file: File<&RawValue, &RawValue, &RawValue> =
            serde_json::from_str(text).map_err(damaged)?;

        let mut faults = Vec::new();
        let games = entries(
            &file.games,
            GameEntry::checked,
            &mut faults,
            |number, cause| message!(backup_game, number, cause),
        );
        let cards = entries(&file.cards, checked_card, &mut faults, |number, cause| {
            message!(backup_card, number, cause)
        });
        let puzzles = entries(
            &file.puzzles,
            checked_puzzle,
            &mut faults,
            |number, cause| message!(backup_puzzle, number, cause),
        );
        let current = match file.version {
            1 => (0..games.len()).max_by_key(|&index| games[index].played_at),
            _ => games
                .iter()
                .position(|kept| Some(&kept.id) == file.current.as_ref()),
        };
        let text_setting =
            |(name, value): (String, Value)| Some((name, value.as_str()?.to_owned()));
        let backup = Self {
            games,
            current,
            cards,
            puzzles,
            settings: file.settings.into_iter().filter_map(text_setting).collect(),
            is_partial: file.partial,
        };
        Ok((backup, faults))
    }

    /// The text of the file.
    pub fn to_json(&self) -> String {
        let settings = self.settings.iter();
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            partial: self.is_partial,
            settings: settings
                .map(|(name, value)| (name.clone(), value.as_str().into()))
                .collect(),
            current: self
                .current
                .and_then(|index| Some(self.games.get(index)?.id.clone())),
            games: self.games.iter().map(GameEntry::of).collect(),
            cards: self.cards.iter().collect(),
            puzzles: self.puzzles.iter().collect(),
        };
        serde_json::to_string(&file).expect("every key is text") + "\n"
    }
}

/// The sound entries of a list. `fault` words the error of the entry with a number, from 1.
fn entries<Entry: DeserializeOwned, T>(
    list: &[&RawValue],
    check: fn(Entry) -> Result<T>,
    faults: &mut Vec<BackupError>,
    fault: fn(usize, &BackupError) -> Message,
) -> Vec<T> {
    let mut sound = Vec::new();
    for (number, text) in (1..).zip(list) {
        let entry = serde_json::from_str(text.get()).map_err(unreadable);
        match entry.and_then(check) {
            Ok(entry) => sound.push(entry),
            Err(cause) => faults.push(BackupError(fault(number, &cause))),
        }
    }
    sound
}

/// The error's place is left out, since it counts from the start of the entry and not of the file.
fn unreadable(error: serde_json::Error) -> BackupError {
    let text = error.to_string();
    let cause = text
        .rsplit_once(" at line ")
        .map_or(&*text, |(cause, _)| cause);
    BackupError(message!(backup_unreadable, cause))
}

fn check_dates(dates: impl IntoIterator<Item = i64>) -> Result<()> {
    if dates.into_iter().all(|date| DATES.contains(&date)) {
        return Ok(());
    }
    Err(BackupError(message!(backup_bad_dates)))
}

fn checked_card(card: Card) -> Result<Card> {
    check_dates([card.due().unwrap_or(-1).saturating_mul(1000)])?;
    Ok(Card::from(&card.exercise()?))
}

fn checked_puzzle(attempt: Attempt) -> Result<Attempt> {
    check_dates([attempt.started_at]).map(|()| attempt)
}

impl GameEntry {
    fn of(kept: &KeptGame) -> Self {
        let SavedGame {
            origin,
            tally,
            history,
            times,
        } = kept.game.clone();
        Self {
            id: kept.id.clone(),
            origin,
            tally,
            history: BASE64.encode(history),
            times,
            started_at: kept.started_at,
            played_at: kept.played_at,
        }
    }

    /// The tally is made again from the moves, so the game is as this release would have saved it.
    fn checked(self) -> Result<KeptGame> {
        check_dates(self.started_at.into_iter().chain([self.played_at]))?;
        let history = BASE64.decode(self.history.trim_end_matches('='));
        let claimed = SavedGame {
            origin: self.origin,
            tally: self.tally,
            history: history.map_err(|_| BackupError(message!(backup_bad_moves)))?,
            times: self.times,
        };
        let game = SavedGame::of(&claimed.sitting()?);
        check_dates(game.durations().map(|time| time.try_into().unwrap_or(-1)))?;
        Ok(KeptGame {
            id: self.id,
            game,
            started_at: self.started_at,
            played_at: self.played_at,
        })
    }
}
