use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::{Board, Game, Setup, Sitting};

fn path(home: &TempDir) -> PathBuf {
    home.path().join("games.db")
}

fn start(home: &TempDir, size: &str) -> SavedSitting {
    let setup = Setup {
        size: size.parse().unwrap(),
        ..Setup::default()
    };
    let tracked = TrackedGame::new(Sitting::new(Game::new(setup, u64::MAX).unwrap()));
    SavedSitting::new(tracked, Storage::open(Ok(path(home))))
}

fn resume(home: &TempDir) -> SavedSitting {
    let storage = Storage::open(Ok(path(home)));
    SavedSitting::new(storage.current().unwrap().unwrap(), storage)
}

/// Makes up to `count` moves, taking the `choice`th legal one each time.
fn play(sitting: &mut SavedSitting, count: usize, choice: usize) {
    for _ in 0..count {
        let moves = sitting.game().board().legal_moves();
        if !moves.is_empty() {
            sitting.play(moves[choice % moves.len()], Instant::now());
        }
    }
    sitting.save();
}

fn finish(sitting: &mut SavedSitting) {
    sitting.save();
    sitting.storage.finish("the game");
}

fn stored(sitting: &SavedSitting, id: GameId) -> Game {
    sitting
        .storage
        .database()
        .unwrap()
        .load(id)
        .unwrap()
        .sitting
        .game()
        .clone()
}

/// The current game, as `export` would find it.
fn found(home: &TempDir) -> Game {
    let database = Database::read_at(&path(home)).unwrap();
    let id = database.current().unwrap().unwrap();
    database.load(id).unwrap().sitting.game().clone()
}

fn names(home: &TempDir) -> Vec<String> {
    let files = home.path().read_dir().unwrap().flatten();
    files
        .map(|file| file.file_name().into_string().unwrap())
        .collect()
}

/// What a kill would leave.
fn copy_of(home: &TempDir) -> TempDir {
    let copy = tempdir().unwrap();
    for name in names(home)
        .iter()
        .filter(|name| name.starts_with("games.db"))
    {
        fs::copy(home.path().join(name), copy.path().join(name)).unwrap();
    }
    copy
}

/// Keeps every commit out until it is dropped.
fn jam(home: &TempDir) -> Connection {
    let connection = Connection::open(path(home)).unwrap();
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    connection
}

fn pending_file(home: &TempDir) -> PathBuf {
    let mut names = names(home).into_iter();
    home.path().join(
        names
            .find(|name| name.starts_with("games.db-pending"))
            .unwrap(),
    )
}

fn sql(path: &Path, statements: &str) {
    Connection::open(path)
        .unwrap()
        .execute_batch(statements)
        .unwrap();
}

#[test]
fn the_store_follows_every_move_undo_and_branch_across_its_chunks() {
    let home = tempdir().unwrap();
    let mut sitting = start(&home, "16");
    for (round, (moves, undos)) in [
        (127, 0),
        (1, 1),
        (2, 1),
        (200, 202),
        (1, 0),
        (0, 127),
        (300, 45),
    ]
    .into_iter()
    .enumerate()
    {
        play(&mut sitting, moves, round);
        assert!((0..undos).all(|_| sitting.undo()));
        sitting.save();
        assert_eq!(&stored(&sitting, 1), sitting.game(), "round {round}");
        assert_eq!(&found(&home), sitting.game(), "round {round}");
    }
    finish(&mut sitting);
    assert_eq!(resume(&home).game(), sitting.game());
    assert_eq!(resume(&home).sitting().marks().names(), ["undo"]);
}

#[test]
fn thinking_times_are_stored_with_their_turns_and_dropped_with_them() {
    let home = tempdir().unwrap();
    let mut source = start(&tempdir().unwrap(), "8");
    play(&mut source, 300, 0);
    let mut timed = source.game().clone();
    timed.seek(0);
    for (index, &turn) in (0..).zip(source.game().history()) {
        let time = (index % 7 != 0).then_some(Duration::from_millis(index));
        timed.play_timed_turn(turn, time).unwrap();
    }
    let tracked = TrackedGame::new(Sitting::branch(timed));
    let mut sitting = SavedSitting::new(tracked, Storage::open(Ok(path(&home))));
    for (undos, moves) in [(0, 1), (101, 3), (0, 130)] {
        assert!((0..undos).all(|_| sitting.undo()));
        play(&mut sitting, moves, 1);
        assert_eq!(&found(&home), sitting.game());
    }
    finish(&mut sitting);
    let times = [200, 202].map(|turn| found(&home).thinking_time(turn));
    assert_eq!(times, [Some(Duration::from_millis(199)), None]);
}

