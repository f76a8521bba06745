//! The boards that a search has met, each once, with the moves between them.

use std::num::NonZeroU32;
use std::ops::Range;

use crate::ai::fast_board::FastBoard;
use crate::ai::network::evaluator::Evaluator;
use crate::ai::network::tuples::Features;
use crate::board::{ByDirection, Tile};

/// The vertex that stands for an idle move. It has the value of a lost game, so it counts only where
/// every move is idle.
pub(super) const LOST: u32 = 0;
/// The weights of this many boards are asked for before any is waited for.
const BATCH: usize = 8;

/// The four moves from a board.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Choice {
    pub vertices: ByDirection<u32>,
    rewards: ByDirection<f32>,
}

/// The greatest of four values, with no branch.
#[inline]
pub(super) fn greatest(ByDirection([a, b, c, d]): ByDirection<f32>) -> f32 {
    let greater = |a: f32, b: f32| if a > b { a } else { b };
    greater(greater(a, b), greater(c, d))
}

/// A board after a move.
#[derive(Debug, Clone, Copy)]
pub(super) struct Vertex {
    /// At first the network's estimate. Once the vertex is expanded, it comes from the boards below.
    pub value: f32,
    /// How likely play is to come here. It is 0 between passes.
    pub reach: f32,
    /// Where its choices start, one for each new tile on each empty cell.
    first_choice: Option<NonZeroU32>,
    /// Set with `first_choice`.
    empty_cells: u8,
}

#[derive(Debug)]
pub(super) struct Graph<N: Evaluator> {
    pub vertices: Vec<Vertex>,
    /// The board of each vertex. They lie apart, because a pass over the graph does not need them.
    boards: Vec<N::Board>,
    pub choices: Vec<Choice>,
    /// An open hash table of vertices, at most half full.
    table: Vec<u32>,
    features: [Features; BATCH],
}

impl<N: Evaluator> Graph<N> {
    pub(super) fn new() -> Self {
        let mut graph = Self {
            vertices: Vec::new(),
            boards: Vec::new(),
            choices: Vec::new(),
            table: vec![LOST; 1 << 12],
            features: Default::default(),
        };
        graph.clear();
        graph
    }

    pub(super) fn clear(&mut self) {
        self.table.fill(LOST);
        self.vertices.clear();
        self.boards.clear();
        self.choices.clear();
        self.add(N::Board::default());
        self.choices.push(Choice::default());
    }

    /// What each move gains, with the value of its board.
    #[inline]
    pub(super) fn values(&self, choice: &Choice) -> ByDirection<f32> {
        ByDirection::from_fn(|way| {
            choice.rewards[way] + self.vertices[choice.vertices[way] as usize].value
        })
    }

    /// The moves from a board whose tiles sum to `tile_sum`.
    pub(super) fn choice(&mut self, network: &N, board: N::Board, tile_sum: u32) -> Choice {
        let first_new = self.vertices.len();
        let choice = self.link(network, board);
        self.value_from(first_new, network, tile_sum);
        choice
    }

    /// Adds a choice for each of `tiles` on each empty cell of a vertex, unless it has them.
    pub(super) fn expand(
        &mut self,
        network: &N,
        vertex: u32,
        tile_sum: u32,
        tiles: &[(Tile, f32)],
    ) {
        let (board, vertex) = (
            &self.boards[vertex as usize],
            &mut self.vertices[vertex as usize],
        );
        if vertex.first_choice.is_some() {
            return;
        }
        vertex.first_choice = NonZeroU32::new(self.choices.len() as u32);
        vertex.empty_cells = board.empty_cells() as u8;
        let board = *board;
        for &(tile, _) in tiles {
            let first_new = self.vertices.len();
            for place in 0..board.empty_cells() {
                let choice = self.link(network, board.with_tile(place, tile));
                self.choices.push(choice);
            }
            self.value_from(first_new, network, tile_sum + tile.value() as u32);
        }
    }

    /// Where an expanded vertex has its choices after the `nth` kind of new tile.
    pub(super) fn choices_of(&self, vertex: u32, nth: usize) -> Range<usize> {
        let vertex = &self.vertices[vertex as usize];
        let (first, places) = (
            vertex.first_choice.map_or(0, NonZeroU32::get),
            usize::from(vertex.empty_cells),
        );
        let start = first as usize + nth * places;
        start..start + places
    }

    fn link(&mut self, network: &N, board: N::Board) -> Choice {
        let mut choice = Choice::default();
        for (direction, after) in board.slides().iter() {
            if after.board != board {
                choice.vertices[direction] = self.find_or_add(after.board);
                choice.rewards[direction] = network.reward(after);
            }
        }
        choice
    }

    /// Asks the network for the value of each vertex from `first` on.
    fn value_from(&mut self, first: usize, network: &N, tile_sum: u32) {
        let batches = self.vertices[first..].chunks_mut(BATCH);
        for (batch, boards) in batches.zip(self.boards[first..].chunks(BATCH)) {
            for (&board, features) in boards.iter().zip(&mut self.features) {
                network.locate(board, features);
            }
            for (vertex, features) in batch.iter_mut().zip(self.features.iter()) {
                vertex.value = network.value(features, tile_sum).max(N::LEAST_ALIVE);
            }
        }
    }

    fn find_or_add(&mut self, board: N::Board) -> u32 {
        if 2 * self.vertices.len() > self.table.len() {
            self.grow();
        }
        let slot = self.slot(board);
        if self.table[slot] == LOST {
            self.table[slot] = self.add(board);
        }
        self.table[slot]
    }

    fn add(&mut self, board: N::Board) -> u32 {
        self.boards.push(board);
        self.vertices.push(Vertex {
            empty_cells: 0,
            value: N::LOST,
            reach: 0.0,
            first_choice: None,
        });
        self.vertices.len() as u32 - 1
    }

    /// Where the board is in the table, or would go.
    #[inline]
    fn slot(&self, board: N::Board) -> usize {
        let mask = self.table.len() - 1;
        let mut slot = (board.hash() >> 32) as usize & mask;
        while self.table[slot] != LOST && self.boards[self.table[slot] as usize] != board {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.table = vec![LOST; 2 * self.table.len()];
        for vertex in 1..self.vertices.len() {
            let slot = self.slot(self.boards[vertex]);
            self.table[slot] = vertex as u32;
        }
    }
}
