use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::hint::{Hint, HintError};
use super::network::Network;
use super::packed::exponents_of;
use super::search::{self, NetworkSearch, PlainSearch, downgraded};
use crate::board::Board;
use crate::game::Odds;

/// Finds good moves: on 4×4 with a network, elsewhere by a rule of thumb or exactly.
///
/// A hint depends on the board, the odds, the depth and the network, never on earlier calls.
#[derive(Debug)]
pub struct Engine {
    odds: Odds,
    pub(super) depth: Option<u32>,
    network_search: Option<NetworkSearch>,
    plain_search: PlainSearch,
}

impl Engine {
    /// The depth on 4×4 unless another is set. Other sizes go as deep as an instant allows.
    const DEFAULT_DEPTH: u32 = 3;
    /// The deepest search.
    pub const MAX_DEPTH: u32 = search::MAX_DEPTH;

    /// An engine for games with these odds. The embedded network loads at the first 4×4 hint.
    pub fn new(odds: Odds) -> Self {
        Self {
            odds,
            depth: None,
            network_search: None,
            plain_search: PlainSearch::new(odds),
        }
    }

    /// Looks this many of the player's moves ahead, from 1 (no search) to [`Engine::MAX_DEPTH`].
    /// The usual depth on 4×4 is 3.
    #[must_use]
    pub fn with_depth(mut self, depth: u32) -> Self {
        self.depth = Some(depth.clamp(1, Self::MAX_DEPTH));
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
    /// Where memory is too short for the embedded network, this falls back on the heuristic, and
    /// [`Hint::basis`] says so. [`Engine::try_hint`] gives an error instead, and can be stopped.
    pub fn hint(&mut self, board: &Board) -> Hint {
        self.try_hint(board, || Continue(())).unwrap_or_else(|_| {
            let to_the_end = &mut || Continue::<Infallible>(());
            let Continue(hint) = self.plain_search.hint(board, self.depth, to_the_end);
            hint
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
        let depth = self.depth.unwrap_or(Self::DEFAULT_DEPTH);
        let mut hint = None;
        if let Some(exponents) = exponents_of(board) {
            let search = self.network_search()?;
            let packed = downgraded(exponents, search.network.familiar());
            hint = packed.map(|packed| search.hint(packed, depth, &mut keep_going));
        }
        hint.unwrap_or_else(|| self.plain_search.hint(board, self.depth, &mut keep_going))
            .continue_value()
            .ok_or(HintError::Stopped)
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
