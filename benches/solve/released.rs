//! This build beside an earlier release.

use std::path::Path;

use anyhow::{Result, ensure};
use tilt2048::Board;

use super::boards::FAMILIES;
use super::timing;

/// Each column's title and flags, and whether each board gets its own process.
const COLUMNS: [(&str, &str, bool); 5] = [
    ("10 moves", "--moves 10", false),
    ("15 moves", "--moves 15", false),
    ("10 --json", "--moves 10 --json", false),
    ("10 portable", "--moves 10 --portable", false),
    ("10 each", "--moves 10", true),
];
/// The two take turns, and each counts with its best.
const TURNS: usize = 3;

pub fn compare(released: &Path, seed: u64, count: usize) -> Result<()> {
    println!("one thread, CPU time of the release over ours");
    let titles = COLUMNS.map(|(title, ..)| format!("{title:>13}"));
    println!("{:12}{}", "family", titles.concat());
    for family in FAMILIES {
        let boards = family.boards(seed, count);
        print!("{:12}", family.name);
        for (_, flags, is_each) in COLUMNS {
            let inputs = Vec::from_iter(boards.chunks(if is_each { 1 } else { count.max(1) }));
            print!("{:>13.2}", ratio(released, flags, &inputs)?);
        }
        println!();
    }
    println!();
    Ok(())
}

fn ratio(released: &Path, flags: &str, inputs: &[&[Board]]) -> Result<f64> {
    let args = Vec::from_iter(
        ["solve", "--threads", "1"]
            .into_iter()
            .chain(flags.split(' ')),
    );
    let (mut theirs, mut ours) = (0.0, 0.0);
    for boards in inputs {
        let mut best = [f64::INFINITY; 2];
        for _ in 0..TURNS {
            let (their_time, expected) = timing::output(released, &args, boards)?;
            let (time, printed) = timing::output(env!("CARGO_BIN_EXE_2048"), &args, boards)?;
            ensure!(
                printed == expected,
                "with {flags} we print\n{printed}and the release\n{expected}"
            );
            best = [best[0].min(their_time.cpu), best[1].min(time.cpu)];
        }
        (theirs, ours) = (theirs + best[0], ours + best[1]);
    }
    Ok(theirs / ours)
}
