use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use rusqlite::Connection;
use tempfile::{TempDir, tempdir};
use tilt2048::{Board, Game, Setup, Sitting};

use super::*;

fn path(home: &TempDir) -> PathBuf {
    home.path().join("games.db")
}

fn start(home: &TempDir, size: &str) -> SavedSitting {
    let mut setup = Setup::default();
    setup.size = size.parse().unwrap();
    let tracked = TrackedGame::new(Sitting::new(Game::new(setup, u64::MAX).unwrap()));
    SavedSitting::new(tracked, Storage::open(Ok(path(home))), None).unwrap()
}

fn resume(home: &TempDir) -> SavedSitting {
    let storage = Storage::open(Ok(path(home)));
    SavedSitting::new(storage.in_hand().unwrap().unwrap(), storage, None).unwrap()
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

fn stored(sitting: &SavedSitting, id: GameId) -> Game {
    sitting
        .database()
        .unwrap()
        .load(id)
        .unwrap()
        .sitting
        .game()
        .clone()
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
    }
    assert_eq!(resume(&home).game(), sitting.game());
    assert_eq!(resume(&home).marks().names(), ["undo"]);
}

#[test]
fn two_copies_of_one_game_both_keep_their_moves() {
    let home = tempdir().unwrap();
    let mut first = start(&home, "8");
    play(&mut first, 200, 0);
    let mut second = resume(&home);
    play(&mut first, 5, 0);
    play(&mut second, 9, 1);
    play(&mut first, 5, 0);
    assert_eq!((first.id(), second.id()), (Some(1), Some(2)));
    assert_eq!(&stored(&first, 1), first.game());
    assert_eq!(&stored(&first, 2), second.game());
    assert!(second.take_notice().unwrap().contains("game 2"));
    assert_eq!(first.take_notice(), None);
}

#[test]
fn copies_that_start_together_all_get_to_save() {
    let home = tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut sitting = start(&home, "8");
                (0..20).for_each(|_| play(&mut sitting, 1, 0));
                assert_eq!(sitting.trouble(), None);
            });
        }
    });
    let games = resume(&home).listings().unwrap().sound;
    assert_eq!(
        Vec::from_iter(games.iter().map(|(_, game)| game.turns)),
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
    assert_eq!(sitting.best_of_the_others(), score);
    assert_eq!(resume(&home).game(), sitting.game());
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
        sitting.finish().unwrap();
        assert_eq!(sitting.game().turns(), 3);
        assert!(
            sitting.trouble().unwrap().contains(cause),
            "{:?}",
            sitting.trouble()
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
    let error = Storage::open(Ok(path(&home))).in_hand().err().unwrap();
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
    assert_eq!(sitting.trouble(), Some("disk full"));
    let first = sitting.game().clone();
    let board = Board::from_rows(&[[2, 0], [0, 1 << 40]]).unwrap();
    sitting.switch_to(TrackedGame::new(Sitting::new(
        Game::from_board(Setup::default(), 1, board, u64::MAX).unwrap(),
    )));
    assert_eq!(sitting.unsaved().len(), 1);

    sql(&path(&home), "DROP TRIGGER jam");
    play(&mut sitting, 1, 0);
    assert_eq!(sitting.trouble(), None);
    assert_eq!(stored(&sitting, 1), first);
    assert_eq!(resume(&home).game(), sitting.game());
}

#[test]
fn a_database_that_could_not_be_opened_is_tried_again_at_the_end() {
    let home = tempdir().unwrap();
    fs::create_dir(path(&home)).unwrap();
    let mut sitting = start(&home, "4");
    play(&mut sitting, 3, 0);
    assert!(sitting.trouble().is_some());
    fs::remove_dir(path(&home)).unwrap();
    sitting.finish().unwrap();
    assert_eq!(resume(&home).game(), sitting.game());
}

#[test]
fn no_flipped_bit_of_a_stored_game_goes_unnoticed() {
    let home = tempdir().unwrap();
    let mut sitting = start(&home, "4");
    play(&mut sitting, 30, 0);
    let (database, raw) = (
        sitting.database().unwrap(),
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
    assert_eq!(&stored(&sitting, 1), sitting.game());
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
            (next.trouble(), resume(&home).game()),
            (None, next.game()),
            "{damage}"
        );
        assert_eq!(next.listings().unwrap().damaged.len(), named, "{damage}");
    }
}

#[test]
fn after_the_last_save_the_database_file_alone_has_every_move() {
    let (home, copy) = (tempdir().unwrap(), tempdir().unwrap());
    let mut sitting = start(&home, "4");
    play(&mut sitting, 3, 0);
    sitting.finish().unwrap();
    fs::copy(path(&home), path(&copy)).unwrap();
    assert_eq!(resume(&copy).game(), sitting.game());
}

fn version_1() -> TempDir {
    let home = tempdir().unwrap();
    fs::write(
        path(&home),
        include_bytes!("../../../../tests/samples/games-v1.db"),
    )
    .unwrap();
    home
}

#[test]
fn version_1_is_migrated_whole_and_a_game_gets_checksums_when_next_saved() {
    let home = version_1();
    let games = |database: &Database| [1, 2, 3, 4].map(|id| database.load(id).unwrap().sitting);
    let before = games(&Database::open_frozen(&path(&home)).unwrap());
    let mut sitting = resume(&home);
    assert_eq!(games(sitting.database().unwrap()), before);
    play(&mut sitting, 1, 0);
    assert_eq!(resume(&home).game(), sitting.game());
    sql(&path(&home), "UPDATE turns SET checksum = checksum + 1");
    let error = sitting.database().unwrap().load(4).err().unwrap();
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
            Vec::from_iter(listed.iter().map(|(_, game)| game.won)),
            [won; 4],
            "{start}"
        );
    }
}

#[test]
fn the_log_stays_small_however_long_the_game() {
    let home = tempdir().unwrap();
    let mut sitting = start(&home, "8");
    (0..400).for_each(|_| play(&mut sitting, 1, 0));
    let log = home.path().join("games.db-wal").metadata().unwrap();
    assert!(sitting.game().turns() == 400 && log.len() < 500_000);
}

#[cfg(unix)]
#[test]
fn a_database_that_was_once_read_only_takes_its_log_files_back() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempdir().unwrap();
    let mut first = start(&home, "4");
    play(&mut first, 3, 0);
    let files = ["games.db-wal", "games.db-shm"].map(|name| home.path().join(name));
    for file in &files {
        fs::set_permissions(file, fs::Permissions::from_mode(0o444)).unwrap();
    }
    let mut second = resume(&home);
    play(&mut second, 3, 0);
    assert_eq!(second.trouble(), None);
    assert!(
        files
            .iter()
            .all(|file| !file.metadata().unwrap().permissions().readonly())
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
    let database = Database::open_frozen(&with_two_slashes).unwrap();
    assert_eq!(database.listings().unwrap().sound.len(), 4);
}
