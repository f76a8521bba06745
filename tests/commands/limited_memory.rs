//! The commands where the system limits their memory.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::solve::scrambled;
use crate::{Folder, Run};

fn within(folder: &Folder, mebibytes: u32, args: &str, stdin: &str) -> Run {
    let limit = format!("ulimit -v {}", mebibytes << 10);
    Run::of(folder.command_after(&limit, args), stdin)
}

#[test]
fn a_network_that_cannot_load_is_an_error_and_no_weaker_hint() {
    const CAUSE: &str = "cannot load the built-in network: not enough memory";
    let folder = Folder::new();
    folder.run("play --seed 1 --record game.txt", "LDRU\n");
    let board = scrambled(4, 1).to_string();
    for args in ["hint", "auto", "auto --depth 1", "review game.txt"] {
        let done = within(&folder, 32, args, &board);
        assert!(done.status == 2 && done.stdout.is_empty(), "{args}");
        assert!(done.stderr.contains(CAUSE), "{args}: {}", done.stderr);
    }
    let answers = within(&folder, 32, "play --seed 8 --json", "hint\nup\n").json();
    assert!(answers[1]["error"].as_str().unwrap().contains(CAUSE));
    assert_eq!(answers[2]["turns"], 1);
    assert_eq!(within(&folder, 32, "hint", "[[2,2]]").status, 0);
}

#[test]
fn a_network_file_is_checked_before_memory_is_taken_for_it() {
    let mut file = GzEncoder::new(b"tilt2048 network 1\n".to_vec(), Compression::best());
    let header = "tuples 0123456,1234567\nrules classic\nodds 9:1\nfamiliar 11\nstep 4\n";
    file.write_all(header.as_bytes()).unwrap();
    // A weight in each page of a gigabyte, but for the last.
    file.write_all(&[2, 0, 0xfe, 0x0f].repeat((1 << 18) - 1))
        .unwrap();
    let folder = Folder::new();
    fs::write(folder.path("a.net"), file.finish().unwrap()).unwrap();
    let done = within(&folder, 32, "hint --net a.net", "[[2,2]]");
    assert!(
        done.stderr.contains("a.net: the file is damaged"),
        "{}",
        done.stderr
    );
}

#[test]
fn threads_do_not_use_up_the_addresses_that_the_work_needs() {
    let cores = std::thread::available_parallelism().unwrap().get() as u32;
    let done = within(
        &Folder::new(),
        32 + 4 * cores,
        "auto --size 2x3 --games 50 --json",
        "",
    );
    assert_eq!((done.status, done.json().len()), (0, 50), "{}", done.stderr);
}

#[test]
fn a_thousand_threads_and_a_deep_search_fit_in_little_memory() {
    let folder = Folder::new();
    let boards = format!("{}\n", scrambled(20, 7)).repeat(3);
    let expected = folder.run("solve --moves 12 --threads 1", &boards).stdout;
    // Each thread needs its stack, so the limit goes with the cores.
    let cores = std::thread::available_parallelism().unwrap().get() as u32;
    let limited = within(
        &folder,
        40 + 8 * cores,
        "solve --moves 12 --threads 1024",
        &boards,
    );
    assert_eq!((limited.status, limited.stdout), (0, expected));
}
