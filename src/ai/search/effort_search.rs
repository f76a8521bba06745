//! Expectimax that spends its work where it matters.
//!
//! A search by depth gives a hopeless move and a rare new tile as much work as the likely line of
//! play. This search looks deeper only below the boards that play is likely to reach. It keeps each
//! board once, in a [`Graph`], and improves their values in passes:
//!
//! ```text
//! least_reach = 1/2
//! until the effort is spent:
//!     give the board after each first move a reach of 1
//!     going down, for each board whose reach is at least least_reach:
//!         add the boards one turn later to the graph, with the network's values
//!         share its reach among the new tiles by their chances,
//!             and then among the moves that are close to the best
//!     going up, for each of those boards:
//!         its value = the mean, over the new tiles, of the best value of a move
//!     lower least_reach
//! ```
//!
//! Every turn raises the sum of the tiles. So going down in the order of that sum, a board has all
//! of its reach before it hands any on.

use std::mem::take;
use std::ops::ControlFlow::{self, Continue};

use super::graph::{Graph, LOST, greatest};
use crate::ai::fast_board::FastBoard;
use crate::ai::network::evaluator::Evaluator;
use crate::board::{ByDirection, Tile};
use crate::game::Odds;

/// How likely a board must be for the first pass to expand it, and the factor for each later one.
const FIRST_REACH: f32 = 0.5;
const REACH_FACTOR: f32 = 0.35;
/// Each pass walks the whole graph again, which pays only if the pass can add many boards. So the
/// search ends when the least reach, times the effort, falls below this.
const LEAST_YIELD: f32 = 3.0;
/// In a game, a safer board gets less of the effort, but never less than this share.
const LEAST_SHARE: f32 = 0.04;
/// In a game, a first move is dropped once it is this many margins behind the best. That distance
/// shrinks by the factor after each pass.
const FIRST_MOVE_MARGINS: f32 = 4.5;
const MARGIN_FACTOR: f32 = 0.85;
/// A game's graph is emptied at this size, or at four times the effort if that is more.
const MOST_VERTICES: usize = 30_000;

/// What a search is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The value of every move, from this board alone.
    Hint,
    /// The next move of a game. The search keeps the graph of the move before, spends less where
    /// little is at risk, and ends once one move stands out.
    Move,
}

#[derive(Debug)]
pub(in crate::ai) struct EffortSearch<N: Evaluator> {
    new_tiles: Vec<(Tile, f32)>,
    /// A move that is this far behind the best, in [doubts](Evaluator::doubt), is not followed.
    margin: f32,
    graph: Graph<N>,
    /// The vertices that a pass has reached. In layer `i`, the sum of the tiles has grown by `2 * i`.
    layers: Vec<Vec<u32>>,
    /// The vertices that have handed on their reach in this pass, in order.
    passed: Vec<u32>,
    /// The largest sum of the tiles on a board of the graph.
    pub largest_sum: u32,
}

impl<N: Evaluator> EffortSearch<N> {
    pub(in crate::ai) fn new(odds: Odds) -> Self {
        Self {
            new_tiles: odds
                .new_tiles()
                .map(|(tile, chance)| (tile, chance as f32))
                .collect(),
            // With more 4s, the network is less sure.
            margin: 0.06 + 0.4 * odds.chance_of_four() as f32,
            graph: Graph::new(),
            layers: vec![Vec::new(); 2],
            passed: Vec::new(),
            largest_sum: 0,
        }
    }

    pub(in crate::ai) fn forget(&mut self) {
        self.graph.clear();
        self.layers.iter_mut().for_each(Vec::clear);
        self.passed.clear();
        self.largest_sum = 0;
    }

