use ratatui::style::Color;

/// How many colours the terminal shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl ColourDepth {
    pub fn detect() -> Self {
        Self::from_environment(|name| std::env::var(name).unwrap_or_default())
    }

    pub(super) fn from_environment(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let term_has = |words: &[&str]| words.iter().any(|word| term.contains(word));
        // GNU screen hands on what its own terminal announced, and cannot show true colour. tmux
        // may call itself screen too, and can.
        let is_in_screen = !variable("STY").is_empty()
            || term.starts_with("screen") && variable("TMUX").is_empty();
        let announces_true_colour = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term_has(&["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"]);
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") && !term_has(&["color"]) {
            Self::None
        } else if announces_true_colour && !is_in_screen || cfg!(windows) {
            Self::True
        } else if term_has(&["256"]) {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

pub fn channels(rgb: u32) -> [u8; 3] {
    let [_, red, green, blue] = rgb.to_be_bytes();
    [red, green, blue]
}

/// The colour at an index from 16 up. The first 16 are the user's own, and unknown to us.
pub fn indexed_channels(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index.saturating_sub(16) {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    }
}

/// The nearest of the 256 colours that is not `taken`.
pub fn nearest_indexed(rgb: u32, taken: &[Color]) -> Color {
    let distance = |&index: &u8| {
        let pairs = channels(rgb).into_iter().zip(indexed_channels(index));
        let squares = pairs.map(|(wanted, got)| u32::from(wanted.abs_diff(got)).pow(2));
        // The eye is most sensitive to green.
        squares
            .zip([3, 4, 2])
            .map(|(square, weight)| square * weight)
            .sum::<u32>()
    };
    let free = (16..=255).filter(|&index| !taken.contains(&Color::Indexed(index)));
    free.min_by_key(distance)
        .map_or(Color::Reset, Color::Indexed)
}
