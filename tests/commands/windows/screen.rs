//! The game and the reports in a console.

use windows_sys::Win32::System::Console::LEFT_CTRL_PRESSED;

use super::console::in_own_console;
use crate::Folder;

const LEFT: u16 = 0x25;
const UP: u16 = 0x26;
const RIGHT: u16 = 0x27;
const DOWN: u16 = 0x28;

#[test]
fn a_game_is_drawn_in_colour_and_resumed_after_ctrl_c_and_after_a_kill() {
    in_own_console(|console| {
        let folder = Folder(
            tempfile::Builder::new()
                .prefix("홍 길동 #1 100% ")
                .tempdir()
                .unwrap(),
        );
        let stored_game = || folder.run("replay 1 --json", "").json().pop();
        let game_of = |moves| folder.run("play --seed 7 --json", moves).json().pop();

        let mut game = console.start(folder.command("--seed 7 --no-animation"));
        console.wait_for("? help");
        console.press(LEFT, '\0', 0);
        console.press(DOWN, '\0', 0);
        console.press('C' as u16, '\x03', LEFT_CTRL_PRESSED);
        assert!(game.wait().success());
        assert!(!console.terminal().screen().alternate_screen());
        assert_eq!(stored_game(), game_of("LD"));

        let game = console.start(folder.command("--no-animation"));
        let terminal = console.wait_for("? help");
        let drawn = terminal.screen().contents_formatted();
        assert!(drawn.contains('━'), "{drawn}");
        // Only Wine keeps the codes of the colours to be read back.
        let is_wine = std::env::var_os("WINECONFIGDIR").is_some();
        assert_eq!(drawn.contains("48;2;"), is_wine, "{drawn}");
        console.press(RIGHT, '\0', 0);
        console.press(UP, '\0', 0);
        console.press(0, '?', 0);
        console.wait_for("Esc close");
        drop(game);
        assert_eq!(stored_game(), game_of("LDRU"));
    });
}

#[test]
fn korean_reaches_the_console_whatever_its_code_page() {
    in_own_console(|console| {
        let folder = Folder::new();
        console
            .start(folder.command("stress 풀이.txt --lang ko"))
            .wait();
        console.wait_for("풀이.txt: 소스 파일");
    });
}
