//! Files that other programs have open, and devices.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;

use windows_sys::Win32::Storage::FileSystem::FILE_SHARE_READ;

use crate::Folder;

const RECORDING: &str = "play --seed 1 --record game.txt --json";

fn turns(folder: &Folder, record: &str) -> usize {
    folder
        .run(&format!("replay {record} --json"), "")
        .json()
        .len()
        - 1
}

#[test]
fn a_file_that_a_reader_has_open_is_replaced() {
    let folder = Folder::new();
    folder.run(RECORDING, "L\n");
    let reader = File::open(folder.path("game.txt")).unwrap();
    folder.run("play --seed 1 --record longer.txt", "LDRU\n");
    let done = folder.run("export longer.txt --out game.txt", "");
    assert_eq!(
        (done.status, turns(&folder, "game.txt")),
        (0, 4),
        "{}",
        done.stderr
    );
    drop(reader);
    let names = folder
        .path("")
        .read_dir()
        .unwrap()
        .flatten()
        .map(|file| file.file_name());
    assert_eq!(names.filter(|name| name != "home").count(), 2);
}

#[test]
fn beside_a_file_that_is_held_fast_the_new_one_is_kept() {
    let folder = Folder::new();
    folder.run(RECORDING, "L\n");
    folder.run("play --seed 1 --record longer.txt", "LDRU\n");
    let before = fs::read(folder.path("game.txt")).unwrap();
    let mut options = File::options();
    options.read(true).share_mode(FILE_SHARE_READ);
    let editor = options.open(folder.path("game.txt")).unwrap();
    let done = folder.run("export longer.txt --out game.txt", "");
    assert_eq!(done.status, 2);
    assert!(
        done.stderr.contains("game.txt.tilt2048-new"),
        "{}",
        done.stderr
    );
    assert_eq!(fs::read(folder.path("game.txt")).unwrap(), before);
    assert_eq!(turns(&folder, "game.txt.tilt2048-new"), 4);

    drop(editor);
    folder.run("export longer.txt --out game.txt", "");
    assert!(turns(&folder, "game.txt") == 4 && !folder.path("game.txt.tilt2048-new").exists());
}

#[test]
fn a_wildcard_is_expanded() {
    let folder = Folder::new();
    folder.run(RECORDING, "L\n");
    assert_eq!(turns(&folder, "*.txt"), 1);
}

#[test]
fn a_device_is_written_to_and_not_replaced() {
    let folder = Folder::new();
    let done = folder.run("play --seed 1 --record NUL --json", "L\n");
    assert_eq!((done.status, done.stderr.as_str()), (0, ""));
}
