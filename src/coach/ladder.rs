use super::Topic;
use crate::board::Size;
use crate::game::Standing;
use crate::language::{Language, Localized, display_in_english, say};

const LOWEST: u64 = 256;
/// The ladder always shows the rungs up to this one.
const BEYOND: u64 = 4096;
/// It looks back over this many games.
const MOST_GAMES: usize = 10;

/// Where a player stands: how often their latest games made each tile from 256 up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ladder {
    /// The largest tile of each game.
    tiles: Vec<u64>,
}

/// A step of the [`Ladder`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rung {
    /// The tile to make.
    pub tile: u64,
    /// How many of the games made it.
    pub made: usize,
    /// Whether at least half of them did.
    pub is_reached: bool,
    /// The lessons that help to make it.
    pub topics: &'static [Topic],
}

impl Ladder {
    /// Counts the last ten games on 4×4 that were finished without help. `Id` sorts them by the time
    /// of play.
    pub fn new<Id: Ord>(games: impl IntoIterator<Item = (Id, Standing)>) -> Self {
        let counts = |game: &Standing| {
            game.over && !game.marks.is_assisted() && game.setup.size == Size::STANDARD
        };
        let mut games: Vec<_> = games.into_iter().filter(|(_, game)| counts(game)).collect();
        games.sort_by(|(a, _), (b, _)| b.cmp(a));
        let tiles = games.iter().take(MOST_GAMES).map(|(_, game)| game.max_tile);
        Self {
            tiles: tiles.collect(),
        }
    }

    /// How many games it counts.
    pub fn games(&self) -> usize {
        self.tiles.len()
    }

    /// The rungs, from 256 to 4096 or to one above the largest tile made.
    pub fn rungs(&self) -> Vec<Rung> {
        let top = self
            .tiles
            .iter()
            .map(|tile| 2 * tile)
            .fold(BEYOND, u64::max);
        let tiles = (LOWEST.ilog2()..=top.ilog2()).map(|exponent| 1 << exponent);
        tiles.map(|tile| self.rung(tile)).collect()
    }

    /// The tile of the lowest rung that is not reached.
    pub fn goal(&self) -> u64 {
        let next = self.rungs().into_iter().find(|rung| !rung.is_reached);
        next.map_or(LOWEST, |rung| rung.tile)
    }

    fn rung(&self, tile: u64) -> Rung {
        let made = self
            .tiles
            .iter()
            .filter(|&&largest| largest >= tile)
            .count();
        Rung {
            tile,
            made,
            is_reached: made > 0 && 2 * made >= self.games(),
            topics: match tile {
                256 => &[Topic::Corner, Topic::Row],
                512 => &[Topic::Chain],
                1024 => &[Topic::Block, Topic::Comeback],
                2048 => &[Topic::Crowd],
                _ => &[],
            },
        }
    }
}

/// Where the player stands and what comes next, in a sentence or two.
impl Localized for Ladder {
    fn localized(&self, language: Language) -> String {
        let (goal, games) = (self.goal(), self.games());
        match (games, goal) {
            (0, _) => say!(language, ladder_no_games, goal),
            (_, LOWEST) => say!(language, ladder_below, goal),
            _ => say!(
                language,
                ladder_standing,
                tile = goal / 2,
                made = self.rung(goal / 2).made,
                games,
                goal
            ),
        }
    }
}

display_in_english!(Ladder);
