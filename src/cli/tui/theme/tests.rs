use std::collections::HashSet;

use super::*;

/// The contrast ratio of WCAG 2.
fn contrast(a: Color, b: Color) -> f64 {
    let luminance = |colour| {
        let channels = match colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::Indexed(index) => colour_depth::indexed_channels(index),
            other => panic!("{other} has no fixed value"),
        };
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

#[test]
fn all_text_of_the_colourblind_theme_has_a_contrast_of_four_and_a_half() {
    for depth in [ColourDepth::True, ColourDepth::Indexed] {
        let palette = Palette::new(Theme::Colourblind, depth);
        let mut pairs = palette.tiles.to_vec();
        for text in [palette.text, palette.faint, palette.accent, palette.alert] {
            pairs.extend([(palette.page, text), (palette.card, text)]);
        }
        for (ground, text) in pairs {
            assert!(contrast(ground, text) >= 4.5, "{text} on {ground}");
        }
    }
}

#[test]
fn neighbouring_tiles_of_the_colourblind_theme_differ_in_lightness() {
    for pair in Palette::new(Theme::Colourblind, ColourDepth::True)
        .tiles
        .windows(2)
    {
        assert!(contrast(pair[0].0, pair[1].0) >= 1.3, "{pair:?}");
    }
}

#[test]
fn tiles_up_to_4096_and_the_board_all_differ_at_every_depth() {
    for theme in [Theme::Original, Theme::Dark, Theme::Colourblind] {
        for depth in [
            ColourDepth::True,
            ColourDepth::Indexed,
            ColourDepth::Sixteen,
        ] {
            let palette = Palette::new(theme, depth);
            let faces = palette.tiles[..12].iter().map(|&(face, _)| face);
            let all: HashSet<Color> = faces.chain([palette.board, palette.empty]).collect();
            assert_eq!(all.len(), 14, "{theme} at {depth:?}");
        }
    }
}

#[test]
fn the_depth_follows_the_environment_and_no_color_wins() {
    for (variables, expected) in [
        (
            "TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1",
            ColourDepth::None,
        ),
        ("TERM=xterm-256color COLORTERM=truecolor", ColourDepth::True),
        ("TERM=tmux-256color", ColourDepth::Indexed),
        ("TERM=linux", ColourDepth::Sixteen),
        ("TERM=vt100", ColourDepth::None),
        (
            "TERM=screen.xterm-256color COLORTERM=truecolor",
            ColourDepth::Indexed,
        ),
        (
            "TERM=xterm-256color COLORTERM=truecolor STY=1.pts-0",
            ColourDepth::Indexed,
        ),
        ("TERM=screen.alacritty", ColourDepth::Sixteen),
        (
            "TERM=screen-256color COLORTERM=truecolor TMUX=1",
            ColourDepth::True,
        ),
    ] {
        let depth = ColourDepth::from_environment(|name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs
                .find(|pair| pair.0 == name)
                .unwrap_or_default()
                .1
                .to_owned()
        });
        // Every console that can show the game has true colour.
        let is_raised = cfg!(windows) && expected != ColourDepth::None;
        assert_eq!(
            depth,
            if is_raised {
                ColourDepth::True
            } else {
                expected
            },
            "{variables}"
        );
    }
}
