use super::size::Small;
use crate::ai::packed::Packed;
use crate::board::Tile;

/// What is to come from a board with perfect play for the score.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Worth {
    pub score: f32,
    /// The chance to make each of [`Small::goals`].
    pub chances: [f32; 2],
}

impl Worth {
    /// The worth of a board after a move, from that of the boards one turn on. `next` gets such a
    /// board and the new tile that led to it.
    #[inline]
    pub(super) fn of<E>(
        size: Small,
        board: Packed,
        new_tiles: &[(Tile, f64)],
        mut next: impl FnMut(Packed, Tile) -> Result<Self, E>,
    ) -> Result<Self, E> {
        let (mut sums, mut weight) = ([0.0; 3], 0.0);
        for &(tile, chance) in new_tiles {
            for board in size.with_new(board, tile) {
                let mut best = None;
                for after in size.moves(board) {
                    let worth = next(after.board, tile)?;
                    let score = f64::from(worth.score) + f64::from(after.gained);
                    if best.is_none_or(|[best, _, _]: [f64; 3]| score > best) {
                        best = Some([score, worth.chances[0].into(), worth.chances[1].into()]);
                    }
                }
                for (sum, part) in sums.iter_mut().zip(best.unwrap_or_default()) {
                    *sum += chance * part;
                }
                weight += chance;
            }
        }
        let [score, chances @ ..] = sums.map(|sum| (sum / weight) as f32);
        let largest = board.exponents().into_iter().fold(0, u8::max);
        Ok(Self {
            score,
            chances: [0, 1].map(|goal| {
                if largest >= size.goals()[goal] {
                    1.0
                } else {
                    chances[goal]
                }
            }),
        })
    }
}
