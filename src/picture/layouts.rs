//! The grids that a picture's shapes suggest.
//!
//! Most apps draw every cell, so equal shapes at equal steps make the grid. Where empty cells are
//! not drawn, or neighbours run together, a frame around the board is divided instead.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::grid::{Grid, Lines, SLACK};
use super::pixels::{Rect, Span, coincide, joined, median, shifted};

const SIDES: RangeInclusive<usize> = 3..=8;
/// Only the largest shapes are tried as frames.
const MOST_FRAMES: usize = 60;

/// Those with the most drawn cells come first, and then the largest.
pub fn grids(shapes: &[Rect]) -> Vec<Grid> {
    let mut frames: Vec<Rect> = shapes.iter().copied().take(MOST_FRAMES).collect();
    let mut is_used = vec![false; shapes.len()];
    let mut found = Vec::new();
    for seed in 0..shapes.len() {
        if !is_used[seed]
            && let Some(cells) = repeats(shapes, seed, &mut is_used)
        {
            frames.extend(filled_hull(&cells, shapes));
            found.extend(trimmed(cells).map(|lines| Grid::new(lines, shapes)));
        }
    }
    for frame in frames {
        found.extend(SIDES.filter_map(|side| divided(frame, side, shapes)));
    }
    found.sort_by_key(|grid| Reverse((grid.drawn_cells(), grid.cells.len())));
    found
}

/// Shapes by their column and row, counted from any one of them.
type Repeats = BTreeMap<[i32; 2], Rect>;

/// The shapes that repeat the seed, step by step.
fn repeats(shapes: &[Rect], seed: usize, is_used: &mut [bool]) -> Option<Repeats> {
    let own = shapes[seed];
    let step_along = |axis: usize| {
        let steps = shapes.iter().filter_map(|&other| {
            let step = other[axis].middle - own[axis].middle;
            let is_near = (0.9..1.7).contains(&(step.abs() / own[axis].length));
            (is_near && coincide(shifted(own, axis, step), other, SLACK / 2.0))
                .then_some(step.abs())
        });
        steps.min_by(f32::total_cmp)
    };
    let steps = [step_along(0)?, step_along(1)?];

    let mut cells = BTreeMap::from([([0_i32, 0], own)]);
    let mut waiting = vec![([0, 0], own)];
    while let Some((place, rect)) = waiting.pop() {
        // A step of two passes a cell that is not drawn.
        for (axis, way) in (0..2).flat_map(|axis| [-1, 1, -2, 2].map(|way| (axis, way))) {
            let mut next = place;
            next[axis] += way;
            let wanted = shifted(rect, axis, way as f32 * steps[axis]);
            let wanted = [0, 1].map(|axis| wanted[axis].with_length(own[axis].length));
            if !cells.contains_key(&next)
                && let Some(index) = shapes.iter().position(|&it| coincide(wanted, it, SLACK))
            {
                is_used[index] = true;
                cells.insert(next, shapes[index]);
                waiting.push((next, shapes[index]));
            }
        }
    }
    Some(cells)
}

/// Where cells have no gaps, neighbours of one colour are one shape. This gives the rectangle that
/// the cells fill together with such shapes, if there are any.
fn filled_hull(cells: &Repeats, shapes: &[Rect]) -> Option<Rect> {
    let hull = cells.values().copied().reduce(joined)?;
    let cell = cells[&[0, 0]];
    let is_block = |shape: &Rect| {
        let fits = |axis: usize| {
            let is_on_line = |side: f32| {
                let lines = (side - cell[axis].start()) / cell[axis].length;
                (lines - lines.round()).abs() < SLACK
            };
            let (shape, hull) = (shape[axis], hull[axis]);
            let touches =
                2.0 * (shape.middle - hull.middle).abs() < shape.length + hull.length + 4.0;
            touches && is_on_line(shape.start()) && is_on_line(shape.end())
        };
        fits(0) && fits(1) && (0..2).any(|axis| shape[axis].length > 1.5 * cell[axis].length)
    };
    let blocks = shapes.iter().copied().filter(is_block).reduce(joined)?;
    Some(joined(hull, blocks))
}

/// A logo or a button may stand where one more cell would. Its line is then mostly unfilled.
fn trimmed(mut cells: Repeats) -> Option<[Lines; 2]> {
    let ends = |cells: &Repeats, axis: usize| {
        let places = cells.keys().map(|place| place[axis]);
        Some([places.clone().min()?, places.max()?])
    };
    loop {
        let bounds = [ends(&cells, 0)?, ends(&cells, 1)?];
        let filled = |&(axis, end): &(usize, i32)| {
            let [first, last] = bounds[1 - axis];
            100 * cells.keys().filter(|it| it[axis] == end).count() as i32 / (last - first + 1)
        };
        let rims = [0, 1]
            .into_iter()
            .flat_map(|axis| bounds[axis].map(|end| (axis, end)));
        let (axis, end) = rims.min_by_key(filled)?;
        if filled(&(axis, end)) >= 50 {
            break;
        }
        cells.retain(|place, _| place[axis] != end);
    }

    let lines_along = |axis: usize| {
        let [first, last] = ends(&cells, axis)?;
        let middle_of = |line| {
            let own = cells.iter().filter(|(place, _)| place[axis] == line);
            median(own.map(|(_, rect)| rect[axis].middle))
        };
        let count = (last - first + 1) as usize;
        let length = median(cells.values().map(|rect| rect[axis].length));
        SIDES.contains(&count).then(|| Lines {
            count,
            first: Span {
                middle: middle_of(first),
                length,
            },
            step: (middle_of(last) - middle_of(first)) / (count - 1) as f32,
        })
    };
    Some([lines_along(0)?, lines_along(1)?])
}

/// A frame as a square board, with cells of the size that shapes in it have.
fn divided(frame: Rect, side: usize, shapes: &[Rect]) -> Option<Grid> {
    let fits = |rect: &Rect| {
        rect.iter().zip(frame).all(|(span, frame)| {
            (span.middle - frame.middle).abs() < frame.length / 2.0
                && (0.68..1.05).contains(&(span.length * side as f32 / frame.length))
        })
    };
    let fitting: Vec<Rect> = shapes.iter().copied().filter(fits).collect();
    let with_cells_like = |cell: &Rect| {
        let lines = [0, 1].map(|axis| Lines::within(frame[axis], side, cell[axis].length));
        Grid::new(lines, &fitting)
    };
    let grids = fitting
        .iter()
        .step_by(fitting.len() / 8 + 1)
        .map(with_cells_like);
    let has_even_gaps = |grid: &Grid| {
        let [columns, rows] = grid.lines;
        (columns.gap() - rows.gap()).abs() < 0.1 * columns.step
    };
    grids
        .filter(has_even_gaps)
        .max_by_key(Grid::drawn_cells)
        .filter(|grid| grid.drawn_cells() >= 2)
}
