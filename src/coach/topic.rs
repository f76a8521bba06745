//! What each lesson teaches, which boards suit it, and when one of them is done.

use std::ops::RangeInclusive;

use super::Reason;
use super::habits::{Home, Posture, can_take_corner, is_cornered, stranded};
use crate::board::{Board, Direction};
use crate::game::Odds;
use crate::language::{Language, Localized, display_in_english, message, say};

/// A task that is about keeping something lasts this many moves.
const MOVES_TO_HOLD: usize = 3;
/// A crowded board has been cleared once it has this many free cells.
const CLEARED: usize = 4;

/// Every lesson uses this corner and row, so that a learner's hands get used to them.
pub(super) const HOME: Home = Home {
    wall: Direction::Down,
    side: Direction::Left,
};

/// What a [lesson](super::Lesson) teaches. They sort in the order in which to take them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// Take a corner.
    Corner,
    /// Fill its row.
    Row,
    /// Build the chain.
    Chain,
    /// Avoid the solid block.
    Block,
    /// Win the corner back.
    Comeback,
    /// Get out of a crowded board.
    Crowd,
}

/// How a lesson is made up.
pub(super) struct Plan {
    pub boards: usize,
    /// The largest tile of each.
    pub largest: RangeInclusive<u64>,
    /// How many moves the coach needs for each.
    pub moves: RangeInclusive<usize>,
}

impl Topic {
    /// All of them, in order.
    pub const ALL: [Self; 6] = [
        Self::Corner,
        Self::Row,
        Self::Chain,
        Self::Block,
        Self::Comeback,
        Self::Crowd,
    ];

    /// Its name in commands, links and stored progress, such as `corner`.
    pub fn name(self) -> &'static str {
        ["corner", "row", "chain", "block", "comeback", "crowd"][self as usize]
    }

    /// The topic of that name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.name() == name)
    }

    /// The one after it.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// What it teaches and why, in a few sentences.
    pub fn idea(self, language: Language) -> String {
        match self {
            Self::Corner => say!(language, idea_corner),
            Self::Row => say!(language, idea_row),
            Self::Chain => say!(language, idea_chain),
            Self::Block => say!(language, idea_block),
            Self::Comeback => say!(language, idea_comeback),
            Self::Crowd => say!(language, idea_crowd),
        }
    }

    /// Whether it teaches how to avoid this fault. Both lessons on the corner teach both of its faults.
    pub(super) fn covers(self, reason: Reason) -> bool {
        match self {
            Self::Corner | Self::Comeback => reason.is_of_corner(),
            _ => reason.topic() == self,
        }
    }

    pub(super) fn plan(self) -> Plan {
        let (boards, largest, moves) = match self {
            Self::Corner => (5, 32..=64, MOVES_TO_HOLD..=MOVES_TO_HOLD),
            Self::Row => (5, 32..=128, 2..=4),
            Self::Chain => (3, 64..=128, 3..=9),
            Self::Block => (5, 128..=256, MOVES_TO_HOLD..=MOVES_TO_HOLD),
            Self::Comeback => (5, 64..=256, 2..=3),
            Self::Crowd => (4, 128..=512, 3..=6),
        };
        Plan {
            boards,
            largest,
            moves,
        }
    }

    /// Whether a board may suit it, as far as can be seen without the engine.
    pub(super) fn may_start(self, board: &Board, odds: Odds) -> bool {
        let (home, free) = (Posture::of(board).home, board.empty_cells().count());
        let is_sound = is_cornered(board) && stranded(board).is_none();
        // A task names the largest tile, so there must be only one.
        if board
            .tiles()
            .filter(|&(_, tile)| Some(tile) == board.max_tile())
            .count()
            > 1
        {
            return false;
        }
        match self {
            Self::Corner => !is_cornered(board) && free >= 6,
            Self::Row => is_sound && home.row(board.size()).any(|cell| board.get(cell).is_none()),
            Self::Chain => {
                let is_ordered = home.links(board).iter().all(|link| link.tile == link.due);
                is_sound && is_ordered && board.tile_sum() + 8 >= 2 * board.max_value()
            }
            Self::Block => {
                let after = |direction| board.slide_all(&[direction]).board;
                let blocks = |way| Posture::after(board, &after(way), odds).forced_chance >= 0.1;
                is_sound && free >= 3 && board.legal_moves().into_iter().any(blocks)
            }
            Self::Comeback => !is_cornered(board) && !can_take_corner(board) && free >= 3,
            Self::Crowd => is_sound && free <= 1,
        }
    }

    /// Whether the task that began at `start` is done, on this board and after so many moves.
    pub(super) fn is_done(self, start: &Board, board: &Board, moves: usize) -> bool {
        match self {
            Self::Corner | Self::Block => is_cornered(board) && moves >= MOVES_TO_HOLD,
            Self::Row => is_cornered(board) && HOME.slack(board) == 0,
            Self::Chain => board.max_tile() > start.max_tile(),
            Self::Comeback => is_cornered(board),
            Self::Crowd => board.empty_cells().count() >= CLEARED,
        }
    }

    /// What to do on a board that starts so, in a sentence.
    pub(super) fn task(self, start: &Board, language: Language) -> String {
        let (tile, moves) = (start.max_value(), MOVES_TO_HOLD);
        match self {
            Self::Corner => say!(language, task_corner, tile, moves),
            Self::Row => {
                let row = message!(home_row, wall = HOME.wall);
                say!(language, task_row, row)
            }
            Self::Chain => say!(language, task_chain, tile = 2 * tile),
            Self::Block => say!(language, task_block, tile, moves),
            Self::Comeback => say!(language, task_comeback, tile),
            Self::Crowd => say!(language, task_crowd, free = CLEARED),
        }
    }
}

/// Its title, such as `Take a corner`.
impl Localized for Topic {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Corner => say!(language, topic_corner),
            Self::Row => say!(language, topic_row),
            Self::Chain => say!(language, topic_chain),
            Self::Block => say!(language, topic_block),
            Self::Comeback => say!(language, topic_comeback),
            Self::Crowd => say!(language, topic_crowd),
        }
    }
}

display_in_english!(Topic);

impl Reason {
    /// The lesson that teaches how to avoid it.
    pub fn topic(self) -> Topic {
        match self {
            Self::LeavesCorner => Topic::Corner,
            Self::OpensRow => Topic::Row,
            Self::BreaksChain | Self::BuriesTile | Self::LeavesEdge => Topic::Chain,
            Self::ForcedMove => Topic::Block,
            Self::MissedCorner => Topic::Comeback,
            Self::InstantLoss
            | Self::DeadEnd
            | Self::MissedMerge
            | Self::MissedPair
            | Self::BlocksMerge
            | Self::CrowdsBoard => Topic::Crowd,
        }
    }

    /// Whether it is about where the large tiles stand.
    pub(super) fn is_of_formation(self) -> bool {
        self.topic() != Topic::Crowd
    }
}