#[test]
fn two_copies_of_one_game_both_keep_their_moves() {
    let home = tempdir().unwrap();
    let mut first = start(&home, "8");
    play(&mut first, 200, 0);
    let mut second = resume(&home);
    play(&mut first, 5, 0);
    finish(&mut first);
    play(&mut second, 9, 1);
    play(&mut first, 5, 0);
    finish(&mut second);
    finish(&mut first);
    first.storage.refresh();
    second.storage.refresh();
    assert_eq!((first.id(), second.id()), (Some(1), Some(2)));
    assert_eq!(&stored(&first, 1), first.game());
    assert_eq!(&stored(&first, 2), second.game());
}

#[test]
fn copies_that_start_together_all_get_to_save() {
    let home = tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut sitting = start(&home, "8");
                (0..20).for_each(|_| play(&mut sitting, 1, 0));
                finish(&mut sitting);
                assert_eq!(sitting.storage.trouble(), None);
            });
        }
    });
    let games = resume(&home).storage.listings().unwrap().sound;
    assert_eq!(
        games.iter().map(|(_, game)| game.turns).collect::<Vec<_>>(),
        [20; 4]
    );
}

#[test]
fn undo_after_the_end_leaves_the_unaided_score_standing() {
    let home = tempdir().unwrap();
    let mut sitting = start(&home, "2");
    play(&mut sitting, 100, 0);
    let score = sitting.game().score();
    assert!(sitting.game().is_over() && sitting.undo());
    sitting.save();
    assert_eq!(
        sitting
            .storage
            .database()
            .unwrap()
            .best(sitting.game().setup(), sitting.id())
            .unwrap(),
        score
    );
    assert_eq!(resume(&home).game(), sitting.game());
}

#[test]
fn the_copy_that_an_undo_makes_began_when_its_game_did() {
    let home = tempdir().unwrap();
    play(&mut start(&home, "2"), 100, 0);
    sql(&path(&home), "UPDATE games SET started_at = 1000");
    let mut sitting = resume(&home);
    assert!(sitting.undo());
    finish(&mut sitting);
    let games = resume(&home).storage.listings().unwrap().sound;
    let starts: Vec<_> = games.iter().map(|(it, _)| it.started_at).collect();
    assert_eq!(starts, [Some(1000); 2]);
}

#[test]
fn a_damaged_foreign_or_newer_database_is_reported_and_never_changed() {
    let scribble = |path: &Path| {
        let mut bytes = fs::read(path).unwrap();
        bytes[4096..8192].fill(0xaa);
        fs::write(path, bytes).unwrap();
    };
    let halve = |path: &Path| fs::write(path, &fs::read(path).unwrap()[..9000]).unwrap();
    type Spoil = fn(&Path);
    let cases: [(Spoil, &str); 5] = [
        (
            |path| fs::write(path, "my notes, not a database").unwrap(),
            "damaged",
        ),
        (scribble, "damaged"),
        (halve, "damaged"),
        (
            |path| sql(path, "PRAGMA user_version = 99"),
            "newer release",
        ),
        (
            |path| sql(path, "PRAGMA application_id = 7"),
            "another program",
        ),
    ];
    for (spoil, cause) in cases {
        let home = tempdir().unwrap();
        play(&mut start(&home, "4"), 10, 0);
        spoil(&path(&home));
        let before = fs::read(path(&home)).unwrap();
        let mut sitting = start(&home, "4");
        play(&mut sitting, 3, 0);
        finish(&mut sitting);
        assert_eq!(sitting.game().turns(), 3);
        assert!(
            sitting.storage.trouble().unwrap().contains(cause),
            "{:?}",
            sitting.storage.trouble()
        );
        drop(sitting);
        assert!(fs::read(path(&home)).unwrap() == before, "{cause}");
    }
}

#[test]
fn a_stored_game_with_lost_moves_is_refused() {
    let home = tempdir().unwrap();
    play(&mut start(&home, "8"), 200, 0);
    sql(&path(&home), "DELETE FROM turns WHERE chunk = 1");
    let error = Storage::open(Ok(path(&home))).current().err().unwrap();
    assert_eq!(
        format!("{error:#}"),
        "stored game 1 is damaged: moves are missing"
    );
}

