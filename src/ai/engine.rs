use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::danger::dangers;
use super::exact::ExactTable;
use super::hint::{Basis, Hint, HintError};
use super::network::{Network, Objective};
use super::outlook::{Fit, Threat};
use super::packed::exponents_of;
use super::search::{self, Limit, NetworkSearch, PlainSearch, Purpose};
use crate::board::{Board, ByDirection, Direction, Size, Tile};
use crate::game::Odds;

type NetworkValues = ByDirection<Option<f32>>;

/// What a search found, before it is put in a user's terms.
#[derive(Debug)]
pub(super) enum Appraisal {
    /// The best move, and each move's [near hazard](Fit::near_hazard).
    Hazards(Option<Direction>, ByDirection<Option<f64>>),
    Values(Box<Hint>),
}

/// Finds good moves: on 4×4 with a network, elsewhere by a rule of thumb or exactly.
///
/// A hint depends on the board and on how the engine was set up, never on earlier calls, on time or
/// on the machine.
#[derive(Debug)]
pub struct Engine {
    pub(super) odds: Odds,
    pub(super) limit: Limit,
    fit: Fit,
    pub(super) goal: Option<Tile>,
    table: Option<Arc<ExactTable>>,
    /// The table of the latest board of up to six cells.
    instant_table: Option<ExactTable>,
    network_search: Option<NetworkSearch>,
    plain_search: PlainSearch,
}

impl Engine {
    /// The deepest search.
    pub const MAX_DEPTH: u32 = search::MAX_DEPTH;
    /// The greatest effort.
    pub const MAX_EFFORT: u32 = search::MAX_EFFORT;

