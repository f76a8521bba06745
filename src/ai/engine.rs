//! The engine chooses how to judge a board, and puts what it finds in a user's terms.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::calibration::Calibration;
use super::danger::{CERTAIN_TILES, dangers};
use super::exact::ExactTable;
use super::hazards::Hazards;
use super::health::{Appraisal, ByMove, Future};
use super::hint::{Basis, Hint, HintError};
use super::locked::{Lock, LockedTables};
use super::mirrors::Canonical;
use super::network::aim::Aim;
use super::network::sizes::Scale;
use super::network::{BuiltIn, Network, NetworkError};
use super::quick::{QuickGame, Until};
use super::search::{self, HeuristicSearch, Limit, NetworkSearch, Purpose};
use super::shapes::Chain;
use super::tables::TablesInMemory;
use crate::board::{Board, ByDirection, Direction, Size, Tile};
use crate::game::{Odds, Rules, Setup, opening};

/// On a small board, perfect play often takes a narrow path that the network does not see. Against the
/// table of 3×3, it hardly ever underrates the best move by more than this share.
const SMALL_BOARD_ERROR: f64 = 0.08;

/// No game on 4×4 makes a larger one, so there is no chance to give for it.
const LARGEST_TILE: u64 = 131_072;

/// Supplies the built-in networks. Usually this is [`BuiltIn::embedded`].
pub type NetworkSource = fn(BuiltIn) -> Result<Arc<Network>, NetworkError>;

/// Finds good moves: exactly on the smallest boards, with a network where both sides are 3 to 8, and
/// elsewhere by a rule of thumb.
///
/// A hint depends on the board and on how the engine was set up, which includes the tables that it is
/// given. It never depends on earlier calls, on time or on the machine.
#[derive(Debug)]
pub struct Engine {
    odds: Odds,
    limit: Limit,
    calibration: Calibration,
    pub(super) goal: Option<Tile>,
    table: Option<Arc<ExactTable>>,
    /// The table of the latest board of up to six cells.
    instant_table: Option<ExactTable>,
    pub(super) locked: LockedTables,
    own_network: Option<Arc<Network>>,
    pub(crate) built_in: NetworkSource,
    /// That of the latest size.
    network_search: Option<NetworkSearch>,
    heuristic_search: HeuristicSearch,
}

impl Engine {
    /// The deepest search.
    pub const MAX_DEPTH: u32 = search::MAX_DEPTH;
    /// The greatest effort.
    pub const MAX_EFFORT: u32 = search::MAX_EFFORT;

    /// An engine for games with these odds. A built-in network loads at the first hint that needs it.
    pub fn new(odds: Odds) -> Self {
        Self::with_source(odds, BuiltIn::embedded)
    }

    pub(crate) fn with_source(odds: Odds, built_in: NetworkSource) -> Self {
        Self {
            odds,
            limit: Limit::Usual,
            calibration: Calibration::at(odds),
            goal: None,
            table: None,
            instant_table: None,
            locked: LockedTables::new(Arc::new(TablesInMemory)),
            own_network: None,
            built_in,
            network_search: None,
            heuristic_search: HeuristicSearch::new(odds),
        }
    }

    /// Looks this many of the player's moves ahead, from 1 (no search) to [`Engine::MAX_DEPTH`],
    /// in place of any effort.
    #[must_use]
    pub fn with_depth(mut self, depth: u32) -> Self {
        self.limit = Limit::Depth(depth.clamp(1, Self::MAX_DEPTH));
        self
    }

    /// Stops going deeper once it has valued this many boards, from 1 to [`Engine::MAX_EFFORT`], in
    /// place of any depth.
    #[must_use]
    pub fn with_effort(mut self, boards: u32) -> Self {
        self.limit = Limit::Effort(boards.clamp(1, Self::MAX_EFFORT));
        self
    }

    /// Gives the chances for this tile. Without it the goal is twice the largest tile, but at least
    /// 2048, or on a smaller board what it often can make: 512 on 3×3. The goal does not change the moves.
    #[must_use]
    pub fn with_goal(mut self, goal: Tile) -> Self {
        self.goal = Some(goal);
        self
    }

    /// Plays boards of the table's size perfectly, if it has the engine's odds, and neither a depth
    /// nor a network for that size is set.
    /// Boards of up to six cells need none.
    #[must_use]
    pub fn with_table(mut self, table: Arc<ExactTable>) -> Self {
        self.table = Some(table);
        self
    }

    /// Uses this network in place of the built-in one, on the sizes that it [plays](Network::plays).
    #[must_use]
    pub fn with_network(mut self, network: Arc<Network>) -> Self {
        (self.own_network, self.network_search) = (Some(network), None);
        self
    }

