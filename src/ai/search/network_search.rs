//! A network with its searches, for one size of board and one set of odds.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::depth_search::DepthSearch;
use super::downgrade::KnownBoards;
use super::effort_search::{EffortSearch, Purpose};
use super::limit::{Limit, MAX_DEPTH, usual_effort};
use crate::ai::Until;
use crate::ai::book::Book;
use crate::ai::byte_board::ByteBoard;
use crate::ai::fast_board::FastBoard;
use crate::ai::hint::Basis;
use crate::ai::network::aim::Aim;
use crate::ai::network::evaluator::Evaluator;
use crate::ai::network::file::Kind;
use crate::ai::network::risk::{self, RiskNetwork};
use crate::ai::network::score::ScoreNetwork;
use crate::ai::network::sizes::Scale;
use crate::ai::network::weights::SparseWeights;
use crate::ai::network::{AnyWeights, Network};
use crate::ai::packed::{self, Packed};
use crate::ai::quick::QuickGame;
use crate::board::{Board, ByDirection, Direction, Size, Symmetry};
use crate::game::Odds;

/// One turn of search values about this many boards for each empty cell.
const BOARDS_PER_EMPTY_CELL: u32 = 24;
/// With more empty cells than this, a search gains little, and is made only for four times that effort.
const ROOMY: u32 = 11;
/// A search by depth on a large board goes no deeper than about this many boards allow.
const MOST_BOARDS_BY_DEPTH: u64 = 1_000_000;

/// The value of each move, where higher is better; `None` for an idle one.
pub type Values = ByDirection<Option<f32>>;

#[derive(Debug)]
pub struct NetworkSearch {
    /// It has no more rows than columns.
    size: Size,
    usual_effort: u32,
    known: KnownBoards,
    /// See [`Network::last_sum`].
    last_sum: Option<u32>,
    book: Option<Arc<Book>>,
    search: AnySearch,
}

#[derive(Debug)]
enum AnySearch {
    Score(Search<ScoreNetwork>),
    Standard(Search<RiskNetwork<Packed, SparseWeights>>),
    Other(Search<RiskNetwork<ByteBoard, SparseWeights>>),
}

#[derive(Debug)]
struct Search<N: Evaluator> {
    network: N,
    by_depth: DepthSearch<N::Board>,
    by_effort: EffortSearch<N>,
}

impl NetworkSearch {
    /// The network [plays](Network::plays) this size, which has no more rows than columns.
    pub fn new(
        Network {
            header,
            weights,
            last_sum,
            book,
        }: &Network,
        size: Size,
        odds: Odds,
    ) -> Self {
        let (largest_exponent, sum_limit) = match header.kind {
            // With the tiles that appear during a search, there must still be no 65536 to make.
            Kind::Score { largest_known } => (largest_known, Packed::SUM_LIMIT - 4 * MAX_DEPTH),
            // No game gets further than this.
            _ if header.sizes.scale() == Scale::Small => (packed::MAX_EXPONENT, 4 << size.area()),
            Kind::Risk { .. } => (packed::MAX_EXPONENT, risk::SUM_LIMIT),
        };
        let head = header.head_for(odds);
        let search = match weights {
            AnyWeights::Dense(weights) => {
                AnySearch::Score(Search::new(ScoreNetwork::new(header, weights), odds))
            }
            AnyWeights::Sparse(weights) if size == Size::STANDARD => AnySearch::Standard(
                Search::new(RiskNetwork::new(header, weights, size, head), odds),
            ),
            AnyWeights::Sparse(weights) => AnySearch::Other(Search::new(
                RiskNetwork::new(header, weights, size, head),
                odds,
            )),
        };
        Self {
            size,
            usual_effort: usual_effort(size, odds),
            known: KnownBoards {
                largest_exponent,
                sum_limit,
            },
            last_sum: *last_sum,
            book: book.clone().filter(|book| book.odds() == odds),
            search,
        }
    }