#[test]
fn games_played_while_saving_fails_are_stored_once_it_works() {
    let home = tempdir().unwrap();
    let mut sitting = start(&home, "8");
    sql(
        &path(&home),
        "CREATE TRIGGER jam BEFORE INSERT ON turns BEGIN SELECT raise(FAIL, 'disk full'); END",
    );
    play(&mut sitting, 150, 0);
    let failed = Instant::now();
    while sitting.storage.trouble().is_none() && failed.elapsed().as_secs() < 30 {
        std::thread::yield_now();
    }
    assert_eq!(sitting.storage.trouble().unwrap(), "disk full");
    let first = sitting.game().clone();
    let board = Board::from_rows(&[[2, 0], [0, 1 << 40]]).unwrap();
    sitting.switch_to(TrackedGame::new(Sitting::new(
        Game::from_board(Setup::default(), 1, board, u64::MAX).unwrap(),
    )));

    sql(&path(&home), "DROP TRIGGER jam");
    play(&mut sitting, 1, 0);
    finish(&mut sitting);
    assert_eq!(sitting.storage.trouble(), None);
    assert_eq!(stored(&resume(&home), 1), first);
    assert_eq!(&found(&home), sitting.game());
}

#[test]
fn a_database_that_could_not_be_opened_is_tried_again_at_the_end() {
    let home = tempdir().unwrap();
    fs::create_dir(path(&home)).unwrap();
    let mut sitting = start(&home, "4");
    play(&mut sitting, 3, 0);
    assert!(sitting.storage.trouble().is_some());
    fs::remove_dir(path(&home)).unwrap();
    finish(&mut sitting);
    assert_eq!(resume(&home).game(), sitting.game());
}

#[test]
fn no_flipped_bit_of_a_stored_game_goes_unnoticed() {
    let home = tempdir().unwrap();
    let mut sitting = start(&home, "4");
    play(&mut sitting, 30, 0);
    finish(&mut sitting);
    let (database, raw) = (
        Database::open(&path(&home)).unwrap(),
        Connection::open(path(&home)).unwrap(),
    );
    raw.execute_batch("PRAGMA synchronous = OFF").unwrap();
    let packed: Vec<u8> = raw
        .query_row("SELECT packed FROM turns", [], |row| row.get(0))
        .unwrap();
    let store = |packed: &[u8]| {
        raw.execute("UPDATE turns SET packed = ?", [packed])
            .unwrap()
    };
    assert_eq!(packed.len() * 8, 480);
    for bit in 0..480 {
        let mut flipped = packed.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        store(&flipped);
        assert!(database.load(1).is_err(), "bit {bit}");
    }
    store(&packed);
    for column in [
        "marks", "length", "turns", "score", "max_tile", "won", "over", "checksum",
    ] {
        let flip = format!("UPDATE games SET {column} = ({column} | 1) - ({column} & 1)");
        raw.execute_batch(&flip).unwrap();
        assert!(database.load(1).is_err(), "{column}");
        assert_eq!(database.listings().unwrap().damaged, [1], "{column}");
        assert_eq!(database.best(sitting.game().setup(), None).unwrap(), 0);
        raw.execute_batch(&flip).unwrap();
    }
    assert_eq!(&found(&home), sitting.game());
}

#[test]
fn no_bad_number_in_one_row_hides_it_or_stops_the_saving_of_others() {
    for (damage, named) in [
        ("length = 0", 1),
        ("id = 1 << 32", 1),
        ("recency = 9223372036854775807", 0),
    ] {
        let home = tempdir().unwrap();
        play(&mut start(&home, "4"), 8, 0);
        sql(
            &path(&home),
            &format!("PRAGMA foreign_keys = OFF; UPDATE games SET {damage}"),
        );
        let mut next = start(&home, "5");
        play(&mut next, 1, 0);
        assert_eq!(
            (next.storage.trouble(), resume(&home).game()),
            (None, next.game()),
            "{damage}"
        );
        assert_eq!(
            next.storage.listings().unwrap().damaged.len(),
            named,
            "{damage}"
        );
    }
}

#[test]
fn after_the_last_save_the_database_file_alone_has_every_move() {
    let (home, copy) = (tempdir().unwrap(), tempdir().unwrap());
    let mut sitting = start(&home, "4");
    play(&mut sitting, 3, 0);
    finish(&mut sitting);
    fs::copy(path(&home), path(&copy)).unwrap();
    assert_eq!(resume(&copy).game(), sitting.game());
}

fn version_1() -> TempDir {
    let home = tempdir().unwrap();
    fs::write(
        path(&home),
        include_bytes!("../../../tests/samples/games-v1.db"),
    )
    .unwrap();
    home
}

