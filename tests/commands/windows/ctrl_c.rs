//! On Ctrl-C, a command that reports or saves what it has done ends with its usual status.

use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::{
    CTRL_C_EVENT, GenerateConsoleCtrlEvent, SetConsoleCtrlHandler,
};
use windows_sys::core::BOOL;

use super::console::in_own_console;
use crate::{ENDLESS_TRAINING, Folder, Running};

extern "system" fn survive(_: u32) -> BOOL {
    1
}

/// The exit status after Ctrl-C, which reaches every program in the console.
fn interrupted(folder: &Folder, args: &str) -> Option<i32> {
    // SAFETY: the handler does nothing. The second call undoes an inherited deafness to Ctrl-C.
    unsafe {
        SetConsoleCtrlHandler(Some(survive), 1);
        SetConsoleCtrlHandler(None, 0);
    }
    let mut running = Running::start(folder.command(args));
    // Waiting would close its input, which is another reason to end.
    let _input = running.0.stdin.take();
    running.next_line();
    // SAFETY: the call touches no memory.
    assert_ne!(unsafe { GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) }, 0);
    running.1.by_ref().for_each(drop);
    running.0.wait().unwrap().code()
}

#[test]
fn training_is_saved() {
    in_own_console(|_| {
        let folder = Folder::new();
        assert_eq!(interrupted(&folder, ENDLESS_TRAINING), Some(0));
        assert!(crate::games_trained(&folder) >= 1000);
    });
}

#[test]
fn only_a_command_that_reports_or_saves_outlives_it() {
    in_own_console(|_| {
        for (args, expected) in [
            ("auto --size 2 --games 999999999 --json", 0),
            ("play --json --record game.txt", 0),
            ("play --json", STATUS_CONTROL_C_EXIT),
        ] {
            assert_eq!(interrupted(&Folder::new(), args), Some(expected), "{args}");
        }
    });
}