    /// An engine for games with these odds. The embedded network loads at the first 4×4 hint.
    pub fn new(odds: Odds) -> Self {
        Self {
            odds,
            limit: Limit::Usual,
            fit: Fit::at(odds),
            goal: None,
            table: None,
            instant_table: None,
            network_search: None,
            plain_search: PlainSearch::new(odds),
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

    /// Plays boards of the table's size perfectly, if it has the engine's odds and no depth is set.
    /// Boards of up to six cells need none.
    #[must_use]
    pub fn with_table(mut self, table: Arc<ExactTable>) -> Self {
        self.table = Some(table);
        self
    }

    /// Uses this network in place of the embedded one.
    #[must_use]
    pub fn with_network(mut self, network: Arc<Network>) -> Self {
        self.network_search = Some(NetworkSearch::new(network, self.odds));
        self
    }

    /// The value of each move.
    ///
    /// Where memory is too short for the embedded network, or a table is damaged, this falls back on
    /// the heuristic, and [`Hint::basis`] says so.
    /// [`Engine::try_hint`] gives an error instead, and can be stopped.
    pub fn hint(&mut self, board: &Board) -> Hint {
        self.try_hint(board, || Continue(())).unwrap_or_else(|_| {
            let to_the_end = &mut || Continue::<Infallible>(());
            let Continue(hint) = self.plain_search.hint(board, self.limit, to_the_end);
            self.in_users_terms(Appraisal::Values(hint.into()), board, 1.0)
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

    /// What is behind the chance of a hint's best move, for fitting it. `None` unless there is one.
    #[doc(hidden)]
    pub fn least_threat(&mut self, board: &Board) -> Option<Threat> {
        let values = self.network_values(board, self.limit, Purpose::Hint, &mut || Continue(()));
        let (values, _) = values
            .ok()?
            .filter(|&(_, objective)| objective == Objective::Risk)?;
        let best = values.best()?;
        Some(Threat::new(board, best, self.odds, -values[best]?))
    }

    /// The next move of a game. With a set effort it builds on the search for the move before.
    pub(super) fn next_move(
        &mut self,
        board: &Board,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<(Option<Direction>, Basis), HintError> {
        if let Some((values, _)) =
            self.network_values(board, self.limit, Purpose::Move, keep_going)?
        {
            return Ok((values.best(), Basis::Network));
        }
        let hint = self.plain_hint(board, self.limit, keep_going)?;
        Ok((hint.best(), hint.basis()))
    }

    /// Makes [`Engine::next_move`] start afresh.
    pub(super) fn forget(&mut self) {
        self.network_search
            .iter_mut()
            .for_each(NetworkSearch::forget);
    }

    pub(super) fn appraise(
        &mut self,
        board: &Board,
        limit: Limit,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Appraisal, HintError> {
        let hint = match self.network_values(board, limit, Purpose::Hint, keep_going)? {
            Some((values, Objective::Risk)) => {
                return Ok(Appraisal::Hazards(
                    values.best(),
                    self.near_hazards(board, values),
                ));
            }
            Some((values, Objective::Score)) => {
                Hint::new(values.map(|value| value.map(f64::from)), Basis::Network)
            }
            None => self.plain_hint(board, limit, keep_going)?,
        };
        Ok(Appraisal::Values(hint.into()))
    }

    /// `None` where no network applies.
    fn network_values(
        &mut self,
        board: &Board,
        limit: Limit,
        purpose: Purpose,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Option<(NetworkValues, Objective)>, HintError> {
        let Some(exponents) = exponents_of(board) else {
            return Ok(None);
        };
        let search = self.network_search()?;
        let Some(seen) = search.seen(exponents) else {
            return Ok(None);
        };
        let values = search
            .values(seen, limit, purpose, keep_going)
            .continue_value();
        Ok(Some((
            values.ok_or(HintError::Stopped)?,
            search.view().objective,
        )))
    }

    fn plain_hint(
        &mut self,
        board: &Board,
        limit: Limit,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Hint, HintError> {
        let goal = self.goal_for(board);
        if let Some(table) = self.table_for(board.size())
            && let Some(hint) = table.hint(board, goal).map_err(HintError::Table)?
        {
            return Ok(hint);
        }
        let hint = self.plain_search.hint(board, limit, keep_going);
        hint.continue_value().ok_or(HintError::Stopped)
    }

    fn table_for(&mut self, size: Size) -> Option<&ExactTable> {
        if let Limit::Depth(_) = self.limit {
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

    fn in_users_terms(&self, appraisal: Appraisal, board: &Board, whole_game: f64) -> Hint {
        let hint = match appraisal {
            Appraisal::Hazards(best, hazards) => Hint {
                best,
                ..self.hint_from_hazards(board, hazards)
            },
            Appraisal::Values(ref hint) => **hint,
        };
        Hint {
            odds: self.odds,
            goal: self.goal_for(board),
            dangers: dangers(board, self.odds, 1),
            healths: self.healths(&appraisal, board, whole_game),
            whole_game,
            ..hint
        }
    }

    fn near_hazards(&self, board: &Board, values: NetworkValues) -> ByDirection<Option<f64>> {
        let hazards = ByDirection::from_fn(|direction| {
            Some(self.fit.near_hazard(Threat::new(
                board,
                direction,
                self.odds,
                -values[direction]?,
            )))
        });
        // The fit can rank two close moves the other way round, but the search has the last word.
        let least = values.best().and_then(|best| hazards[best]).unwrap_or(0.0);
        hazards.map(|hazard| Some(hazard?.max(least)))
    }

    fn hint_from_hazards(&self, board: &Board, hazards: ByDirection<Option<f64>>) -> Hint {
        let (fit, goal) = (&self.fit, self.goal_for(board));
        let near = hazards.map(|hazard| Some(libm::exp(-hazard?)));
        let (far_score, far_chance) = (
            fit.far_score(board, self.odds),
            fit.far_chance(board, self.odds, goal),
        );
        let is_near_goal = board.max_tile().map(Tile::doubled) >= Some(goal);
        let chance = |direction| {
            let is_made =
                is_near_goal && board.slide_all(&[direction]).board.max_tile() >= Some(goal);
            near[direction].map(|near| if is_made { 1.0 } else { near * far_chance })
        };
        Hint {
            chances: Some(ByDirection::from_fn(chance)),
            ..Hint::new(
                near.map(|near| near.map(|near| near * far_score)),
                Basis::Network,
            )
        }
    }

    fn goal_for(&self, board: &Board) -> Tile {
        let next = board.max_tile().map_or(Tile::TWO, Tile::doubled);
        let cells = Tile::from_exponent(board.size().area().min(11) as u8);
        self.goal
            .unwrap_or(cells.map_or(next, |usual| next.max(usual)))
    }

    pub(super) fn network_search(&mut self) -> Result<&mut NetworkSearch, HintError> {
        Ok(match &mut self.network_search {
            Some(search) => search,
            absent => {
                let network = Network::embedded().map_err(HintError::Network)?;
                absent.insert(NetworkSearch::new(network, self.odds))
            }
        })
    }
}
