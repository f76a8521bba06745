//! Where the cells of a board are in a picture.

use super::pixels::{Rect, Span, coincide, joined, shifted};

/// How far a side of a cell's shape may be from its place, as a share of the cell.
pub const SLACK: f32 = 0.09;

/// The rows or the columns of a grid.
#[derive(Debug, Clone, Copy)]
pub struct Lines {
    pub count: usize,
    pub first: Span,
    pub step: f32,
}

impl Lines {
    fn at(self, index: usize) -> Span {
        let middle = self.first.middle + index as f32 * self.step;
        Span {
            middle,
            ..self.first
        }
    }

    pub fn gap(self) -> f32 {
        self.step - self.first.length
    }

    /// `count` cells of this length in a frame, whose rim is as wide as the gaps between them.
    pub fn within(frame: Span, count: usize, length: f32) -> Self {
        let step = (frame.length + length) / (count + 1) as f32;
        let middle = frame.start() + step - length / 2.0;
        Self {
            count,
            first: Span { middle, length },
            step,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Grid {
    /// The columns, and then the rows.
    pub lines: [Lines; 2],
    /// Row by row, each cell, and whether a shape stands there.
    pub cells: Vec<(Rect, bool)>,
}

impl Grid {
    pub fn new(lines @ [columns, rows]: [Lines; 2], shapes: &[Rect]) -> Self {
        let cell = |index| {
            let rect = [
                columns.at(index % columns.count),
                rows.at(index / columns.count),
            ];
            (rect, shapes.iter().any(|&it| coincide(rect, it, SLACK)))
        };
        let cells = (0..columns.count * rows.count).map(cell).collect();
        Self { lines, cells }
    }

    pub fn drawn_cells(&self) -> usize {
        self.cells.iter().filter(|(_, is_drawn)| *is_drawn).count()
    }

    /// The places of the cells that would come next, on all four sides.
    pub fn ring(&self) -> impl Iterator<Item = Rect> {
        let ways = [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)];
        let neighbours = self.cells.iter().flat_map(move |&(cell, _)| {
            ways.map(|(axis, way)| shifted(cell, axis, way * self.lines[axis].step))
        });
        neighbours.filter(|&it| !self.cells.iter().any(|cell| coincide(cell.0, it, SLACK)))
    }

    /// Where the gaps cross, at each corner of a cell.
    pub fn corners(&self, cell: Rect) -> [Rect; 4] {
        [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]].map(|ways| {
            [0, 1].map(|axis| {
                let lines = self.lines[axis];
                let middle = cell[axis].middle + ways[axis] * lines.step;
                Span {
                    middle,
                    length: (lines.gap() / 2.0).max(4.0),
                }
            })
        })
    }

    /// If the grid is oblong: narrow strips where one more line would begin, on either side.
    pub fn missing_lines(&self) -> Option<[Rect; 2]> {
        let axis = (0..2).find(|&axis| self.lines[axis].count < self.lines[1 - axis].count)?;
        let hull = joined(self.cells[0].0, self.cells[self.cells.len() - 1].0);
        let Lines { first, step, .. } = self.lines[axis];
        Some([-1.0, 1.0].map(|way| {
            let mut strip = hull.map(|span| span.with_length(span.length - step));
            strip[axis].middle += way * (hull[axis].length / 2.0 + 1.08 * step - first.length);
            strip[axis].length = 0.04 * step;
            strip
        }))
    }

    pub fn is_like(&self, other: &Self, share: f32) -> bool {
        self.cells.len() == other.cells.len()
            && (self.cells.iter().zip(&other.cells)).all(|(a, b)| coincide(a.0, b.0, share))
    }
}
