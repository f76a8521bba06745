//! The boards that a search has met, each once, with the moves between them.

use std::num::NonZeroU32;
use std::ops::Range;

use crate::ai::network::evaluator::Evaluator;
use crate::ai::network::risk::RiskView;
use crate::ai::network::tuples::Features;
use crate::ai::network::weights::SparseWeights;
use crate::ai::packed::Packed;
use crate::board::{ByDirection, Tile};

/// The vertex that stands for an idle move. Its risk is 1, so it counts only where every move is idle.
pub(super) const LOST: u32 = 0;
/// The weights of this many boards are asked for before any is waited for.
const BATCH: usize = 8;

pub(super) type View<'a> = RiskView<'a, SparseWeights>;

/// The boards that the four moves lead to.
pub(super) type Choice = ByDirection<u32>;

/// A board after a move.
#[derive(Debug, Clone, Copy)]
pub(super) struct Vertex {
    pub board: Packed,
    /// At first the network's estimate. Once the vertex is expanded, it comes from the boards below.
    pub risk: f32,
    /// How likely play is to come here. It is 0 between passes.
    pub reach: f32,
    /// Where its choices start, one for each new tile on each empty cell.
    first_choice: Option<NonZeroU32>,
}

#[derive(Debug)]
pub(super) struct Graph {
    pub vertices: Vec<Vertex>,
    pub choices: Vec<Choice>,
    /// An open hash table of vertices, at most half full.
    table: Vec<u32>,
    features: Box<[Features; BATCH]>,
}

impl Graph {
    pub(super) fn new() -> Self {
        let mut graph = Self {
            vertices: Vec::new(),
            choices: Vec::new(),
            table: vec![LOST; 1 << 12],
            features: Box::default(),
        };
        graph.clear();
        graph
    }

    pub(super) fn clear(&mut self) {
        self.table.fill(LOST);
        self.vertices.clear();
        self.choices.clear();
        self.add(Packed(0));
        self.choices.push(Choice::default());
    }

    pub(super) fn risk(&self, vertex: u32) -> f32 {
        self.vertices[vertex as usize].risk
    }

    pub(super) fn least_risk(&self, choice: Choice) -> f32 {
        let [a, b, c, d] = choice.0.map(|vertex| self.risk(vertex));
        let least = |a: f32, b: f32| if a < b { a } else { b };
        least(least(a, b), least(c, d))
    }

    /// The moves from a board whose tiles sum to `tile_sum`.
    pub(super) fn choice(&mut self, view: View, board: Packed, tile_sum: u32) -> Choice {
        let first_new = self.vertices.len();
        let choice = self.link(board);
        self.value_from(first_new, view, tile_sum);
        choice
    }

    /// Adds a choice for each of `tiles` on each empty cell of a vertex, unless it has them.
    pub(super) fn expand(&mut self, view: View, vertex: u32, tile_sum: u32, tiles: &[(Tile, f32)]) {
        let Vertex {
            board,
            first_choice,
            ..
        } = &mut self.vertices[vertex as usize];
        if first_choice.is_some() {
            return;
        }
        *first_choice = NonZeroU32::new(self.choices.len() as u32);
        let board = *board;
        for &(tile, _) in tiles {
            let first_new = self.vertices.len();
            for place in 0..board.empty_cells() {
                let choice = self.link(board.with_tile(place, tile));
                self.choices.push(choice);
            }
            self.value_from(first_new, view, tile_sum + tile.value() as u32);
        }
    }

    /// Where an expanded vertex has its choices after the `nth` kind of new tile.
    pub(super) fn choices_of(&self, vertex: u32, nth: usize) -> Range<usize> {
        let vertex = &self.vertices[vertex as usize];
        let (first, places) = (
            vertex.first_choice.map_or(0, NonZeroU32::get),
            vertex.board.empty_cells(),
        );
        let start = first as usize + nth * places;
        start..start + places
    }

    fn link(&mut self, board: Packed) -> Choice {
        board.slides().map(|after| {
            if after.board == board {
                LOST
            } else {
                self.find_or_add(after.board)
            }
        })
    }

    /// Asks the network for the risk of each vertex from `first` on.
    fn value_from(&mut self, first: usize, view: View, tile_sum: u32) {
        for batch in self.vertices[first..].chunks_mut(BATCH) {
            for (vertex, features) in batch.iter().zip(self.features.iter_mut()) {
                view.locate(vertex.board, features);
            }
            for (vertex, features) in batch.iter_mut().zip(self.features.iter()) {
                vertex.risk = view.risk(features, tile_sum);
            }
        }
    }

    fn find_or_add(&mut self, board: Packed) -> u32 {
        if 2 * self.vertices.len() > self.table.len() {
            self.grow();
        }
        let slot = self.slot(board);
        if self.table[slot] == LOST {
            self.table[slot] = self.add(board);
        }
        self.table[slot]
    }

    fn add(&mut self, board: Packed) -> u32 {
        self.vertices.push(Vertex {
            board,
            risk: 1.0,
            reach: 0.0,
            first_choice: None,
        });
        self.vertices.len() as u32 - 1
    }

    /// Where the board is in the table, or would go.
    #[inline]
    fn slot(&self, board: Packed) -> usize {
        let mask = self.table.len() - 1;
        let mut slot = (board.hash() >> 32) as usize & mask;
        while self.table[slot] != LOST && self.vertices[self.table[slot] as usize].board != board {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.table = vec![LOST; 2 * self.table.len()];
        for vertex in 1..self.vertices.len() {
            let slot = self.slot(self.vertices[vertex].board);
            self.table[slot] = vertex as u32;
        }
    }
}