#[test]
fn version_1_is_migrated_whole_and_a_game_gets_checksums_when_next_saved() {
    let home = version_1();
    let games = |database: &Database| [1, 2, 3, 4].map(|id| database.load(id).unwrap().sitting);
    let before = games(&Database::read_at(&path(&home)).unwrap());
    let mut sitting = resume(&home);
    assert_eq!(games(sitting.storage.database().unwrap()), before);
    play(&mut sitting, 1, 0);
    assert_eq!(resume(&home).game(), sitting.game());
    finish(&mut sitting);
    sql(&path(&home), "UPDATE turns SET checksum = checksum + 1");
    let error = Database::read_at(&path(&home))
        .unwrap()
        .load(4)
        .err()
        .unwrap();
    assert!(format!("{error:#}").contains("checksum"));
}

#[test]
fn migration_counts_no_win_for_a_start_that_held_the_target() {
    for (start, won) in [
        ("NULL", true),
        ("'[[[1024,1024],[0,0]],9000]'", true),
        ("'[[[0,2048],[0,0]],0]'", false),
        ("'[[damaged'", true),
    ] {
        let home = version_1();
        sql(
            &path(&home),
            &format!("UPDATE games SET max_tile = 2048, target = 2048, start = {start}"),
        );
        let listed = Database::open(&path(&home))
            .unwrap()
            .listings()
            .unwrap()
            .sound;
        assert_eq!(
            listed.iter().map(|(_, game)| game.won).collect::<Vec<_>>(),
            [won; 4],
            "{start}"
        );
    }
}

#[test]
fn what_a_killed_copy_left_is_stored_once_however_much_of_it_the_database_has() {
    let home = tempdir().unwrap();
    let mut sitting = start(&home, "8");
    play(&mut sitting, 130, 0);
    drop(sitting);
    let mut sitting = resume(&home);
    let jammed = jam(&home);
    for (moves, undos) in [(3, 0), (1, 9), (2, 0), (200, 1)] {
        play(&mut sitting, moves, moves);
        assert!((0..undos).all(|_| sitting.undo()));
        sitting.save();
    }
    let killed = copy_of(&home);
    drop(jammed);
    let (file, whole) = (
        pending_file(&killed),
        fs::read(pending_file(&killed)).unwrap(),
    );
    let ends = (0..whole.len()).filter(|&index| whole[index] == b'\n');
    for end in ends {
        // The database gets the lines up to here, and then the kill comes.
        fs::write(&file, &whole[..end]).unwrap();
        let home = copy_of(&killed);
        drop(resume(&home));
        fs::write(home.path().join(file.file_name().unwrap()), &whole).unwrap();
        assert_eq!(&found(&home), sitting.game());
        drop(resume(&home));
        assert_eq!(names(&home), ["games.db"]);
        assert_eq!(&found(&home), sitting.game());
        assert_eq!(resume(&home).storage.listings().unwrap().sound.len(), 1);
    }
}

#[test]
fn a_killed_copys_moves_get_a_game_of_their_own_if_another_has_played_on() {
    let home = tempdir().unwrap();
    play(&mut start(&home, "8"), 20, 0);
    let other_home = copy_of(&home);
    let (mut killed, mut other) = (resume(&home), resume(&other_home));
    let jammed = jam(&home);
    play(&mut killed, 3, 0);
    assert!((0..9).all(|_| other.undo()));
    play(&mut other, 3, 1);
    finish(&mut other);
    fs::copy(
        pending_file(&home),
        other_home.path().join("games.db-pending-1"),
    )
    .unwrap();
    drop(jammed);
    let next = resume(&other_home);
    assert_eq!(
        (&stored(&next, 1), &stored(&next, 2)),
        (other.game(), killed.game())
    );
}

#[test]
fn the_pending_file_stays_small_however_long_the_play_without_a_pause() {
    let home = tempdir().unwrap();
    let mut sitting = start(&home, "4");
    for _ in 0..25_000 {
        sitting.storage.set_preference("theme", "dark");
    }
    let lines = fs::read_to_string(pending_file(&home))
        .unwrap()
        .lines()
        .count();
    assert!(lines < 11_000, "{lines}");
}

const PENDING: &str = include_str!("../../../tests/samples/games.db-pending-v1");

fn with_pending(text: &str) -> TempDir {
    let home = version_1();
    fs::write(home.path().join("games.db-pending-1"), text).unwrap();
    home
}

#[test]
fn the_frozen_pending_file_opens_whole() {
    let home = with_pending(PENDING);
    for _ in ["as it lies", "once it is stored"] {
        let database = Database::read_at(&path(&home)).unwrap();
        let games = database.listings().unwrap().sound;
        let turns = games
            .iter()
            .map(|(listing, _)| (listing.id, database.game(listing.id).unwrap().turns()));
        assert_eq!(turns.collect::<Vec<_>>()[..3], [(1, 9), (5, 3), (4, 14)]);
        assert_eq!(database.preference("theme").unwrap(), "mono");
        assert_eq!(database.exercises().unwrap().0.len(), 1);
        drop(resume(&home));
    }
}

