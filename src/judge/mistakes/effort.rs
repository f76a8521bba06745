use crate::judge::grid::Grid;

/// A limit on work, counted in cells moved. A clock would make results depend on the machine.
pub struct Effort(u64);

impl Effort {
    pub fn millions(cells: u64) -> Self {
        Self(cells * 1_000_000)
    }

    /// Pays for trying the four moves on `grid`; `None` once nothing is left.
    pub(super) fn spend(&mut self, grid: &Grid) -> Option<()> {
        self.pay(4 * grid.cells.len() as u64)
    }

    /// Pays for the solver's work in drawing one fragile grid.
    pub fn spend_on_draw(&mut self, moves: usize) -> Option<()> {
        self.pay(if moves <= 16 { 20_000 } else { 500_000 })
    }

    fn pay(&mut self, cells: u64) -> Option<()> {
        self.0 = self.0.saturating_sub(cells);
        (self.0 > 0).then_some(())
    }
}
