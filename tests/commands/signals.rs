//! On Ctrl-C, a command that reports or saves what it has done ends with its usual status. The
//! others end by the signal. `solve`, `stress` and the full screen are tested with their kin.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGTERM};
use nix::unistd::Pid;

use crate::{ENDLESS_TRAINING, Folder, Running};

impl Running {
    fn send(&self, signal: Signal) {
        nix::sys::signal::kill(Pid::from_raw(self.0.id() as i32), signal).unwrap();
    }

    fn end_with(mut self, signal: Signal) -> ExitStatus {
        self.send(signal);
        // Waiting would close its input, which is another reason to end.
        let _input = self.0.stdin.take();
        self.1.by_ref().for_each(drop);
        self.0.wait().unwrap()
    }
}

#[test]
fn training_is_saved_on_ctrl_c_a_kill_request_and_a_hang_up() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let folder = Folder::new();
        // The test itself may have been started to ignore hang-ups.
        if signal == SIGHUP
            && folder
                .command_after("kill -HUP $$", "-V")
                .output()
                .unwrap()
                .status
                .success()
        {
            continue;
        }
        let mut training = Running::start(folder.command(ENDLESS_TRAINING));
        training.next_line();
        assert!(training.end_with(signal).success(), "{signal}");
        assert!(crate::games_trained(&folder) >= 1000);
    }
}

#[test]
fn training_under_nohup_outlives_a_hang_up() {
    let folder = Folder::new();
    let mut training = Running::start(folder.command_after("trap '' HUP", ENDLESS_TRAINING));
    training.next_line();
    training.send(SIGHUP);
    while !training.next_line().contains("\"games\":20000") {}
}

#[test]
fn only_a_command_that_reports_or_saves_outlives_ctrl_c() {
    let folder = Folder::new();
    folder.run(
        "play --seed 1 --size 8 --record long.txt",
        &"LDRU\n".repeat(2500),
    );
    for (args, input, is_usual) in [
        ("auto --size 2 --games 999999999 --json", "", true),
        ("play --json --record game.txt", "", true),
        ("play --json", "", false),
        ("review long.txt --json", "", false),
        ("hint --json", "[[2,2]]\n", false),
        ("slide L --json", "[[2,2]]\n", false),
    ] {
        let mut running = Running::start(folder.command(args));
        running
            .0
            .stdin
            .as_ref()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        running.next_line();
        let status = running.end_with(SIGINT);
        let expected = if is_usual {
            (Some(0), None)
        } else {
            (None, Some(SIGINT as i32))
        };
        assert_eq!((status.code(), status.signal()), expected, "{args}");
    }
}

#[test]
fn an_interrupted_gen_leaves_whole_cases_only() {
    let folder = Folder::new();
    let running = Running::start(folder.command("gen cases --count 100000"));
    while !folder.path("cases/gen-000002.out").exists() {
        std::thread::yield_now();
    }
    assert_eq!(running.end_with(SIGINT).signal(), Some(SIGINT as i32));
    for file in folder.path("cases").read_dir().unwrap() {
        let file = file.unwrap().path();
        assert!(file.with_extension("in").exists() && file.with_extension("out").exists());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_killed_write_left_is_cleared_by_the_next() {
    let folder = Folder::new();
    let files = || folder.path("").read_dir().unwrap().count();
    let args = "train --out a.net --tuples tiny --games 20";
    // The signal for too long a file kills in mid-write.
    let killed = folder
        .command_after("ulimit -c 0; ulimit -f 1", args)
        .output()
        .unwrap();
    assert!(
        killed.status.signal().is_some() && files() == 1,
        "only a lock"
    );
    assert_eq!((folder.run(args, "").status, files()), (0, 2));
    assert!(folder.path("a.net").exists() && folder.path("a.net.checkpoint").exists());
}
