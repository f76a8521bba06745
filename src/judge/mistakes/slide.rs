//! Mistaken ways to slide a line.

use self::SlideFlaw::*;
use crate::judge::grid::{Grid, MAX_SIDE};
use crate::language::say;
use crate::{Direction, Language};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SlideFlaw {
    /// `2 2 4` becomes `8`.
    ChainsForward,
    /// `4 2 2` becomes `8`.
    CascadesBack,
    ChainsAndCascades,
    /// `2 2 0 4` becomes `8`, while `2 2 4` is right.
    ChainsAcrossGap,
    /// `2 2 2` becomes `2 4`.
    FarPairFirst,
    /// `2 0 2` becomes `2 2`.
    GapBlocksMerge,
    /// `2 2 8` becomes `4 0 8`.
    LeavesHoles,
    /// The cell farthest from the wall stays as it is.
    FarCellStays,
    FarCellLost,
    /// The cell at the wall stays as it is.
    WallCellStays,
    FirstLineStays,
    LastLineStays,
    /// `2 2 8 8` becomes `4 8 8`.
    OneMergeOnly,
    /// `2 8 2` becomes `4 8`.
    MergesThroughTile,
    /// Tiles are compared two by two, so `4 2 2` stays.
    ComparesByTwos,
    NeverMerges,
    /// The cells behind the slid tiles are not cleared, so `0 0 2` becomes `2 0 2`.
    TailStays,
    /// A tile is copied to its place and not taken from its own, where a later tile may meet it.
    NotLifted,
    /// The farther tile of a merge stays, so `2 2` becomes `4 2`.
    PartnerStays,
    /// A tile that moves is cleared from its cell only if it merges.
    MovedStays,
}

impl SlideFlaw {
    pub const BASIC: [Self; 13] = [
        ChainsForward,
        CascadesBack,
        ChainsAndCascades,
        FarPairFirst,
        GapBlocksMerge,
        LeavesHoles,
        FarCellStays,
        FarCellLost,
        WallCellStays,
        FirstLineStays,
        LastLineStays,
        OneMergeOnly,
        MergesThroughTile,
    ];

    pub const FURTHER: [Self; 7] = [
        ChainsAcrossGap,
        ComparesByTwos,
        NeverMerges,
        TailStays,
        NotLifted,
        PartnerStays,
        MovedStays,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            ChainsForward | CascadesBack | ChainsAndCascades | ChainsAcrossGap => "double-merge",
            FarPairFirst => "merge-side",
            GapBlocksMerge => "no-merge-across-gaps",
            LeavesHoles => "no-slide-after-merge",
            FarCellStays | FarCellLost | WallCellStays | FirstLineStays | LastLineStays => {
                "edge-skipped"
            }
            OneMergeOnly => "one-merge-per-line",
            MergesThroughTile => "merge-through-tile",
            ComparesByTwos | NeverMerges => "merge-missed",
            TailStays | NotLifted | PartnerStays | MovedStays => "tile-left-behind",
        }
    }

    pub(super) fn description(self, language: Language) -> String {
        match self {
            ChainsForward => say!(language, slide_chains_forward),
            CascadesBack => say!(language, slide_cascades_back),
            ChainsAndCascades => say!(language, slide_chains_and_cascades),
            ChainsAcrossGap => say!(language, slide_chains_across_gap),
            FarPairFirst => say!(language, slide_far_pair_first),
            GapBlocksMerge => say!(language, slide_gap_blocks_merge),
            LeavesHoles => say!(language, slide_leaves_holes),
            FarCellStays => say!(language, slide_far_cell_stays),
            FarCellLost => say!(language, slide_far_cell_lost),
            WallCellStays => say!(language, slide_wall_cell_stays),
            FirstLineStays => say!(language, slide_first_line_stays),
            LastLineStays => say!(language, slide_last_line_stays),
            OneMergeOnly => say!(language, slide_one_merge_only),
            ComparesByTwos => say!(language, slide_compares_by_twos),
            NeverMerges => say!(language, slide_never_merges),
            TailStays | NotLifted | PartnerStays | MovedStays => {
                say!(language, slide_tile_left_behind)
            }
            MergesThroughTile => say!(language, slide_merges_through_tile),
        }
    }

    pub fn copies_tiles(self) -> bool {
        matches!(self, TailStays | NotLifted | PartnerStays | MovedStays)
    }

    pub fn merges_twice(self) -> bool {
        matches!(
            self,
            ChainsForward | CascadesBack | ChainsAndCascades | ChainsAcrossGap
        )
    }
}

/// The grid after a move, by the true rule where there is no flaw, and the largest exponent that
/// a merge made.
pub fn slide(grid: &Grid, direction: Direction, flaw: Option<SlideFlaw>) -> (Grid, u8) {
    let mut after = grid.clone();
    let mut made = 0;
    let lines = match flaw {
        Some(FirstLineStays) => 1..grid.side,
        Some(LastLineStays) => 0..grid.side - 1,
        _ => 0..grid.side,
    };
    let cells = &mut [0; MAX_SIDE][..grid.side];
    for line in lines {
        let wall = grid.index(direction, line, 0);
        let next = grid.index(direction, line, 1.min(grid.side - 1));
        let index = |step: usize| wall + step * next - step * wall;
        for (step, cell) in cells.iter_mut().enumerate() {
            *cell = grid.cells[index(step)];
        }
        made = made.max(slide_line(cells, flaw));
        for (step, &cell) in cells.iter().enumerate() {
            after.cells[index(step)] = cell;
        }
    }
    (after, made)
}

