//! This build beside an earlier release.

use std::path::Path;

use anyhow::{Result, ensure};
use tilt2048::Board;

use super::boards::FAMILIES;
use super::timing::{self, Time};

/// One way to run both programs.
pub struct Column {
    flags: &'static str,
    is_process_each: bool,
    /// The two programs take turns, and each counts with its best.
    turns: usize,
    time: fn(Time) -> f64,
}

const fn on_one_thread(flags: &'static str, is_process_each: bool) -> Column {
    Column {
        flags,
        is_process_each,
        turns: 3,
        time: |time| time.cpu,
    }
}

const fn on_two_threads(flags: &'static str) -> Column {
    Column {
        flags,
        is_process_each: true,
        turns: 1,
        time: |time| time.wall,
    }
}

pub const SHALLOW: [Column; 5] = [
    on_one_thread("--threads 1 --moves 10", false),
    on_one_thread("--threads 1 --moves 15", false),
    on_one_thread("--threads 1 --moves 10 --json", false),
    on_one_thread("--threads 1 --moves 10 --portable", false),
    on_one_thread("--threads 1 --moves 10", true),
];
pub const DEEP: [Column; 3] = [
    on_two_threads("--threads 2 --moves 18 --json"),
    on_two_threads("--threads 2 --moves 19"),
    on_two_threads("--threads 2 --moves 20"),
];

pub fn compare(released: &Path, columns: &[Column], seed: u64, count: usize) -> Result<()> {
    println!("the release's time over ours: CPU time on one thread, and wall time on two");
    println!(
        "{:42}{}",
        "",
        FAMILIES.map(|it| format!("{:>12}", it.name)).concat()
    );
    for column in columns {
        let each = if column.is_process_each { ", each" } else { "" };
        print!("{:42}", column.flags.to_owned() + each);
        for family in FAMILIES {
            print!(
                "{:>12.2}",
                ratio(released, column, &family.boards(seed, count))?
            );
        }
        println!();
    }
    println!();
    Ok(())
}

fn ratio(released: &Path, column: &Column, boards: &[Board]) -> Result<f64> {
    let Column {
        flags,
        is_process_each,
        turns,
        time,
    } = *column;
    let args: Vec<_> = ["solve"].into_iter().chain(flags.split(' ')).collect();
    let (mut theirs, mut ours) = (0.0, 0.0);
    for boards in boards.chunks(if is_process_each {
        1
    } else {
        boards.len().max(1)
    }) {
        let mut best = [f64::INFINITY; 2];
        for _ in 0..turns {
            let (their_time, expected) = timing::output(released, &args, boards)?;
            let (our_time, printed) = timing::output(env!("CARGO_BIN_EXE_2048"), &args, boards)?;
            ensure!(
                printed == expected,
                "with {flags} we print\n{printed}and the release\n{expected}"
            );
            best = [best[0].min(time(their_time)), best[1].min(time(our_time))];
        }
        (theirs, ours) = (theirs + best[0], ours + best[1]);
    }
    Ok(theirs / ours)
}
