//! Which of a study's moves are worth a place in the book.

use std::io;
use std::ops::ControlFlow::Continue;

use super::judge::{BoardMap, least, stake};
use super::passes::Study;
use crate::ai::book::Book;
use crate::ai::fast_board::FastBoard;
use crate::ai::packed::Packed;
use crate::ai::search::{EffortSearch, Purpose};
use crate::ai::tables::work::Work;

/// The search that stands in for the engine's.
const EFFORT: u32 = 100;
/// The engine may well make a move that this search puts behind by this share of the stake.
const DOUBT: f32 = 0.03;
/// The engine slips less often than a study does.
const STRAY_SHARE: f32 = 0.3;
/// Even an entry that only confirms the search saves its time, which is worth this share of the stake.
const LEAST_WORTH: f32 = 2e-5;

impl Study<'_> {
    /// Up to `keep` entries, each with the risk that it is expected to save.
    pub fn entries(
        &mut self,
        room: usize,
        keep: usize,
        work: &Work,
    ) -> io::Result<Vec<(f32, u64)>> {
        let mut entries: Vec<(f32, u64)> = Vec::new();
        for layer in 0..self.layers.len() {
            let mut reaches = BoardMap::<f32>::default();
            for (tile, chance) in self.odds.new_tiles() {
                let below = layer.checked_sub(tile.exponent().into());
                for listed in below.iter().flat_map(|&below| &self.layers[below]) {
                    let reach = listed.reach.main + STRAY_SHARE * listed.reach.stray;
                    for board in listed.board.with_new_tiles(tile) {
                        *reaches.entry(board.0).or_default() +=
                            reach * chance as f32 / listed.board.empty_cells() as f32;
                    }
                }
            }
            let mut boards: Vec<(u64, f32)> = reaches.into_iter().collect();
            boards.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            boards.truncate(room);
            boards.sort_unstable_by_key(|it| it.0.swap_bytes());
            let judge = self.judge(layer)?;
            entries.extend(work.in_shares(&boards, |boards| {
                let (mut hearing, mut search) = (judge.hearing(), EffortSearch::new(self.odds));
                let entry = |&(board, reach): &(u64, f32)| {
                    let (board, moves) = (Packed(board), hearing.moves(Packed(board)));
                    let best = moves.map(|it| Some(-it?.1.sure)).best()?;
                    let entry = Book::entry(board, self.chapter.marking, best)?;
                    let risk = least(&moves).sure;
                    let gaps = moves.map(|it| it.map(|(_, risks)| risks.sure - risk));
                    if gaps.0.iter().flatten().count() < 2 {
                        return None;
                    }
                    let values = search
                        .values(self.network, board, EFFORT, Purpose::Move, &mut || {
                            Continue(())
                        })
                        .continue_value()?;
                    let top = values.0.into_iter().flatten().fold(-1.0, f32::max);
                    let (mut lost, mut all) = (0.0, 0.0);
                    for (value, gap) in values
                        .0
                        .into_iter()
                        .flatten()
                        .zip(gaps.0.into_iter().flatten())
                    {
                        let likeliness = libm::expf((value - top) / (DOUBT * stake(-top)));
                        lost += likeliness * gap;
                        all += likeliness;
                    }
                    Some((
                        self.chapter.weight(layer)
                            * reach
                            * (lost / all + LEAST_WORTH * stake(risk)),
                        entry,
                    ))
                };
                boards.iter().filter_map(entry).collect()
            }));
            if entries.len() > 2 * keep {
                entries.select_nth_unstable_by(keep, |a, b| b.0.total_cmp(&a.0));
                entries.truncate(keep);
            }
        }
        Ok(entries)
    }
}