/// Slides toward `cells[0]`.
fn slide_line(cells: &mut [u8], flaw: Option<SlideFlaw>) -> u8 {
    let last = cells.len() - 1;
    let made = match flaw {
        None | Some(FirstLineStays | LastLineStays) => {
            return stack(cells, None);
        }
        Some(ChainsForward | CascadesBack | ChainsAndCascades | ChainsAcrossGap) => {
            return stack(cells, flaw);
        }
        Some(FarCellStays) => return stack(&mut cells[..last], None),
        Some(WallCellStays) => return stack(&mut cells[1..], None),
        Some(FarCellLost) => {
            cells[last] = 0;
            return slide_line(cells, None);
        }
        Some(LeavesHoles) => {
            close_gaps(cells);
            return merge_neighbours(cells, usize::MAX);
        }
        Some(FarPairFirst) => {
            cells.reverse();
            let made = slide_line(cells, None);
            cells.reverse();
            made
        }
        Some(GapBlocksMerge) => merge_neighbours(cells, usize::MAX),
        Some(OneMergeOnly) => {
            close_gaps(cells);
            merge_neighbours(cells, 1)
        }
        Some(MergesThroughTile) => merge_any(cells),
        Some(ComparesByTwos) => {
            close_gaps(cells);
            let made = cells.chunks_mut(2).map(|two| merge_neighbours(two, 1));
            made.max().unwrap_or(0)
        }
        Some(NeverMerges) => 0,
        Some(TailStays) => {
            let mut slid = cells.to_vec();
            let made = stack(&mut slid, None);
            slid.retain(|&tile| tile > 0);
            cells[..slid.len()].copy_from_slice(&slid);
            return made;
        }
        Some(NotLifted) => return copy_to_wall(cells),
        Some(MovedStays) => return copy_over_gaps(cells),
        Some(PartnerStays) => {
            close_gaps(cells);
            let mut made = 0;
            for near in 0..last {
                if cells[near] > 0 && cells[near] == cells[near + 1] {
                    cells[near] += 1;
                    made = made.max(cells[near]);
                }
            }
            made
        }
    };
    close_gaps(cells);
    made
}

/// Stacks the tiles against the wall. `flaw` is one that merges twice, or none.
fn stack(cells: &mut [u8], flaw: Option<SlideFlaw>) -> u8 {
    let does_both = flaw == Some(ChainsAndCascades);
    let chains = does_both || flaw == Some(ChainsForward);
    let cascades = does_both || flaw == Some(CascadesBack);
    let (mut height, mut made, mut top_is_new) = (0, 0, false);
    for read in 0..cells.len() {
        let mut tile = std::mem::take(&mut cells[read]);
        if tile == 0 {
            top_is_new &= flaw != Some(ChainsAcrossGap);
            continue;
        }
        let mut may_merge = chains || !top_is_new;
        top_is_new = false;
        while may_merge && height > 0 && cells[height - 1] == tile {
            height -= 1;
            cells[height] = 0;
            tile += 1;
            (made, top_is_new, may_merge) = (made.max(tile), true, cascades);
        }
        cells[height] = tile;
        height += 1;
    }
    made
}

fn copy_over_gaps(cells: &mut [u8]) -> u8 {
    let (mut made, mut merged) = (0, None);
    for read in 1..cells.len() {
        match cells[..read].iter().rposition(|&tile| tile > 0) {
            Some(near) if cells[near] == cells[read] && merged != Some(near) => {
                (made, merged) = (made.max(merge(cells, near, read)), Some(near));
            }
            near => cells[near.map_or(0, |near| near + 1)] = cells[read],
        }
    }
    made
}

fn copy_to_wall(cells: &mut [u8]) -> u8 {
    let (mut write, mut made) = (0, 0);
    for read in 1..cells.len() {
        let (tile, there) = (cells[read], cells[write]);
        if tile > 0 && tile == there {
            cells[write] += 1;
            (made, write) = (made.max(tile + 1), write + 1);
        } else if tile > 0 {
            write += usize::from(there > 0);
            cells[write] = tile;
        }
    }
    made
}

fn close_gaps(cells: &mut [u8]) {
    let mut write = 0;
    for read in 0..cells.len() {
        if cells[read] != 0 {
            cells.swap(write, read);
            write += 1;
        }
    }
}

fn merge_neighbours(cells: &mut [u8], mut merges_left: usize) -> u8 {
    let mut made = 0;
    for far in 1..cells.len() {
        if merges_left > 0 && cells[far] != 0 && cells[far] == cells[far - 1] {
            made = made.max(merge(cells, far - 1, far));
            merges_left -= 1;
        }
    }
    made
}

fn merge_any(cells: &mut [u8]) -> u8 {
    let mut made = 0;
    for near in 0..cells.len() {
        let partner = (near + 1..cells.len()).find(|&far| cells[far] == cells[near]);
        if let Some(far) = partner.filter(|_| cells[near] != 0) {
            made = made.max(merge(cells, near, far));
        }
    }
    made
}

fn merge(cells: &mut [u8], near: usize, far: usize) -> u8 {
    cells[far] = 0;
    cells[near] += 1;
    cells[near]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_flaw_every_line_slides_as_the_plain_slide_does() {
        for code in 0..4u32.pow(5) {
            let grid = Grid::from_fn(5, |row, col| {
                ((code >> (2 * ((row + 2 * col) % 5))) & 3) as u8
            });
            for direction in Direction::ALL {
                assert_eq!(
                    slide(&grid, direction, None).0.board(),
                    grid.board().slide(direction).board
                );
            }
        }
    }
}
