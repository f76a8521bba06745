//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self as mode, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

use super::theme::ColourDepth;
use crate::cli::term::glyphs::Glyphs;

/// The status that Rust gives a program that panics.
const PANICKED: i32 = 101;

/// Global, because the panic hook must know it too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    depth: ColourDepth,
    wants_mouse: bool,
    /// What the terminal shows, where that is known.
    shown: Option<Buffer>,
}

impl Terminal {
    pub fn open(depth: ColourDepth, wants_mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // Another thread's panic would leave this one drawing on the shell's screen.
            std::process::exit(PANICKED);
        }));
        let mut terminal = Self {
            depth,
            wants_mouse,
            shown: None,
        };
        terminal.take()?;
        Ok(terminal)
    }

    /// Sets the terminal's modes. Call it again after a stop, when the shell may have changed them.
    pub fn take(&mut self) -> io::Result<()> {
        give_back();
        self.forget_screen();
        mode::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let mut out = io::stdout();
        execute!(
            out,
            mode::EnterAlternateScreen,
            mode::DisableLineWrap,
            cursor::Hide
        )?;
        // An old Windows console has no such mode.
        let _ = execute!(out, EnableBracketedPaste);
        if self.wants_mouse {
            execute!(out, EnableMouseCapture)?;
        }
        Ok(())
    }

    /// The next frame is drawn whole.
    pub fn forget_screen(&mut self) {
        self.shown = None;
    }

    /// Sends what changed since the last frame, in one write.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if !IS_TAKEN.load(Ordering::SeqCst) || self.shown.as_ref() == Some(&frame) {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, mode::BeginSynchronizedUpdate)?;
        let shown = match self.shown.take().filter(|shown| shown.area == frame.area) {
            Some(shown) => shown,
            None => {
                queue!(bytes, Clear(ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        CrosstermBackend::new(&mut bytes).draw(shown.diff(&frame).into_iter())?;
        queue!(bytes, mode::EndSynchronizedUpdate)?;
        if self.depth == ColourDepth::Sixteen {
            bytes = with_basic_colours(String::from_utf8_lossy(&bytes).into_owned()).into_bytes();
        }
        self.shown = Some(frame);
        let mut out = io::stdout().lock();
        out.write_all(&bytes).and_then(|()| out.flush())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

pub fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // After a hang-up there is no terminal left to restore, or to complain to.
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            mode::EnableLineWrap,
            mode::LeaveAlternateScreen,
            cursor::Show,
        );
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = mode::disable_raw_mode();
    }
}

/// Prints a line, a block and an arrow, and asks how far they moved the cursor.
pub fn measure_glyphs() -> Glyphs {
    let printed = execute!(io::stdout(), cursor::MoveTo(0, 0), Print("─▄→"));
    match printed.and_then(|()| cursor::position()) {
        Ok((3, _)) => Glyphs::Unicode,
        _ => Glyphs::Ascii,
    }
}

/// Crossterm writes even the first 16 colours in the codes of a 256-colour terminal.
fn with_basic_colours(mut codes: String) -> String {
    // Downward, so that colour 1 is not taken for the start of 15.
    for index in (0..16).rev() {
        let text = if index < 8 { 30 + index } else { 82 + index };
        codes = codes
            .replace(&format!("38;5;{index}"), &text.to_string())
            .replace(&format!("48;5;{index}"), &(text + 10).to_string());
    }
    codes
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, to panic there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        const INSIDE: &str = "TILT2048_TEST_IN_TERMINAL";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = Terminal::open(ColourDepth::True, true).unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            unreachable!("the hook ends the program");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args([std::thread::current().name().unwrap(), "--nocapture"]);
        command.env(INSIDE, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut sent = Vec::new();
        let _ = pty
            .master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut sent);

        assert_eq!(child.wait().unwrap().exit_code(), PANICKED as u32);
        assert!(String::from_utf8_lossy(&sent).contains("\x1b[?1049h"));
        let mut parser = vt100::Parser::default();
        parser.process(&sent);
        assert!(!parser.screen().alternate_screen() && !parser.screen().hide_cursor());
        assert!(parser.screen().contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios().unwrap(), modes);
    }
}
