use std::fmt;

/// Something that sets a game apart from those played unaided. Its number is its stored bit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Undo = 1,
    Hints = 2,
    Autoplay = 4,
    SetStart = 8,
}

/// A set of marks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks(pub(super) u8);

impl Marks {
    #[must_use]
    pub fn with(self, mark: Mark) -> Self {
        Self(self.0 | mark as u8)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn names(self) -> Vec<&'static str> {
        let names = [
            (Mark::Undo, "undo"),
            (Mark::Hints, "hints"),
            (Mark::Autoplay, "autoplay"),
            (Mark::SetStart, "set-start"),
        ];
        let present = names
            .into_iter()
            .filter(|&(mark, _)| self.with(mark) == self);
        present.map(|(_, name)| name).collect()
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.names().join(", "))
    }
}