    /// The value of each move.
    ///
    /// Where memory is too short for a built-in network, or a table is damaged, this falls back on
    /// the heuristic, and [`Hint::basis`] says so.
    /// [`Engine::try_hint`] gives an error instead, and can be stopped.
    pub fn hint(&mut self, board: &Board) -> Hint {
        self.try_hint(board, || Continue(())).unwrap_or_else(|_| {
            let to_the_end = &mut || Continue::<Infallible>(());
            let Continue(appraisal) = self
                .heuristic_search
                .appraise(board, self.limit, to_the_end);
            self.in_users_terms(appraisal, board, 1.0)
        })
    }

    /// The value of each move, by the method that suits the board or not at all. `keep_going` is
    /// asked thousands of times a second, and stops the search by breaking.
    ///
    /// ```
    /// use std::ops::ControlFlow::Break;
    /// use tilt2048::ai::{Engine, HintError};
    /// use tilt2048::{Game, Setup};
    ///
    /// let game = Game::new(Setup::default(), 7)?;
    /// let mut engine = Engine::new(game.setup().odds).with_depth(6);
    /// let hint = engine.try_hint(game.board(), || Break(()));
    /// assert!(matches!(hint, Err(HintError::Stopped)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn try_hint(
        &mut self,
        board: &Board,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Hint, HintError> {
        let appraisal = self.appraise(board, self.limit, &mut keep_going)?;
        let whole_game = self.whole_game(&appraisal, board.size())?;
        Ok(self.in_users_terms(appraisal, board, whole_game))
    }

    /// The exact chance after each move that the tile of a lock merges, with perfect play. Of several
    /// locks, each move gets the best. They must be of one tile, and of this board or an earlier one
    /// whose locked tiles have not moved. Ten free cells need a table on disk, so for those use
    /// [`Engines::locked_hint`](super::Engines::locked_hint).
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use tilt2048::ai::{Engine, Lock};
    /// use tilt2048::{Board, Direction, Rules, Tile};
    ///
    /// let rows = [[8192, 4096, 512, 0], [2048, 1024, 256, 0], [128, 64, 4, 2], [2, 2, 2, 2]];
    /// let board = Board::from_rows(&rows)?;
    /// let locks = Lock::all(&board, Tile::new(64)?)?;
    /// let mut engine = Engine::new(Rules::Classic.odds());
    /// let hint = engine.locked_hint(&board, &locks, || Continue(()))?;
    /// assert_eq!(hint.chance(Direction::Right), Some(0.0));
    /// assert!(hint.chance(Direction::Up) > Some(0.9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn locked_hint(
        &mut self,
        board: &Board,
        locks: &[Lock],
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Hint, HintError> {
        let chances = self
            .locked
            .best_chances(locks, self.odds, board, &mut keep_going)?;
        Ok(Hint::of_locked(board, locks, self.odds, chances))
    }

