use std::fmt;

/// Something that sets a game apart from those played unaided.
#[derive(Debug, Clone, Copy)]
pub(super) enum Mark {
    Undo = 1,
    Hints = 2,
    Autoplay = 4,
    SetStart = 8,
}

/// The help that a player had in a game: `undo`, `hints`, `autoplay` and `set-start`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Marks(u8);

impl Marks {
    /// The marks whose [`Marks::to_bits`] is `bits`.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The form to store: the sum of 1 for undo, 2 for hints, 4 for autoplay and 8 for a set start.
    pub const fn to_bits(self) -> u8 {
        self.0
    }

    /// Whether the game was played unaided.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The name of each mark.
    pub fn names(self) -> Vec<&'static str> {
        let names = [
            (Mark::Undo, "undo"),
            (Mark::Hints, "hints"),
            (Mark::Autoplay, "autoplay"),
            (Mark::SetStart, "set-start"),
        ];
        let present = names
            .into_iter()
            .filter(|&(mark, _)| self.0 & mark as u8 != 0);
        present.map(|(_, name)| name).collect()
    }

    /// Whether the engine made any of the moves.
    pub const fn has_autoplay(self) -> bool {
        self.0 & Mark::Autoplay as u8 != 0
    }

    /// Whether the game began from a given board, or part-way through another game.
    pub const fn has_set_start(self) -> bool {
        self.0 & Mark::SetStart as u8 != 0
    }

    pub(super) fn add(&mut self, mark: Mark) {
        self.0 |= mark as u8;
    }
}

/// The names, with commas between them.
impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.names().join(", "))
    }
}
