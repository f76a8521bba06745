//! A program in a pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::{BINARY, Home};

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    original_modes: String,
    pub received: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Pty {
    /// The game, once it has drawn its first frame.
    pub fn play(home: &Home, args: &str) -> Self {
        let mut pty = Self::start(home, BINARY, args, &[]);
        pty.wait_for("? help");
        pty
    }

    pub fn start(home: &Home, program: &str, args: &str, environment: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let original_modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(args.split_whitespace());
        command.cwd(home.path());
        command.env("TILT2048_HOME", home.path());
        let usual = [
            ("TERM", "xterm-256color"),
            ("COLORTERM", ""),
            ("NO_COLOR", ""),
            ("STY", ""),
            ("TILT2048_ASCII", ""),
            ("LC_ALL", "C"),
        ];
        for (name, value) in usual.iter().chain(environment) {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            // Linux may report the end while the last bytes are on their way. They precede a second end.
            for _ in 0..2 {
                while let Ok(length @ 1..) = reader.read(&mut buffer) {
                    let _ = sender.send(buffer[..length].to_vec());
                }
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            parser: vt100::Parser::default(),
            original_modes,
            received: String::new(),
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
    }

    pub fn signal(&self, signal: rustix::process::Signal) {
        let id = self.child.process_id().unwrap().try_into().unwrap();
        rustix::process::kill_process(rustix::process::Pid::from_raw(id).unwrap(), signal).unwrap();
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) {
        let started = Instant::now();
        while !self.text().contains(wanted) {
            assert!(self.receive(started), "no {wanted:?} in\n{}", self.text());
        }
    }

    /// Waits for bytes that draw nothing.
    pub fn wait_for_code(&mut self, code: &str) {
        let started = Instant::now();
        while !self.received.contains(code) {
            assert!(self.receive(started), "no {code:?}");
        }
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let started = Instant::now();
        while self.receive(started) {}
        assert!(
            started.elapsed() < TIMEOUT,
            "still running:\n{}",
            self.text()
        );
        self.child.wait().unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.original_modes
    }

    fn receive(&mut self, started: Instant) -> bool {
        let bytes = self
            .output
            .recv_timeout(TIMEOUT.saturating_sub(started.elapsed()));
        bytes.is_ok_and(|bytes| {
            self.parser.process(&bytes);
            self.received += &String::from_utf8_lossy(&bytes);
            true
        })
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(rustix::process::Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
