//! The guard is a second copy of this program. It is told of runs and folders, a line each, and
//! clears them away when its input ends. That happens however we end, even by a kill.

use std::env;
use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Started with these, the program is the guard of a `stress` or an `auto`.
pub const GUARD_ARGUMENTS: [&str; 2] = ["stress", "--guard"];
/// What precedes the path of a folder to remove.
pub const FOLDER: char = '=';

/// If the guard fails to start, runs are still ended whenever the program exits in an orderly way.
pub struct Guard(pub Option<Child>);

impl Guard {
    /// `detach` must keep the terminal's signals, such as Ctrl-C, from reaching the guard.
    pub fn start(detach: impl FnOnce(&mut Command) -> &mut Command) -> Self {
        let started = env::current_exe().and_then(|program| {
            detach(Command::new(program).args(GUARD_ARGUMENTS))
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
        });
        Self(started.ok())
    }

    pub fn tell(&mut self, sign: char, what: impl Display) {
        if let Some(pipe) = self.0.as_mut().and_then(|guard| guard.stdin.as_mut()) {
            let _ = pipe.write_all(format!("{sign}{what}\n").as_bytes());
        }
    }

    pub fn tell_of_folder(&mut self, folder: &Path) {
        if let Some(folder) = folder.to_str().filter(|path| !path.contains('\n')) {
            self.tell(FOLDER, folder);
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.0.as_mut().map(Child::wait);
    }
}
