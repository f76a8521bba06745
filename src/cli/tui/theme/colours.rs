//! The colours of each theme.

use ratatui::style::Color;

/// Colours by their role.
#[derive(Debug, Clone, PartialEq)]
pub struct Colours<C> {
    pub page: C,
    pub board: C,
    pub empty: C,
    /// Behind dialogs and the score.
    pub card: C,
    pub text: C,
    pub faint: C,
    pub accent: C,
    pub alert: C,
    /// The face and the digits of the tiles from 2 up. Larger tiles look like the last.
    pub tiles: [(C, C); 17],
    /// For digits drawn in pixels from the tile 8 up, where they differ from the thin ones.
    pub bold_digits: Option<C>,
}

/// The palette of Gabriele Cirulli's game. Its white on yellow is only legible in bold digits.
pub const ORIGINAL: Colours<u32> = {
    let (grey, dark, light) = (0x776e65, 0x3c3a32, 0xf9f6f2);
    let beyond = (dark, light);
    Colours {
        page: 0xfaf8ef,
        board: 0xbbada0,
        empty: 0xcdc1b4,
        card: 0xeee4da,
        text: 0x5c544c,
        faint: grey,
        accent: 0xd9601f,
        alert: 0xc0281c,
        #[rustfmt::skip]
        tiles: [
            (0xeee4da, grey), (0xede0c8, grey), (0xf2b179, dark), (0xf59563, dark),
            (0xf67c5f, dark), (0xf65e3b, light), (0xedcf72, dark), (0xedcc61, dark),
            (0xedc850, dark), (0xedc53f, dark), (0xedc22e, dark),
            beyond, beyond, beyond, beyond, beyond, beyond,
        ],
        bold_digits: Some(light),
    }
};

/// The original picked from the 256 colours: the nearest to its pastels are pink and green.
pub const ORIGINAL_INDEXED: Colours<u32> = {
    let dark = 0x3a3a3a;
    let beyond = (dark, 0xffffff);
    Colours {
        page: 0xffffff,
        board: 0xa8a8a8,
        empty: 0xbcbcbc,
        card: 0xe4e4e4,
        #[rustfmt::skip]
        tiles: [
            (0xeeeeee, dark), (0xffd7af, dark), (0xffaf87, dark), (0xff875f, dark),
            (0xff5f5f, dark), (0xd75f00, 0xffffff), (0xffffaf, dark), (0xffff87, dark),
            (0xffd787, dark), (0xffd75f, dark), (0xffd700, dark),
            beyond, beyond, beyond, beyond, beyond, beyond,
        ],
        bold_digits: None,
        ..ORIGINAL
    }
};

pub const DARK: Colours<u32> = {
    let (dark, light) = (0x16181f, 0xf2f4fa);
    Colours {
        page: 0x16181f,
        board: 0x232733,
        empty: 0x2d3241,
        card: 0x2d3241,
        text: 0xe2e6f0,
        faint: 0x939bb0,
        accent: 0xffc857,
        alert: 0xff7b7b,
        #[rustfmt::skip]
        tiles: [
            (0x465069, light), (0x56699b, light), (0x4f9de0, dark), (0x3fc1c9, dark),
            (0x5fd08a, dark), (0xb2d95b, dark), (0xf5d75c, dark), (0xf7a94e, dark),
            (0xf47c5c, dark), (0xf0668f, dark), (0xffe9a8, dark), (0xc58af9, dark),
            (0x8450d8, light), (0x3c55d6, light), (0x0f7b6c, light), (0xb0245c, light),
            (0xffffff, dark),
        ],
        bold_digits: None,
    }
};

/// Blues and oranges after Okabe and Ito, with neighbouring tiles apart in lightness too.
pub const COLOURBLIND: Colours<u32> = {
    let (dark, light) = (0x000000, 0xffffff);
    Colours {
        page: 0x101010,
        board: 0x262626,
        empty: 0x3a3a3a,
        card: 0x303030,
        text: 0xffffff,
        faint: 0xbcbcbc,
        accent: 0xf0e442,
        alert: 0xffaf5f,
        #[rustfmt::skip]
        tiles: [
            (0xeeeeee, dark), (0x56b4e9, dark), (0x005fa8, light), (0xf0e442, dark),
            (0xe08a00, dark), (0x9c3a00, light), (0xf0b8d8, dark), (0x00a87c, dark),
            (0x4b2a9c, light), (0xb8e6ff, dark), (0xffb000, dark), (0x882255, light),
            (0x9fe0c0, dark), (0x005f5f, light), (0xcc79a7, dark), (0x0000af, light),
            (0xffffaf, dark),
        ],
        bold_digits: None,
    }
};

/// Rounding a theme to 16 colours would make most tiles alike, so all themes share these.
pub const SIXTEEN: Colours<Color> = {
    use Color::*;
    Colours {
        page: Black,
        board: DarkGray,
        empty: Black,
        card: Black,
        text: White,
        faint: Gray,
        accent: LightYellow,
        alert: LightRed,
        #[rustfmt::skip]
        tiles: [
            (Gray, Black), (Cyan, Black), (Blue, White), (Yellow, Black),
            (Red, White), (LightGreen, Black), (Magenta, White), (LightCyan, Black),
            (Green, Black), (LightMagenta, Black), (LightYellow, Black), (LightBlue, Black),
            (White, Black), (LightRed, Black), (White, Blue), (White, Red),
            (White, Magenta),
        ],
        bold_digits: None,
    }
};

/// The terminal's own two colours.
pub const NONE: Colours<Color> = Colours {
    page: Color::Reset,
    board: Color::Reset,
    empty: Color::Reset,
    card: Color::Reset,
    text: Color::Reset,
    faint: Color::Reset,
    accent: Color::Reset,
    alert: Color::Reset,
    tiles: [(Color::Reset, Color::Reset); 17],
    bold_digits: None,
};
