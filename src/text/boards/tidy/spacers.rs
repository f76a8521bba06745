//! Lines that look like empty rows, and only keep the rows apart.

use crate::text::boards::line::{Line, LineKind};
use crate::text::boards::row::Row;

fn is_empty(line: &Line) -> bool {
    line.row().is_some_and(Row::is_blank)
}

/// Between two rules of a box, a row may have a blank line above and below it.
pub fn drop_tall_cells(block: &mut Vec<Line>) {
    let bands = Vec::from_iter(block.split(Line::is_rule).filter(|band| !band.is_empty()));
    let height = bands.first().map_or(0, |band| band.len());
    let is_one_row = |band: &&[Line]| {
        band.len() == height
            && band.iter().all(Line::has_bar)
            && band.iter().filter(|line| !is_empty(line)).count() <= 1
    };
    // Two boards of 3×3 may each have just one row with tiles.
    let cols = bands.first().and_then(|band| band[0].row()).map(Row::width);
    let could_be_boards = cols == Some(height) && bands.len() != height;
    let is_tall = bands.len() > 1 && (2..=3).contains(&height) && !could_be_boards;
    if is_tall && bands.iter().all(is_one_row) {
        let row = |band: &&[Line]| {
            band.iter()
                .find(|line| !is_empty(line))
                .unwrap_or(&band[0])
                .place
                .number
        };
        let kept = Vec::from_iter(bands.iter().map(row));
        block.retain(|line| line.is_rule() || kept.contains(&line.place.number));
    }
}

/// `- - -` between every two rows, or Markdown's `|-|-|`, where the rest is a square that has
/// no `-` for an empty cell.
pub fn make_dashes_rules(block: &mut [Line]) {
    let has_dash = |line: &Line| line.row().is_some() && line.place.text.contains('-');
    let (dashed, rest): (Vec<_>, Vec<_>) = super::rows(block).partition(|line| has_dash(line));
    let Some(cols) = rest.last().and_then(|line| line.row()).map(Row::width) else {
        return;
    };
    let is_markdown = dashed.len() == 1
        && block
            .get(1)
            .is_some_and(|line| has_dash(line) && line.place.text.starts_with('|'));
    let is_ruled = cols > 2
        && block
            .windows(2)
            .all(|pair| has_dash(&pair[0]) != has_dash(&pair[1]));
    let head = usize::from(is_markdown && is_empty(&block[0]) && rest.len() > cols);
    if (is_markdown || is_ruled)
        && rest.len() == head + cols
        && dashed.into_iter().all(Line::is_dashes)
    {
        let rules = block.iter_mut().filter(|line| has_dash(line));
        rules.for_each(|line| line.kind = LineKind::Rule);
    }
}
