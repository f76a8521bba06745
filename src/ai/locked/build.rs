//! The two passes that solve an endgame: up through the layers to list the boards, and down to value them.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Endgame;
use super::formation::Outcome;
use super::layer::{CERTAIN, Layer};
use super::numbering::{LayerNumbering, Numbering};
use crate::ai::packed::Packed;
use crate::ai::tables::file::{write_checked, write_head};
use crate::ai::tables::work::Work;
use crate::board::Tile;
use crate::memory::try_vec;

/// A whole table begins with every board whose free tiles sum to at most twice this.
const LAST_FULL_LAYER: usize = 8;

/// A bit for each board of a layer, set if play can reach it.
struct Marks(Vec<AtomicU64>);

impl Marks {
    fn new(boards: usize) -> io::Result<Self> {
        let mut words = try_vec(boards.div_ceil(64)).ok_or(io::ErrorKind::OutOfMemory)?;
        words.resize_with(boards.div_ceil(64), AtomicU64::default);
        Ok(Self(words))
    }

    #[inline]
    fn set(&self, number: usize) {
        let (word, bit) = (&self.0[number / 64], 1 << (number % 64));
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }

    fn into_words(self) -> Vec<u64> {
        self.0.into_iter().map(AtomicU64::into_inner).collect()
    }
}

fn set_bits(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests
            .take_while(|&rest| rest != 0)
            .map(move |rest| 64 * index + rest.trailing_zeros() as usize)
    })
}

impl Endgame {
    pub(in crate::ai) fn write(self, mut work: Work, mut out: impl Write) -> io::Result<()> {
        let numbering = Numbering::new(self.formation, self.last_sum);
        let mut listed = self.reachable(&numbering, &mut work)?;
        let count = |words: &Vec<u64>| words.iter().map(|word| word.count_ones() as usize).sum();
        let counts: Vec<usize> = listed.iter().map(count).collect();
        let is_written = |index| {
            counts[index] > 0
                && (self.is_whole() || !self.is_large() || index == self.first_layer())
        };
        let length = |index: usize| {
            usize::from(is_written(index)) * (4 * listed[index].len() + counts[index])
        };
        let lengths: Vec<_> = (0..listed.len()).map(length).collect();
        write_head(&mut out, &self.first_line(), &lengths)?;

        let (total, mut done) = (counts.iter().sum::<usize>().max(1), 0);
        // The layers after a new 2 and after a new 4.
        let mut above = [None, None];
        while let Some(words) = listed.pop() {
            let mut layer = None;
            if counts[listed.len()] > 0 {
                let numbering = numbering.layer(listed.len());
                let boards = numbering.boards(set_bits(&words));
                let chances =
                    |boards: &[Packed]| boards.iter().map(|&it| self.chance(it, &above)).collect();
                layer = Some(Layer::new(
                    numbering,
                    words,
                    work.in_shares(&boards, chances),
                ));
                done += boards.len();
            }
            let written = layer.as_ref().filter(|_| is_written(listed.len()));
            write_checked(&mut out, &written.map_or(Vec::new(), Layer::to_bytes))?;
            above = [layer, above[0].take()];
            work.progress(0.5 + 0.5 * done as f64 / total as f64)?;
        }
        out.flush()
    }

    /// A bit for each board of each layer, set if play can reach it.
    fn reachable(self, numbering: &Numbering, work: &mut Work) -> io::Result<Vec<Vec<u64>>> {
        let (first, last) = (self.first_layer(), self.last_sum as usize / 2);
        let open = |index| -> io::Result<_> {
            let layer = (index <= last).then(|| numbering.layer(index));
            layer
                .map(|layer| Ok((Marks::new(layer.len())?, layer)))
                .transpose()
        };
        let mut listed = vec![Vec::new(); first];
        let mut above: [Option<(Marks, LayerNumbering)>; 2] = [open(first)?, open(first + 1)?];
        while let Some((marks, layer)) = above[0].take() {
            let index = listed.len();
            above = [above[1].take(), open(index + 2)?];
            match self.from {
                Some(board) if index == first => {
                    mark(self.formation.outcomes(board).0, &marks, &layer)
                }
                None if index <= LAST_FULL_LAYER => (0..layer.len()).for_each(|it| marks.set(it)),
                _ => {}
            }
            let words = marks.into_words();
            work.in_shares(&layer.boards(set_bits(&words)), |boards| {
                for (tile, _) in self.odds.new_tiles() {
                    let Some((marks, layer)) = &above[usize::from(tile.exponent()) - 1] else {
                        continue;
                    };
                    for board in boards.iter().flat_map(|board| board.with_new_tiles(tile)) {
                        let outcomes = self.formation.outcomes(board).0;
                        if !outcomes.contains(&Outcome::Merged) {
                            mark(outcomes, marks, layer);
                        }
                    }
                }
                Vec::<()>::new()
            });
            listed.push(words);
            work.progress(0.5 * (listed.len() - first) as f64 / (last + 1 - first) as f64)?;
        }
        Ok(listed)
    }

    /// The chance of a board after a move. Whole numbers add up alike in any order, so a mirror
    /// image gets exactly the same.
    #[inline]
    fn chance(self, board: Packed, above: &[Option<Layer>; 2]) -> u32 {
        let sum_after = |tile: Tile| {
            let layer = above[usize::from(tile.exponent()) - 1].as_ref();
            let best = |board| {
                let outcomes = self.formation.outcomes(board).0;
                if outcomes.contains(&Outcome::Merged) {
                    return CERTAIN;
                }
                let chance = |outcome| match outcome {
                    Outcome::Open(after) => layer.and_then(|it| it.chance(after)).unwrap_or(0),
                    _ => 0,
                };
                outcomes.map(chance).into_iter().fold(0, u32::max)
            };
            board
                .with_new_tiles(tile)
                .map(best)
                .map(u64::from)
                .sum::<u64>() as f64
        };
        let sum: f64 = self
            .odds
            .new_tiles()
            .map(|(tile, chance)| chance * sum_after(tile))
            .sum();
        (sum / f64::from(board.empty_bits().count_ones().max(1)) + 0.5) as u32
    }
}

#[inline]
fn mark(outcomes: [Outcome; 4], marks: &Marks, layer: &LayerNumbering) {
    for outcome in outcomes {
        if let Outcome::Open(after) = outcome {
            marks.set(layer.number(after));
        }
    }
}
