use crate::language::{Language, Localized, display_in_english, say};

/// Something that sets a game apart from those played unaided.
#[derive(Debug, Clone, Copy)]
pub(super) enum Mark {
    Undo = 1,
    Hints = 2,
    Autoplay = 4,
    SetStart = 8,
    Elsewhere = 16,
    Coach = 32,
}

/// What sets a game apart from those played here unaided: `undo`, `hints`, `autoplay`, `set-start`,
/// `elsewhere` and `coach`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Marks(u8);

impl Marks {
    /// The marks whose [`Marks::to_bits`] is `bits`.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The form to store: the sum of 1 for undo, 2 for hints, 4 for autoplay, 8 for a set start,
    /// 16 for a game played elsewhere and 32 for the live coach.
    pub const fn to_bits(self) -> u8 {
        self.0
    }

    /// Whether the game was played unaided.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The name of each mark.
    pub fn names(self) -> Vec<&'static str> {
        self.among([
            "undo",
            "hints",
            "autoplay",
            "set-start",
            "elsewhere",
            "coach",
        ])
    }

    /// Takes a name for each mark, in the order of their bits, and keeps those of the marks that are set.
    fn among<T>(self, names: [T; 6]) -> Vec<T> {
        let set = (0..).zip(names).filter(|(bit, _)| self.0 >> bit & 1 == 1);
        set.map(|(_, name)| name).collect()
    }

    /// Whether the engine made any of the moves.
    pub const fn has_autoplay(self) -> bool {
        self.0 & Mark::Autoplay as u8 != 0
    }

    /// Whether the game began from a given board, or part-way through another game.
    pub const fn has_set_start(self) -> bool {
        self.0 & Mark::SetStart as u8 != 0
    }

    /// Whether the game was played elsewhere, with help that nobody knows of or with none.
    pub const fn has_elsewhere(self) -> bool {
        self.0 & Mark::Elsewhere as u8 != 0
    }

    /// Whether the player had help, or did not start from an opening.
    pub(crate) const fn is_assisted(self) -> bool {
        self.0 & !(Mark::Elsewhere as u8) != 0
    }

    pub(super) fn add(&mut self, mark: Mark) {
        self.0 |= mark as u8;
    }
}

/// The names, with commas between them.
impl Localized for Marks {
    fn localized(&self, language: Language) -> String {
        let names = [
            say!(language, mark_undo),
            say!(language, mark_hints),
            say!(language, mark_autoplay),
            say!(language, mark_set_start),
            say!(language, mark_elsewhere),
            say!(language, mark_coach),
        ];
        self.among(names).join(", ")
    }
}

display_in_english!(Marks);