    /// Plays a game on until it is over, or `until` is met. Returns the moves, and the
    /// weakest basis that any of them had. The game should have the engine's odds.
    ///
    /// This is faster than following hints, because a search by effort builds on the one before, and
    /// spends less where little is at risk. At a set depth, the moves are those of the hints.
    /// `keep_going` stops the game by breaking.
    pub fn autoplay(
        &mut self,
        game: &mut QuickGame,
        until: impl Into<Until>,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<(Vec<Direction>, Basis), HintError> {
        let until = until.into();
        if let Some(search) = &mut self.network_search {
            search.forget();
        }
        let (mut moves, mut weakest) = (Vec::new(), Basis::Exact);
        if self.limit == Limit::Depth(1)
            && game.board().packed().is_some()
            && let Some(search) = self.network_search(Size::STANDARD)?
        {
            moves = search.play_without_search(game, until);
            weakest = Basis::Network;
        }
        while !until.is_met(moves.len(), || game.board().to_board().max_tile()) {
            let (best, basis) =
                self.next_move(&game.board().to_board(), self.limit, &mut keep_going)?;
            weakest = weakest.max(basis);
            let Some(direction) = best else { break };
            game.play(direction);
            moves.push(direction);
            unless_stopped(keep_going())?;
        }
        Ok((moves, weakest))
    }

    /// Judges every tile that can come after a move. `hint` is for the board before the move.
    pub(crate) fn futures(
        &mut self,
        hint: &Hint,
        after: &Board,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Vec<Future>, HintError> {
        let tiles: Vec<_> = after.spawns(self.odds).collect();
        let limit = self.limit.one_move_on(tiles.len(), after.size(), self.odds);
        let judge = |(spawn, chance, board)| {
            let healths = if hint.basis == Basis::Heuristic {
                dangers(&board, self.odds, CERTAIN_TILES - 1).map(|danger| Some(1.0 - danger?))
            } else {
                let appraisal = self.appraise(&board, limit, keep_going)?;
                appraisal.healths(&board, self.odds, hint.whole_game)
            };
            Ok(Future {
                spawn,
                chance,
                board,
                healths,
            })
        };
        tiles.into_iter().map(judge).collect()
    }

    /// The best move with no search, for a board that a network or a table judges.
    pub(crate) fn move_at_a_glance(
        &mut self,
        board: &Board,
    ) -> Result<Option<Direction>, HintError> {
        Ok(self
            .next_move(board, Limit::Depth(1), &mut || Continue(()))?
            .0)
    }

    /// The health after that move, on the scale of `hint`; 0 if the game is over.
    pub(crate) fn health_at_a_glance(
        &mut self,
        hint: &Hint,
        board: &Board,
    ) -> Result<f64, HintError> {
        let appraisal = self.appraise(board, Limit::Depth(1), &mut || Continue(()))?;
        let healths = appraisal.healths(board, self.odds, hint.whole_game);
        Ok(healths.most())
    }

    fn next_move(
        &mut self,
        board: &Board,
        limit: Limit,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<(Option<Direction>, Basis), HintError> {
        // A search by depth must give the hint's move, so it turns the board as a hint does. A search by
        // effort does not, or it would lose the graph of the move before.
        let needs_turning = matches!(limit, Limit::Depth(2..));
        // Around a block, a table often plays better than the search. So off the book, a game asks it as a hint does.
        let wants_table =
            chain(board, limit).is_some_and(|it| it.is_block) && !self.is_in_book(board)?;
        if !needs_turning
            && !wants_table
            && self.table_for(board.size()).is_none()
            && let Some(search) = self.network_search(board.size())?
            && let Some(values) =
                unless_stopped(search.values(board, limit, Purpose::Move, keep_going))?
        {
            return Ok((values.best(), search.basis()));
        }
        let appraisal = self.appraise(board, limit, keep_going)?;
        Ok((appraisal.best(), appraisal.basis()))
    }

    fn is_in_book(&mut self, board: &Board) -> Result<bool, HintError> {
        Ok(self
            .network_search(board.size())?
            .is_some_and(|search| search.is_in_book(board)))
    }

    /// By the strongest method that applies.
    fn appraise(
        &mut self,
        board: &Board,
        limit: Limit,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Appraisal, HintError> {
        let goal = self.goal_for(board);
        if let Some(table) = self.table_for(board.size())
            && let Some(appraisal) = table.appraise(board, goal).map_err(HintError::Table)?
        {
            return Ok(appraisal);
        }
        match self.appraise_by_network(board, limit, keep_going)? {
            Some(appraisal) => Ok(appraisal),
            None => unless_stopped(self.heuristic_search.appraise(board, limit, keep_going)),
        }
    }

    /// `None` where no network applies.
    fn appraise_by_network(
        &mut self,
        board: &Board,
        limit: Limit,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Appraisal>, HintError> {
        let Some(search) = self.network_search(board.size())? else {
            return Ok(None);
        };
        let canonical = Canonical::of(board);
        let values = search.values(&canonical.board, limit, Purpose::Hint, keep_going);
        let Some(values) = unless_stopped(values)?.map(|it| canonical.turn_back(it)) else {
            return Ok(None);
        };
        let risks = values.map(|value| Some(-value?));
        Ok(Some(match search.aim() {
            None => Appraisal::Scores(values.map(|score| score.map(f64::from))),
            Some(&Aim::Score { ceiling, .. }) => {
                Appraisal::Scores(risks.map(|risk| Some(f64::from(ceiling * (1.0 - risk?)))))
            }
            Some(Aim::Survival) => {
                Appraisal::Hazards(self.hazards(board, risks, limit, keep_going)?)
            }
            Some(Aim::Room { .. }) => Appraisal::Risks(risks.map(|risk| risk.map(f64::from))),
        }))
    }

    fn table_for(&mut self, size: Size) -> Option<&ExactTable> {
        let has_own_network = self.own_network.as_ref().is_some_and(|own| own.plays(size));
        if has_own_network || matches!(self.limit, Limit::Depth(_)) {
            return None;
        }
        let serves = |table: &&ExactTable| table.serves(size, self.odds);
        if let Some(table) = self.table.as_deref().filter(serves) {
            return Some(table);
        }
        if self.instant_table.as_ref().filter(serves).is_none() {
            self.instant_table = Some(ExactTable::instant(size, self.odds)?);
        }
        self.instant_table.as_ref()
    }

    /// The score that counts as a health of 1, which is the value of an opening board. It is 1 if
    /// the healths of `appraisal` do not come from the score.
    fn whole_game(&mut self, appraisal: &Appraisal, size: Size) -> Result<f64, HintError> {
        if let Appraisal::Hazards(_) | Appraisal::Risks(_) | Appraisal::Heuristic(_) = appraisal {
            return Ok(1.0);
        }
        let mut setup = Setup::new(Rules::Classic);
        (setup.size, setup.odds) = (size, self.odds);
        let limit = match self.limit {
            Limit::Depth(_) => Limit::Depth(1),
            _ => Limit::Effort(1),
        };
        let (board, to_the_end) = (opening(setup, 0), &mut || Continue(()));
        let values = match self.appraise(&board, limit, to_the_end)? {
            Appraisal::Exact { values, .. }
            | Appraisal::Scores(values)
            | Appraisal::Heuristic(values) => values,
            Appraisal::Hazards(_) | Appraisal::Risks(_) => return Ok(1.0),
        };
        Ok(values.0.into_iter().flatten().fold(1.0, f64::max))
    }

    fn in_users_terms(&self, appraisal: Appraisal, board: &Board, whole_game: f64) -> Hint {
        let goal = self.goal_for(board);
        let healths = appraisal.healths(board, self.odds, whole_game);
        let is_small = Scale::of(board.size()) == Some(Scale::Small);
        let (values, chances, threat) = match appraisal {
            Appraisal::Risks(_) => (healths.map(|health| Some(1000.0 * health?)), None, None),
            Appraisal::Exact { values, chances } => (values, chances, None),
            Appraisal::Scores(values) | Appraisal::Heuristic(values) => (values, None, None),
            Appraisal::Hazards(hazards) => {
                let chances = (goal.value() <= LARGEST_TILE)
                    .then(|| hazards.chances(board, goal, &self.calibration));
                (
                    hazards.scores(board, &self.calibration),
                    chances,
                    hazards.threat(),
                )
            }
        };
        Hint {
            values,
            best: appraisal.best(),
            basis: appraisal.basis(),
            odds: self.odds,
            goal,
            chances,
            threat,
            dangers: dangers(board, self.odds, 1),
            healths,
            relative_error: if is_small && matches!(appraisal, Appraisal::Scores(_)) {
                SMALL_BOARD_ERROR
            } else {
                0.0
            },
            whole_game,
            locked: None,
            is_of_risk: matches!(appraisal, Appraisal::Hazards(_) | Appraisal::Risks(_)),
        }
    }

    fn hazards(
        &mut self,
        board: &Board,
        risks: ByDirection<Option<f32>>,
        limit: Limit,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Hazards, HintError> {
        let hazards = Hazards::new(board, risks, self.odds, &self.calibration);
        let Some(floors) = self.floors(board, limit, keep_going)? else {
            return Ok(hazards);
        };
        Ok(hazards.with_floors(board, floors, self.is_in_book(board)?, &self.calibration))
    }

    /// The exact chances with the board's chain locked, where a table is quick to make or was built earlier.
    fn floors(
        &mut self,
        board: &Board,
        limit: Limit,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Option<ByMove>, HintError> {
        let Some(chain) = chain(board, limit) else {
            return Ok(None);
        };
        let (tables, odds) = (&mut self.locked, self.odds);
        match Lock::all(board, chain.smallest) {
            Ok(locks) if chain.is_quick => tables
                .best_chances(&locks, odds, board, keep_going)
                .map(Some),
            Ok(locks) => Ok(locks
                .into_iter()
                .find_map(|lock| tables.kept_chances(lock, odds, board))),
            Err(_) => Ok(None),
        }
    }

    fn goal_for(&self, board: &Board) -> Tile {
        let next = board.max_tile().map_or(Tile::TWO, Tile::doubled);
        let cells = Tile::from_exponent(board.size().area().min(11) as u8);
        self.goal
            .unwrap_or(cells.map_or(next, |usual| next.max(usual)))
    }

    /// `None` for a size that has no network.
    fn network_search(&mut self, size: Size) -> Result<Option<&mut NetworkSearch>, HintError> {
        let Some(built_in) = BuiltIn::of(size) else {
            return Ok(None);
        };
        if self
            .network_search
            .as_ref()
            .is_none_or(|search| !search.plays(size))
        {
            let network = match self.own_network.as_ref().filter(|own| own.plays(size)) {
                Some(own) => Arc::clone(own),
                None => (self.built_in)(built_in).map_err(HintError::Network)?,
            };
            self.network_search = Some(NetworkSearch::new(&network, size.lying(), self.odds));
        }
        Ok(self.network_search.as_mut())
    }
}

/// A search by depth is the network's alone, so it uses no table.
fn chain(board: &Board, limit: Limit) -> Option<Chain> {
    Chain::of(board).filter(|_| !matches!(limit, Limit::Depth(_)))
}

fn unless_stopped<T>(work: ControlFlow<(), T>) -> Result<T, HintError> {
    work.continue_value().ok_or(HintError::Stopped)
}
