//! Files that other programs have open, devices, and Ctrl-C, as Windows has them.

use std::fs::{self, File};
use std::io::Write;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;

use tilt2048::ai::internal::Trainer;
use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::Storage::FileSystem::FILE_SHARE_READ;
use windows_sys::Win32::System::Console::{
    AllocConsole, CTRL_BREAK_EVENT, GenerateConsoleCtrlEvent,
};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

use crate::{ENDLESS_TRAINING, Folder, Running};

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
    let _editor = options.open(folder.path("game.txt")).unwrap();
    let done = folder.run("export longer.txt --out game.txt", "");
    assert_eq!(done.status, 2);
    assert!(
        done.stderr.contains("game.txt.tilt2048-new"),
        "{}",
        done.stderr
    );
    assert_eq!(fs::read(folder.path("game.txt")).unwrap(), before);
    assert_eq!(turns(&folder, "game.txt.tilt2048-new"), 4);
}

#[test]
fn a_device_is_written_to_and_not_replaced() {
    let folder = Folder::new();
    let done = folder.run("play --seed 1 --record NUL --json", "L\n");
    assert_eq!((done.status, done.stderr.as_str()), (0, ""));
}

/// The exit status after Ctrl-Break, which unlike Ctrl-C can be sent to one program alone.
fn interrupted(folder: &Folder, args: &str, input: &str) -> Option<i32> {
    // SAFETY: the call touches no memory. It fails if there is a console already.
    unsafe { AllocConsole() };
    let mut command = folder.command(args);
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    let mut running = Running::start(command);
    // Waiting would close its input, which is another reason to end.
    let mut stdin = running.0.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    running.next_line();
    // SAFETY: the call touches no memory.
    let sent = unsafe { GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, running.0.id()) };
    assert_ne!(sent, 0, "{}", std::io::Error::last_os_error());
    running.1.by_ref().for_each(drop);
    running.0.wait().unwrap().code()
}

#[test]
fn training_is_saved_on_ctrl_c() {
    let folder = Folder::new();
    assert_eq!(interrupted(&folder, ENDLESS_TRAINING, ""), Some(0));
    let checkpoint = File::open(folder.path("a.net.checkpoint")).unwrap();
    assert!(Trainer::read_checkpoint(checkpoint).unwrap().games() >= 1000);
}

#[test]
fn only_a_command_that_reports_or_saves_outlives_ctrl_c() {
    for (args, input, expected) in [
        ("auto --size 2 --games 999999999 --json", "", 0),
        (RECORDING, "", 0),
        ("play --json", "", STATUS_CONTROL_C_EXIT),
        ("hint --json", "[[2,2]]\n", STATUS_CONTROL_C_EXIT),
    ] {
        assert_eq!(
            interrupted(&Folder::new(), args, input),
            Some(expected),
            "{args}"
        );
    }
}
