//! Lines, blocks and arrows are of ambiguous width: Korean, Japanese and Chinese terminals often
//! draw them two columns wide, which breaks any layout. There, drawings are made of ASCII.

use std::fmt::Display;

use unicode_width::UnicodeWidthChar;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    Ascii,
}

impl Glyphs {
    /// `None` where only the terminal itself can tell.
    pub fn detect() -> Option<Self> {
        // Windows has no such variable. Its Terminal draws them narrow in every language.
        let is_old_console = cfg!(windows) && std::env::var_os("WT_SESSION").is_none();
        Self::from_environment(|name| match std::env::var(name) {
            Err(_) if name == "LANG" && is_old_console => {
                sys_locale::get_locale().unwrap_or_default()
            }
            value => value.unwrap_or_default(),
        })
    }

    fn from_environment(variable: impl Fn(&str) -> String) -> Option<Self> {
        let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(&variable);
        let locale = locales.iter().find(|locale| !locale.is_empty());
        let language = locale.and_then(|locale| locale.split(['_', '.', '-']).next());
        match (variable("TILT2048_ASCII").as_str(), language) {
            ("", Some("ko" | "ja" | "zh")) => None,
            ("" | "0", _) => Some(Self::Unicode),
            _ => Some(Self::Ascii),
        }
    }

    /// A character that is as wide as the layout takes `glyph` to be.
    pub fn fit(self, glyph: char) -> char {
        match glyph {
            _ if self == Self::Unicode => glyph,
            '↑' | '▲' => '^',
            '↓' | '▼' => 'v',
            '←' | '‹' | '≤' => '<',
            '→' | '›' => '>',
            '·' | '┄' => '.',
            '…' => '~',
            '─' => '-',
            '━' | '▃'..='▅' => '=',
            '│' | '┃' | '▍'..='▏' => '|',
            '═'..='╝' | '▆'..='▌' => '#',
            '┏'..='┛' | '╭'..='╰' => '+',
            '▁' | '▂' => '_',
            _ if glyph.width() != glyph.width_cjk() => '?',
            _ => glyph,
        }
    }
}

/// A printed drawing as this terminal is sure to show it. It must hold none of the user's text.
pub fn fit(drawing: impl Display) -> String {
    let glyphs = Glyphs::detect().unwrap_or(Glyphs::Ascii);
    let mut drawing = drawing.to_string();
    if glyphs == Glyphs::Ascii {
        drawing = drawing.replace('±', "+/-");
    }
    drawing.chars().map(|glyph| glyphs.fit(glyph)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_east_asian_locale_raises_the_doubt_and_the_variable_settles_it() {
        for (variables, expected) in [
            (&[("LANG", "en_GB.UTF-8")][..], Some(Glyphs::Unicode)),
            (&[("LANG", "kok_IN")], Some(Glyphs::Unicode)),
            (&[("LANG", "ko_KR.UTF-8")], None),
            (&[("LANG", "C"), ("LC_CTYPE", "ja_JP.eucJP")], None),
            (
                &[("LANG", "zh_CN"), ("TILT2048_ASCII", "0")],
                Some(Glyphs::Unicode),
            ),
            (&[("TILT2048_ASCII", "1")], Some(Glyphs::Ascii)),
        ] {
            let value = |name: &str| {
                let found = variables.iter().find(|(known, _)| *known == name);
                found.map_or("", |(_, value)| value).to_owned()
            };
            assert_eq!(Glyphs::from_environment(value), expected, "{variables:?}");
        }
    }
}
