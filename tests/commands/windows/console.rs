//! A console of the test's own: its keyboard, and the screen that a person would see.

use std::fs::File;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, thread};

use windows_sys::Win32::System::Console::{
    CONSOLE_SCREEN_BUFFER_INFO, COORD, GetConsoleScreenBufferInfo, INPUT_RECORD, KEY_EVENT,
    ReadConsoleOutputCharacterW, SetConsoleScreenBufferSize, WriteConsoleInputW,
};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);
const KEPT_ROWS: i16 = 9000;

/// A process has one console, so the test runs itself again with a new one.
pub fn in_own_console(test: impl FnOnce(Console)) {
    const INSIDE: &str = "TILT2048_TEST_IN_CONSOLE";
    if env::var_os(INSIDE).is_some() {
        return test(Console::open());
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again.args([thread::current().name().unwrap(), "--exact"]);
    again.env(INSIDE, "1").creation_flags(CREATE_NO_WINDOW);
    let printed = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}

/// Dropping it kills it.
pub struct Started(Child);

impl Started {
    pub fn wait(&mut self) -> ExitStatus {
        self.0.wait().unwrap()
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Console {
    keyboard: File,
    display: File,
}

impl Console {
    fn open() -> Self {
        let open = |name| File::options().read(true).write(true).open(name).unwrap();
        let console = Self {
            keyboard: open("CONIN$"),
            display: open("CONOUT$"),
        };
        let size = COORD {
            Y: KEPT_ROWS,
            ..console.state().dwSize
        };
        // SAFETY: the call touches no memory of ours.
        let done = unsafe { SetConsoleScreenBufferSize(console.display.as_raw_handle(), size) };
        assert_ne!(done, 0);
        console
    }

    pub fn start(&self, mut command: Command) -> Started {
        command.env_remove("TERM").env_remove("NO_COLOR");
        command.stdin(self.keyboard.try_clone().unwrap());
        command.stdout(self.display.try_clone().unwrap());
        command.stderr(self.display.try_clone().unwrap());
        Started(command.spawn().unwrap())
    }

    /// Presses and releases a key, given by its virtual code and the character that it types.
    pub fn press(&self, key: u16, typed: char, modifiers: u32) {
        for is_down in [1, 0] {
            let mut record = INPUT_RECORD {
                EventType: KEY_EVENT as u16,
                ..INPUT_RECORD::default()
            };
            record.Event.KeyEvent.bKeyDown = is_down;
            record.Event.KeyEvent.wRepeatCount = 1;
            record.Event.KeyEvent.wVirtualKeyCode = key;
            record.Event.KeyEvent.uChar.UnicodeChar = typed as u16;
            record.Event.KeyEvent.dwControlKeyState = modifiers;
            // SAFETY: the call reads one record, and writes one number.
            let done =
                unsafe { WriteConsoleInputW(self.keyboard.as_raw_handle(), &record, 1, &mut 0) };
            assert_ne!(done, 0);
        }
    }

    /// Wine's console obeys no escape code, but keeps them in its cells as text. So the cells are
    /// played to a terminal that does.
    pub fn terminal(&self) -> vt100::Parser {
        let state = self.state();
        let (window, cursor) = (state.srWindow, state.dwCursorPosition);
        let count = u32::from(cursor.Y as u16) * u32::from(state.dwSize.X as u16) + cursor.X as u32;
        let (mut cells, mut read) = (vec![0; count as usize], 0);
        let (display, start) = (self.display.as_raw_handle(), COORD::default());
        // SAFETY: the call writes no more cells than the count given, and one number.
        unsafe {
            ReadConsoleOutputCharacterW(display, cells.as_mut_ptr(), count, start, &mut read)
        };
        let [rows, cols] = [window.Bottom - window.Top, window.Right - window.Left]
            .map(|span| (span as u16 + 1).try_into().unwrap());
        let mut terminal = vt100::Parser::new(rows, cols, 0);
        terminal.process(String::from_utf16_lossy(&cells[..read as usize]).as_bytes());
        terminal
    }

    #[track_caller]
    pub fn wait_for(&self, wanted: &str) -> vt100::Parser {
        let started = Instant::now();
        loop {
            let terminal = self.terminal();
            let text = terminal.screen().contents();
            if text.contains(wanted) {
                return terminal;
            }
            assert!(started.elapsed() < TIMEOUT, "no {wanted:?} in\n{text}");
            thread::sleep(Duration::from_millis(20));
        }
    }

    fn state(&self) -> CONSOLE_SCREEN_BUFFER_INFO {
        let mut state = CONSOLE_SCREEN_BUFFER_INFO::default();
        // SAFETY: the call writes only that structure.
        let done = unsafe { GetConsoleScreenBufferInfo(self.display.as_raw_handle(), &mut state) };
        assert_ne!(done, 0);
        state
    }
}
