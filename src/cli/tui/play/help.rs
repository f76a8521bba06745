use crate::cli::term::name::PROGRAM;
use crate::cli::tui::keys::{Action, Keymap};
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line, legend_line};

const ENTRIES: [(Action, &str); 17] = [
    (Action::Up, "slide up, or drag the mouse"),
    (Action::Down, "slide down"),
    (Action::Left, "slide left"),
    (Action::Right, "slide right"),
    (Action::Undo, "undo"),
    (Action::Redo, "redo"),
    (Action::Hint, "show the best move"),
    (Action::Review, "review this game: what went wrong"),
    (Action::Autoplay, "start or stop autoplay"),
    (Action::Faster, "faster autoplay"),
    (Action::Slower, "slower autoplay"),
    (Action::New, "new game; this one is kept"),
    (Action::Games, "pick up an unfinished game"),
    (Action::Scores, "best scores and statistics"),
    (Action::Theme, "next theme"),
    (Action::Help, "this help"),
    (Action::Quit, "quit; the game resumes next time"),
];

pub fn card(keys: &Keymap) -> Card {
    let entries = ENTRIES.map(|(action, meaning)| (keys.labels(action).join(" "), meaning));
    let mut lines = vec![
        Line::new("Equal tiles that meet join into one.", Tone::Plain),
        Line::new("Undo, hints and autoplay rank a game apart.", Tone::Faint),
        Line::default(),
    ];
    lines.extend(Line::key_table(&entries));
    lines.push(Line::default());
    lines.extend(Line::key_table(&[
        (
            format!("{PROGRAM} --daily"),
            "the day's game, the same for all",
        ),
        (format!("{PROGRAM} drill"), "practise where you went wrong"),
    ]));
    Card {
        title: "Help".to_owned(),
        lines,
        focus: 0,
        footer: legend_line(&[("Esc", "close")]),
    }
}
