//! The two passes that make a table: up through the layers to list the boards, and down to value them.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::io::{self, Write};

use rustc_hash::FxBuildHasher;

use super::file;
use super::size::{TableSize, Value};
use crate::ai::packed::Packed;
use crate::ai::tables::{file::write_head, work::Work};
use crate::board::Tile;
use crate::game::Odds;

pub(super) struct Builder<'a> {
    pub size: TableSize,
    pub odds: Odds,
    pub work: Work<'a>,
}

impl Builder<'_> {
    pub(super) fn write(mut self, mut out: impl Write) -> io::Result<()> {
        let mut layers = self.reachable()?;
        let lengths: Vec<_> = layers.iter().map(Vec::len).collect();
        write_head(&mut out, &file::first_line(self.size, self.odds), &lengths)?;
        let (size, new_tiles) = (self.size, self.odds.new_tiles().collect::<Vec<_>>());
        // The layers after a new 2 and after a new 4.
        let mut above: [HashMap<u32, Value, FxBuildHasher>; 2] = Default::default();
        while let Some(keys) = layers.pop() {
            let tile_sum = 2 * layers.len() as u32;
            let known = |board, tile: Tile| {
                Ok::<_, Infallible>(above[usize::from(tile.exponent()) - 1][&size.key(board)])
            };
            let value = |key| {
                let Ok(value) = Value::of(size, size.board(key, tile_sum), &new_tiles, known);
                value
            };
            let values = self
                .work
                .in_shares(&keys, |keys| keys.iter().copied().map(value).collect());
            file::write_layer(&mut out, &keys, &values)?;
            above.swap(0, 1);
            above[0].clear();
            above[0].extend(keys.into_iter().zip(values));
            self.work
                .progress(1.0 - layers.len() as f64 / lengths.len() as f64 / 2.0)?;
        }
        out.flush()
    }

    /// The sorted keys of each layer. Layer `i` has the sum `2 * i`.
    fn reachable(&mut self) -> io::Result<Vec<Vec<u32>>> {
        let size = self.size;
        // A game opens as if by two new tiles on an empty board, with no move between them.
        let lone = |tile| {
            let boards = size.with_new_tile(Packed(0), tile);
            boards
                .map(|board| size.key(size.canonical(board)))
                .collect()
        };
        let mut layers = vec![Vec::new(), lone(Tile::TWO), lone(Tile::FOUR)];
        for index in 2.. {
            let mut keys = layers.drain(index..).next().unwrap_or_default();
            for tile in [Tile::TWO, Tile::FOUR] {
                let below = index - usize::from(tile.exponent());
                keys.extend(self.work.in_shares(&layers[below], |keys| {
                    let mut found =
                        HashSet::with_capacity_and_hasher(2 * keys.len(), FxBuildHasher);
                    for &key in keys {
                        for board in size.with_new_tile(size.board(key, 2 * below as u32), tile) {
                            found.extend(size.moves(board).map(|after| size.key(after.board)));
                        }
                    }
                    found.into_iter().collect()
                }));
            }
            if keys.is_empty() && layers[index - 1].is_empty() {
                break;
            }
            layers.push(keys);
            for keys in &mut layers[index - 1..] {
                keys.sort_unstable();
                keys.dedup();
                keys.shrink_to_fit();
            }
            // The tiles sum to less than twice the largest goal, which bounds the number of layers.
            self.work
                .progress(index as f64 / f64::from(1 << size.goals()[1]) / 2.0)?;
        }
        Ok(layers)
    }
}