    /// The value of each move; `None` for an idle one.
    pub(in crate::ai) fn values(
        &mut self,
        network: &N,
        board: N::Board,
        effort: u32,
        purpose: Purpose,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        if purpose == Purpose::Hint
            || self.graph.vertices.len() > MOST_VERTICES.max(4 * effort as usize)
        {
            self.forget();
        }
        let (known, tile_sum) = (self.graph.vertices.len(), board.tile_sum());
        self.largest_sum = self.largest_sum.max(tile_sum);
        let first_moves = self.graph.choice(network, board, tile_sum);
        let (mut least_reach, mut margin) = (FIRST_REACH, FIRST_MOVE_MARGINS * self.margin);
        loop {
            let values = self.graph.values(&first_moves);
            let best = greatest(values);
            let is_open = |way| {
                purpose == Purpose::Hint || best - values[way] <= margin * network.doubt(best)
            };
            let open = ByDirection::from_fn(|way| {
                if is_open(way) {
                    first_moves.vertices[way]
                } else {
                    LOST
                }
            });
            let rivals = open.0.iter().filter(|&&vertex| vertex != LOST).count();
            let allowed = match purpose {
                Purpose::Hint => effort as f32,
                Purpose::Move => effort as f32 * network.stake(best).max(LEAST_SHARE),
            };
            let is_spent = (self.graph.vertices.len() - known) as f32 >= allowed
                || least_reach * allowed < LEAST_YIELD;
            if is_spent || rivals <= usize::from(purpose == Purpose::Move) {
                break;
            }
            if self
                .descend(network, open, tile_sum, least_reach, keep_going)
                .is_break()
            {
                self.forget();
                return ControlFlow::Break(());
            }
            self.ascend(network.discount());
            (least_reach, margin) = (least_reach * REACH_FACTOR, margin * MARGIN_FACTOR);
        }
        let values = self.graph.values(&first_moves);
        Continue(ByDirection::from_fn(|way| {
            (first_moves.vertices[way] != LOST).then_some(values[way])
        }))
    }

    fn descend(
        &mut self,
        network: &N,
        first_moves: ByDirection<u32>,
        tile_sum: u32,
        least_reach: f32,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for vertex in first_moves.0.into_iter().filter(|&vertex| vertex != LOST) {
            reach(&mut self.graph, &mut self.layers[0], vertex, 1.0);
        }
        let mut depth = 0;
        while !(self.layers[depth].is_empty() && self.layers[depth + 1].is_empty()) {
            keep_going()?;
            self.layers
                .resize_with(self.layers.len().max(depth + 3), Vec::new);
            let mut layer = take(&mut self.layers[depth]);
            for vertex in layer.drain(..) {
                let own_reach = take(&mut self.graph.vertices[vertex as usize].reach);
                if own_reach >= least_reach {
                    let own_sum = tile_sum + 2 * depth as u32;
                    self.graph.expand(network, vertex, own_sum, &self.new_tiles);
                    self.largest_sum = self.largest_sum.max(own_sum + 4);
                    self.hand_on(network, vertex, own_reach, depth);
                    self.passed.push(vertex);
                }
            }
            self.layers[depth] = layer;
            depth += 1;
        }
        Continue(())
    }

    /// Shares a vertex's reach among its new tiles by their chances, and then among the moves by
    /// how close they are to the best.
    fn hand_on(&mut self, network: &N, vertex: u32, own_reach: f32, depth: usize) {
        let graph = &mut self.graph;
        for (nth, &(tile, chance)) in self.new_tiles.iter().enumerate() {
            let (choices, layer) = (
                graph.choices_of(vertex, nth),
                &mut self.layers[depth + usize::from(tile.exponent())],
            );
            let share = own_reach * chance / choices.len() as f32;
            for choice in choices {
                let choice = graph.choices[choice];
                let values = graph.values(&choice);
                let best = greatest(values);
                let scale = 1.0 / (self.margin * network.doubt(best).max(0.0) + f32::MIN_POSITIVE);
                let closeness = values.map(|value| (1.0 - (best - value) * scale).max(0.0));
                let share = share / closeness.0.iter().sum::<f32>();
                for (next, closeness) in choice.vertices.0.into_iter().zip(closeness.0) {
                    if closeness > 0.0 && next != LOST {
                        reach(graph, layer, next, share * closeness);
                    }
                }
            }
        }
    }

    fn ascend(&mut self, discount: f32) {
        let graph = &mut self.graph;
        for vertex in self.passed.drain(..).rev() {
            let mut value = 0.0;
            for (nth, (_, chance)) in self.new_tiles.iter().enumerate() {
                let choices = &graph.choices[graph.choices_of(vertex, nth)];
                let sum: f32 = choices
                    .iter()
                    .map(|choice| greatest(graph.values(choice)))
                    .sum();
                value += chance * sum / choices.len() as f32;
            }
            graph.vertices[vertex as usize].value = (discount * value).max(N::LEAST_ALIVE);
        }
    }
}

#[inline]
fn reach(graph: &mut Graph<impl Evaluator>, layer: &mut Vec<u32>, index: u32, share: f32) {
    let vertex = &mut graph.vertices[index as usize];
    if vertex.reach == 0.0 {
        layer.push(index);
    }
    vertex.reach += share;
}
