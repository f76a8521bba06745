//! The whole database as a backup, and backups merged into it.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result};
use rusqlite::{Connection, Transaction, params};

use super::database::{self, Database};
use super::drill_rows::{self, DrillRow};
use super::game_row::Revision;
use super::pending::Abandoned;
use super::trouble::Trouble;
use super::{GameId, TrackedGame, course, puzzles, turn_rows};
use crate::backup::{self, Backup, Card, KeptGame, Placement, SavedGame};
use crate::coach::Topic;
use crate::host::text_file;

/// What became of one backup's games.
pub struct Imported {
    /// For each game, the ID that it has here, and whether it is new or has gone on.
    pub games: Vec<(GameId, bool)>,
    /// The ID of its current game, if that became the current one here.
    pub current: Option<GameId>,
}

impl Database {
    /// Everything that is stored, and why each game that is damaged is left out.
    pub fn backup(&self) -> Result<(Backup, Vec<String>)> {
        let (listings, current) = (self.listings()?, self.current()?);
        let (mut backup, mut faults) = (Backup::default(), Vec::from_iter(listings.damage()));
        for (listing, _) in listings.sound.iter().rev() {
            match kept_game(&self.connection, listing.id) {
                Ok(kept) => {
                    if Some(listing.id) == current {
                        backup.current = Some(backup.games.len());
                    }
                    backup.games.push(kept);
                }
                Err(error) => faults.push(format!("{error:#}")),
            }
        }
        let (exercises, damaged) = self.exercises()?;
        faults.extend(
            (damaged > 0).then(|| format!("{damaged} of the stored exercises cannot be read")),
        );
        backup.cards = exercises.iter().map(Card::from).collect();
        backup.puzzles = self.puzzles()?;
        let lesson = |name: String| Some((name.clone(), self.preference(&name)?));
        backup.settings = Topic::ALL
            .map(course::key)
            .into_iter()
            .filter_map(lesson)
            .collect();
        Ok((backup, faults))
    }
}

fn kept_game(connection: &Connection, id: GameId) -> Result<KeptGame> {
    let (listing, tracked) = database::load(connection, id)?;
    Ok(KeptGame {
        id: listing.id.to_string(),
        game: SavedGame::of(&tracked.sitting),
        started_at: listing.started_at.map(|time| time.saturating_mul(1000)),
        played_at: listing.played_at.as_millisecond(),
    })
}

/// Merges the backups into the database at `path`, in one transaction.
pub fn import(path: &Path, backups: &[Backup]) -> Result<Vec<Imported>> {
    let merge_all = || {
        let mut database = Database::open(path)?;
        let abandoned = Abandoned::claim(path);
        database.apply(abandoned.changes.as_slice())?;
        abandoned.remove();
        let transaction = database.begin()?;
        let merge = |backup| merge(&transaction, backup);
        let imported = backups.iter().map(merge).collect::<Result<_>>()?;
        transaction.commit()?;
        anyhow::Ok(imported)
    };
    let imported = merge_all().map_err(|error| Trouble::of(&error, path));
    imported.with_context(|| format!("nothing was imported: {}", text_file::name(path)))
}

fn merge(transaction: &Transaction, backup: &Backup) -> Result<Imported> {
    let own_id = database::current(transaction)?;
    let games = merge_games(transaction, &backup.games)?;
    let kept = |id| kept_game(transaction, id).ok();
    let takes_over = |&id: &GameId| {
        kept(id).is_some_and(|theirs| backup::takes_over(&theirs, own_id.and_then(kept).as_ref()))
    };
    let current = backup
        .current
        .map(|index| games[index].0)
        .filter(takes_over);
    if games.iter().any(|&(_, is_new)| is_new) || current.is_some() {
        sort_by_time(transaction, current.or(own_id))?;
    }

    let (exercises, _) = drill_rows::read(transaction)?;
    let cards: Vec<Card> = exercises.iter().map(Card::from).collect();
    for card in Card::merge(&backup.cards, &cards) {
        DrillRow::of(&card.exercise()?).write(transaction)?;
    }
    puzzles::merge(transaction, &backup.puzzles)?;
    for name in Topic::ALL.map(course::key) {
        if let Some(value) = backup.settings.get(&name) {
            transaction.execute(
                "INSERT OR IGNORE INTO preferences VALUES (?, ?)",
                [&name, value],
            )?;
        }
    }
    Ok(Imported { games, current })
}

fn merge_games(transaction: &Transaction, incoming: &[KeptGame]) -> Result<Vec<(GameId, bool)>> {
    // Only a game with one of these seeds can be the same game, so no other is replayed.
    let seeds: HashSet<&str> = incoming.iter().map(|kept| kept.game.seed()).collect();
    let mut query = transaction.prepare("SELECT id, seed FROM games ORDER BY recency DESC")?;
    let rows = query
        .query_map([], |row| <(GameId, String)>::try_from(row))?
        .flatten();
    let sound = |(id, _)| Some((id, kept_game(transaction, id).ok()?));
    let alike = rows.filter(|(_, seed)| seeds.contains(seed.as_str()));
    let (ids, here): (Vec<GameId>, Vec<KeptGame>) = alike.filter_map(sound).unzip();
    let place = |(kept, placement): (&KeptGame, _)| match placement {
        Placement::Known(index) => Ok((ids[index], false)),
        Placement::Replaces(index) => Ok((
            write(transaction, Some(ids[index]), &kept.replacing(&here[index]))?,
            true,
        )),
        Placement::New => Ok((write(transaction, None, kept)?, true)),
    };
    incoming
        .iter()
        .zip(backup::merge(incoming, &here))
        .map(place)
        .collect()
}

fn write(transaction: &Transaction, id: Option<GameId>, kept: &KeptGame) -> Result<GameId> {
    let change = TrackedGame::new(kept.game.sitting()?).take_change();
    let id = change.columns.write(transaction, id, Revision::random())?;
    turn_rows::write(transaction, id, &change, 0)?;
    let times = params![
        kept.started_at.map(|time| time / 1000),
        kept.played_at / 1000,
        id
    ];
    transaction.execute(
        "UPDATE games SET started_at = ?, played_at = ? WHERE id = ?",
        times,
    )?;
    Ok(id)
}

/// Puts the games in the order of play, and then `current`.
fn sort_by_time(transaction: &Transaction, current: Option<GameId>) -> Result<()> {
    let update = "UPDATE games SET recency = sorted.place FROM
        (SELECT id, row_number() OVER (ORDER BY id IS ?, played_at, recency) AS place FROM games) AS sorted
        WHERE games.id = sorted.id";
    Ok(transaction.execute(update, [current]).map(drop)?)
}