#[test]
fn a_pending_file_is_read_up_to_its_damage_and_a_newer_one_is_left_alone() {
    let damaged = with_pending(&PENDING.replacen("mono", "dark", 1));
    let database = Database::read_at(&path(&damaged)).unwrap();
    assert_eq!(database.listings().unwrap().sound.len(), 5);
    assert_eq!(database.exercises().unwrap().0.len(), 0);

    let newer = with_pending(&PENDING.replacen("pending 1", "pending 2", 1));
    assert_eq!(resume(&newer).storage.listings().unwrap().sound.len(), 4);
    assert_eq!(names(&newer).len(), 2);
}

/// Release 0.1 was killed after three moves, which only its write-ahead log holds.
fn killed_release() -> TempDir {
    let home = tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    for ending in ["", "-wal"] {
        let bytes = fs::read(samples.join(format!("games-v3-killed.db{ending}"))).unwrap();
        fs::write(home.path().join(format!("games.db{ending}")), bytes).unwrap();
    }
    home
}

fn has_write_ahead_log(home: &TempDir) -> bool {
    fs::read(path(home)).unwrap()[18] == 2
}

fn frozen_turns(path: &Path) -> Vec<i64> {
    let turns = |connection: &Connection| {
        let mut query = connection.prepare("SELECT turns FROM games")?;
        let rows = query.query_map([], |row| row.get(0))?;
        Ok(rows.collect::<Result<_, _>>()?)
    };
    opening::read_frozen(path, turns).unwrap()
}

#[test]
fn the_releases_log_is_read_whole_and_then_given_up() {
    assert_eq!(found(&killed_release()).turns(), 3);
    let home = killed_release();
    assert_eq!(frozen_turns(&path(&home)), [3]);
    assert!(has_write_ahead_log(&home) && names(&home).len() == 2);

    // So it is left by a start while the database was read-only.
    let log = home.path().join("games.db-wal");
    let mut read_only = log.metadata().unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(log, read_only).unwrap();
    fs::write(home.path().join("games.db-shm"), "").unwrap();
    play(&mut resume(&home), 1, 0);
    assert!(!has_write_ahead_log(&home));
    assert_eq!(names(&home), ["games.db"]);
    assert_eq!(found(&home).turns(), 4);
}

#[test]
fn saving_works_while_a_copy_of_the_release_keeps_its_log_open() {
    let home = killed_release();
    let release = Connection::open(path(&home)).unwrap();
    let play_on = "UPDATE games SET revision = revision + 1";
    release.execute(play_on, []).unwrap();
    let mut sitting = resume(&home);
    release.execute(play_on, []).unwrap();
    play(&mut sitting, 1, 0);
    finish(&mut sitting);
    assert_eq!(sitting.storage.trouble(), None);
    assert_eq!(release.execute(play_on, []), Ok(2));
    assert_eq!(found(&home).turns(), 4);
}

#[test]
fn a_commit_that_was_broken_off_is_taken_back_where_nothing_can_be_written() {
    let home = tempdir().unwrap();
    play(&mut start(&home, "4"), 3, 0);
    let writer = jam(&home);
    writer.execute("UPDATE games SET turns = 9", []).unwrap();
    writer.cache_flush().unwrap();
    let killed = copy_of(&home);
    let before = fs::read(path(&killed)).unwrap();
    assert_eq!(frozen_turns(&path(&killed)), [3]);
    assert!(fs::read(path(&killed)).unwrap() == before);
    fs::remove_file(killed.path().join("games.db-journal")).unwrap();
    assert_eq!(frozen_turns(&path(&killed)), [9]);
}

#[test]
fn a_commit_syncs_in_full_and_through_the_drives_cache() {
    let home = tempdir().unwrap();
    let connection = opening::open(&path(&home)).unwrap();
    let value = |name| connection.pragma_query_value(None, name, |row| row.get(0));
    assert_eq!(
        ["synchronous", "fullfsync", "checkpoint_fullfsync"].map(value),
        [Ok(3), Ok(1), Ok(1)]
    );
}

#[cfg(unix)]
#[test]
fn a_read_only_database_opens_under_any_path() {
    let home = version_1();
    let odd = home.path().join("100% 게임?#");
    fs::create_dir(&odd).unwrap();
    fs::rename(path(&home), odd.join("games.db")).unwrap();
    let with_two_slashes = PathBuf::from(format!("/{}/games.db", odd.display()));
    assert_eq!(frozen_turns(&with_two_slashes).len(), 4);
}
