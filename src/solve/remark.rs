//! Why tiles merge as they do: the places where one of the two merge rules decided a move.

use crate::board::{Cell, Direction, Motion, Slide, Tile};
use crate::language::{Language, Localized, display_in_english, say};

/// The places named for each rule; a large board may have a hundred.
const MAX_PLACES: usize = 2;

/// A line along which tiles travel, counted from 0. It displays from 1: `row 2`, `column 3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// For a move left or right.
    Row(usize),
    /// For a move up or down.
    Column(usize),
}

/// A merge rule, and how it applied.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum MergeRule {
    /// A tile merges only once in a move, so a new tile stayed apart from an equal one.
    #[non_exhaustive]
    OnlyOnce {
        /// The side of the new tile on which the other stands.
        side: Direction,
        /// Whether this move made the other one too.
        both_new: bool,
    },
    /// The pair nearest the wall merges first, so the farthest of a run of equal tiles is left over.
    #[non_exhaustive]
    NearestFirst {
        /// The wall that the tiles travelled toward.
        wall: Direction,
    },
}

/// A place where a merge rule decided a move. It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The rule.
    pub rule: MergeRule,
    /// Where it applied.
    pub lane: Lane,
    /// The tile that did not merge.
    pub tile: Tile,
    /// In the last remark on a rule, the further places where it applied; else 0.
    pub more_places: usize,
}

impl Lane {
    /// The line through `cell` along which a move carries tiles.
    pub fn through(cell: Cell, direction: Direction) -> Self {
        if direction.is_vertical() {
            Self::Column(cell.col)
        } else {
            Self::Row(cell.row)
        }
    }
}

impl Remark {
    /// The first few places where each rule mattered in a slide toward `direction`.
    ///
    /// ```
    /// use tilt2048::{Board, Direction::Left, solve::Remark};
    ///
    /// let slide = Board::from_rows(&[[2, 2, 4, 8]])?.slide(Left);
    /// let remark = Remark::all(&slide, Left)[0];
    /// assert!(remark.to_string().ends_with("a tile merges only once in a move."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(slide: &Slide, direction: Direction) -> Vec<Self> {
        let (mut once, mut wall) = (Vec::new(), Vec::new());
        // The tiles after the move, from each wall outward.
        let tiles: Vec<&[Motion]> = slide.motions.chunk_by(|a, b| a.to == b.to).collect();
        for pair in tiles.windows(2) {
            let (near, far) = (&pair[0][0], &pair[1][0]);
            let lane = Lane::through(near.to, direction);
            if lane != Lane::through(far.to, direction) {
                continue;
            }
            let remark = |rule| Self {
                rule,
                lane,
                tile: outcome(far),
                more_places: 0,
            };
            if outcome(near) == outcome(far) {
                once.push(remark(MergeRule::OnlyOnce {
                    side: if near.merged {
                        direction.opposite()
                    } else {
                        direction
                    },
                    both_new: near.merged && far.merged,
                }));
            } else if near.merged && near.tile == far.tile {
                wall.push(remark(MergeRule::NearestFirst { wall: direction }));
            }
        }
        [first_few(once), first_few(wall)].concat()
    }
}

/// The tile that stands where a motion ended.
fn outcome(motion: &Motion) -> Tile {
    if motion.merged {
        motion.tile.doubled()
    } else {
        motion.tile
    }
}

fn first_few(mut remarks: Vec<Remark>) -> Vec<Remark> {
    remarks.dedup_by_key(|remark| remark.to_string());
    let more_places = remarks.len().saturating_sub(MAX_PLACES);
    remarks.truncate(MAX_PLACES);
    if let Some(last) = remarks.last_mut() {
        last.more_places = more_places;
    }
    remarks
}

impl Localized for Lane {
    fn localized(&self, language: Language) -> String {
        let (Self::Row(index) | Self::Column(index)) = self;
        let number = index + 1;
        match self {
            Self::Row(_) => say!(language, lane_row, number),
            Self::Column(_) => say!(language, lane_column, number),
        }
    }
}

impl Localized for Remark {
    fn localized(&self, language: Language) -> String {
        let (lane, tile) = (self.lane, self.tile);
        let sentence = match self.rule {
            MergeRule::OnlyOnce { side, both_new } => {
                say!(language, remark_only_once, lane, tile, side, both_new)
            }
            MergeRule::NearestFirst { wall } => {
                say!(language, remark_nearest_first, lane, tile, wall)
            }
        };
        match self.more_places {
            0 => sentence,
            more => say!(language, remark_more_places, sentence, more),
        }
    }
}

display_in_english!(Lane, Remark);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;

    fn said(rows: &[impl AsRef<[u64]>], direction: Direction) -> String {
        let remarks = Remark::all(&Board::from_rows(rows).unwrap().slide(direction), direction);
        Vec::from_iter(remarks.iter().map(Remark::to_string)).join("\n")
    }

    #[test]
    fn a_rule_is_named_only_where_it_decided() {
        for row in [[2, 0, 0, 2], [2, 4, 2, 0], [2, 2, 8, 8]] {
            assert_eq!(said(&[row], Direction::Left), "");
        }
        assert_eq!(said(&[[2, 2], [4, 0]], Direction::Left), "");
        for row in [[2, 2, 4, 8], [4, 2, 2, 0]] {
            assert!(
                said(&[row], Direction::Left)
                    .starts_with("The new 4 in row 1 could not merge with the 4 beside")
            );
        }
        assert!(said(&[[2, 2, 2, 2]], Direction::Right).contains("with the new 4"));
        assert!(
            said(&[[4], [2], [2]], Direction::Up)
                .contains("column 1 could not merge with the 4 above")
        );
        assert!(said(&[[2], [0], [2], [2]], Direction::Down).contains("bottom wall is left over"));
    }
}