    /// Whether it is for this size, either way up.
    pub fn plays(&self, size: Size) -> bool {
        self.size == size.lying()
    }

    /// `None` for a network of the score, whose values are points. Those of the other kind are minus
    /// its risks.
    pub fn aim(&self) -> Option<&Aim> {
        match &self.search {
            AnySearch::Score(_) => None,
            AnySearch::Standard(search) => Some(&search.network.aim),
            AnySearch::Other(search) => Some(&search.network.aim),
        }
    }

    pub fn basis(&self) -> Basis {
        if self.is_large() {
            Basis::Room
        } else {
            Basis::Network
        }
    }

    fn is_large(&self) -> bool {
        Scale::of(self.size) == Some(Scale::Large)
    }

    /// Drops what earlier moves of a game have left.
    pub fn forget(&mut self) {
        match &mut self.search {
            AnySearch::Score(search) => search.by_effort.forget(),
            AnySearch::Standard(search) => search.by_effort.forget(),
            AnySearch::Other(search) => search.by_effort.forget(),
        }
    }

    /// `None` for a board whose tiles are too large for the network. A move from the book is put just
    /// ahead of the others, and for a game's move it is the only one with a value.
    pub fn values(
        &mut self,
        board: &Board,
        limit: Limit,
        purpose: Purpose,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Values>> {
        if board.size() != self.size {
            let swap = Symmetry::TRANSPOSE;
            let values = self.values(&swap.board(board), limit, purpose, keep_going)?;
            return Continue(values.map(|it| ByDirection::from_fn(|way| it[swap.direction(way)])));
        }
        let mut exponents = board.exponents();
        let fits = if Scale::of(self.size) == Some(Scale::Small) {
            // Smaller tiles would score less, so none is downgraded.
            self.known.fits(&exponents)
        } else {
            self.known.downgrade(&mut exponents)
        };
        // A large board has room for tiles that the network sees only as very large.
        if !fits && !self.is_large() {
            return Continue(None);
        }
        let extent = match limit {
            Limit::Depth(depth) => Extent::Depth(self.within_reach(board, depth)),
            // A book saves a game its costliest searches, which leaves more time for the others.
            Limit::Usual if purpose == Purpose::Move && self.book.is_some() => {
                self.by_effort(board, 2 * self.usual_effort, purpose)
            }
            Limit::Usual => self.by_effort(board, self.usual_effort, purpose),
            Limit::Effort(effort) => self.by_effort(board, effort, purpose),
        };
        let by_book = self
            .book_move(&exponents)
            .filter(|_| matches!(extent, Extent::Effort(..)));
        if let Some(way) = by_book
            && purpose == Purpose::Move
        {
            return Continue(Some(ByDirection::from_fn(|it| (it == way).then_some(0.0))));
        }
        let found = match &mut self.search {
            AnySearch::Score(search) => search.values(self.size, &exponents, extent, keep_going),
            AnySearch::Standard(search) => search.values(self.size, &exponents, extent, keep_going),
            AnySearch::Other(search) => search.values(self.size, &exponents, extent, keep_going),
        }?;
        let known = found.filter(|&(_, sum)| self.last_sum.is_none_or(|last| sum <= last));
        Continue(known.map(|(mut values, _)| {
            if let Some(way) = by_book {
                values[way] = values
                    .0
                    .into_iter()
                    .flatten()
                    .reduce(f32::max)
                    .map(f32::next_up);
            }
            values
        }))
    }

    pub fn is_in_book(&self, board: &Board) -> bool {
        let mut exponents = board.exponents();
        self.known.downgrade(&mut exponents) && self.book_move(&exponents).is_some()
    }

    fn book_move(&self, exponents: &[u8]) -> Option<Direction> {
        let (book, board) = (
            self.book.as_ref()?,
            Packed::from_exponents(self.size, exponents)?,
        );
        book.find(board).filter(|&way| board.legal()[way])
    }

    /// On a large board, each turn of search costs many times the last, so a depth may be out of reach.
    fn within_reach(&self, board: &Board, depth: u32) -> u32 {
        if !self.is_large() {
            return depth;
        }
        // Merges soon open a crowded board up, and about half of a turn's boards were met before.
        let room = board.empty_cells().count().max(self.size.area() / 4) as u64;
        depth.min(1 + MOST_BOARDS_BY_DEPTH.ilog(3 * room))
    }

    /// On a large board, even one turn of search can cost many times the effort. Then there is none.
    fn by_effort(&self, board: &Board, effort: u32, purpose: Purpose) -> Extent {
        let is_worth_it = || {
            let room = board.empty_cells().count() as u32;
            effort >= BOARDS_PER_EMPTY_CELL * room * if room > ROOMY { 4 } else { 1 }
        };
        if self.is_large() && !is_worth_it() {
            return Extent::Effort(0, purpose);
        }
        Extent::Effort(effort, purpose)
    }

    /// On 4×4, plays the moves that a search of depth 1 would, without the cost of setting one up for
    /// each. It stops early at a board that is not packed, or is too large for the network.
    pub fn play_without_search(&self, game: &mut QuickGame, until: Until) -> Vec<Direction> {
        match &self.search {
            _ if self.last_sum.is_some() => Vec::new(),
            AnySearch::Score(search) => self.play_by(&search.network, game, until),
            AnySearch::Standard(search) => self.play_by(&search.network, game, until),
            AnySearch::Other(_) => Vec::new(),
        }
    }

    fn play_by(
        &self,
        network: &impl Evaluator<Board = Packed>,
        game: &mut QuickGame,
        until: Until,
    ) -> Vec<Direction> {
        let downgraded = |board: Packed| {
            let mut exponents = board.exponents();
            let fits = self.known.downgrade(&mut exponents);
            Packed::from_exponents(self.size, &exponents).filter(|_| fits)
        };
        let (mut moves, mut scratch) = (Vec::new(), ByDirection::default());
        let mut tile_sum = game.board().packed().map_or(0, Packed::tile_sum);
        while !until.is_met(moves.len(), || game.board().to_board().max_tile())
            && let Some(board) = game.board().packed()
        {
            let (seen, seen_sum) = if tile_sum < self.known.least_downgraded_sum() {
                (board, tile_sum)
            } else if let Some(seen) = downgraded(board) {
                (seen, seen.tile_sum())
            } else {
                break;
            };
            let Some((direction, mut after)) = network.best_move(seen, seen_sum, &mut scratch)
            else {
                break;
            };
            if seen != board {
                after = board.slide(direction);
            }
            tile_sum += game.finish_packed_turn(after).value() as u32;
            moves.push(direction);
        }
        moves
    }
}

/// Which search to run, and how far.
#[derive(Clone, Copy)]
enum Extent {
    Depth(u32),
    Effort(u32, Purpose),
}

impl<N: Evaluator> Search<N> {
    fn new(network: N, odds: Odds) -> Self {
        Self {
            network,
            by_depth: DepthSearch::new(odds),
            by_effort: EffortSearch::new(odds),
        }
    }

    /// The values, and the largest sum of the tiles on a board that the search looked at.
    fn values(
        &mut self,
        size: Size,
        exponents: &[u8],
        extent: Extent,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<(Values, u32)>> {
        let (network, Some(board)) = (&self.network, N::Board::from_exponents(size, exponents))
        else {
            return Continue(None);
        };
        Continue(Some(match extent {
            Extent::Depth(depth) => {
                let values = self.by_depth.values(network, board, depth, keep_going)?;
                (values, board.tile_sum() + 4 * depth)
            }
            Extent::Effort(effort, purpose) => {
                let search = &mut self.by_effort;
                let values = search.values(network, board, effort, purpose, keep_going)?;
                (values, search.largest_sum)
            }
        }))
    }
}
