//! Start-up and `scores` with 10,000 stored games against one: `cargo bench --bench store`.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const RUNS: usize = 15;

/// Stores 9,999 more games like the first.
const MULTIPLY: &str = "
    WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 10000)
    INSERT INTO games SELECT n, revision, n, played_at, size, rules, odds, target, seed, start,
        marks, length, turns, score, max_tile, over, won, checksum, started_at, milliseconds, milestones
        FROM games, copies;
    INSERT INTO turns SELECT id, chunk, packed, turns.checksum, times FROM games, turns WHERE id > 1 AND game = 1;";

fn main() -> Result<()> {
    let (one, many) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let thousand_moves = "LURD".repeat(250) + "\nquit\n";
    run(one.path(), "--plain --size 8 --seed 1", &thousand_moves)?;
    let database = many.path().join("games.db");
    std::fs::copy(one.path().join("games.db"), &database)?;
    rusqlite::Connection::open(&database)?.execute_batch(MULTIPLY)?;
    println!(
        "10,000 games take {:.1} MB",
        database.metadata()?.len() as f64 / 1e6
    );

    for (name, args, keys) in [("resume and quit", "play", "q"), ("scores", "scores", "")] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            times[0].push(run(one.path(), args, keys)?);
            times[1].push(run(many.path(), args, keys)?);
        }
        let [one, many] = times.map(|mut times| {
            times.sort();
            times[RUNS / 2]
        });
        let ratio = many.div_duration_f64(one);
        println!("{name}: {one:.1?} with one game, {many:.1?} with 10,000 ({ratio:.1} times)");
    }
    Ok(())
}

/// The time from start to exit in a pseudo-terminal, with `keys` typed ahead.
fn run(home: &Path, args: &str, keys: &str) -> Result<Duration> {
    let pty = native_pty_system().openpty(PtySize::default())?;
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_2048"));
    command.args(args.split(' '));
    command.env("TILT2048_HOME", home);
    command.env("TERM", "xterm-256color");
    let mut keyboard = pty.master.take_writer()?;
    keyboard.write_all(keys.as_bytes())?;
    let started = Instant::now();
    let mut child = pty.slave.spawn_command(command)?;
    drop(pty.slave);
    pty.master
        .try_clone_reader()?
        .read_to_end(&mut Vec::new())?;
    ensure!(child.wait()?.success(), "`2048 {args}` failed");
    Ok(started.elapsed())
}
