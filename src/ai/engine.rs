use std::sync::Arc;

use super::hint::Hint;
use super::network::Network;
use super::packed::exponents_of;
use super::search::{self, NetworkSearch, PlainSearch, downgraded};
use crate::board::{Board, ByDirection};
use crate::game::Odds;

/// Finds good moves: on 4×4 with a network, elsewhere with a general evaluation.
///
/// A hint depends on the board, the odds, the depth and the network, never on earlier calls.
#[derive(Debug)]
pub struct Engine {
    pub(super) odds: Odds,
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
    pub fn hint(&mut self, board: &Board) -> Hint {
        let values = self.network_values(board);
        Hint {
            values: values.unwrap_or_else(|| self.plain_search.values(board, self.depth)),
        }
    }

    fn network_values(&mut self, board: &Board) -> Option<ByDirection<Option<f64>>> {
        let exponents = exponents_of(board)?;
        let depth = self.depth.unwrap_or(Self::DEFAULT_DEPTH);
        let search = self.network_search()?;
        let packed = downgraded(exponents, search.network.familiar())?;
        Some(
            search
                .values(packed, depth)
                .map(|value| value.map(f64::from)),
        )
    }

    pub(super) fn network(&mut self) -> Option<Arc<Network>> {
        Some(Arc::clone(&self.network_search()?.network))
    }

    fn network_search(&mut self) -> Option<&mut NetworkSearch> {
        if self.network_search.is_none() {
            self.network_search = Some(NetworkSearch::new(Network::embedded()?, self.odds));
        }
        self.network_search.as_mut()
    }
}
