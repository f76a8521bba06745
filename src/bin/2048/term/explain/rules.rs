//! Where one of the two merge rules decided a move.

use tilt2048::{Cell, Direction, Motion, Slide};

/// The places named for each rule; a large board may have a hundred.
const MAX_PLACES: usize = 2;

/// `row 2` or `column 3`: the line through `cell` along which tiles travel.
pub fn line_name(cell: Cell, direction: Direction) -> String {
    if direction.is_vertical() {
        format!("column {}", cell.col + 1)
    } else {
        format!("row {}", cell.row + 1)
    }
}

/// A sentence for each place where a rule mattered.
pub fn remarks(slide: &Slide, direction: Direction) -> Vec<String> {
    let (mut once, mut wall) = (Vec::new(), Vec::new());
    let line = |motion: &Motion| line_name(motion.to, direction);
    // The tiles after the move, from each wall outward.
    let tiles: Vec<&[Motion]> = slide.motions.chunk_by(|a, b| a.to == b.to).collect();
    for pair in tiles.windows(2) {
        let (near, far) = (&pair[0][0], &pair[1][0]);
        if line(near) != line(far) {
            continue;
        }
        if slide.board.get(near.to) == slide.board.get(far.to) {
            once.push(merged_once(near, far, direction));
        } else if near.merged && near.tile == far.tile {
            wall.push(nearest_first(near, direction));
        }
    }
    [summarise(once), summarise(wall)].concat()
}

fn merged_once(near: &Motion, far: &Motion, direction: Direction) -> String {
    let (new, side) = if near.merged {
        (near, direction.opposite())
    } else {
        (far, direction)
    };
    let (line, value) = (line_name(new.to, direction), 2 * new.tile.value());
    let other = if near.merged && far.merged {
        "new "
    } else {
        ""
    };
    let side = ["above", "below", "beside", "beside"][side as usize];
    format!(
        "The new {value} in {line} could not merge with the {other}{value} {side} it: a tile merges only once in a move."
    )
}

fn nearest_first(pair: &Motion, direction: Direction) -> String {
    let (line, value) = (line_name(pair.to, direction), pair.tile);
    let wall = ["top", "bottom", "left", "right"][direction as usize];
    format!(
        "Of the {value}s in {line}, the one farthest from the {wall} wall is left over: the pair nearest the wall merges first."
    )
}

fn summarise(mut places: Vec<String>) -> Vec<String> {
    places.dedup();
    let more = places.len().saturating_sub(MAX_PLACES);
    places.truncate(MAX_PLACES);
    if let Some(last) = places.last_mut().filter(|_| more > 0) {
        let noun = if more == 1 { "place" } else { "places" };
        *last += &format!(" (So too in {more} more {noun}.)");
    }
    places
}

#[cfg(test)]
mod tests {
    use tilt2048::Board;

    use super::*;

    fn said(rows: &[impl AsRef<[u64]>], direction: Direction) -> String {
        remarks(&Board::from_rows(rows).unwrap().slide(direction), direction).join("\n")
    }

    #[test]
    fn a_rule_is_named_only_where_it_decided() {
        for row in [[2, 0, 0, 2], [2, 4, 2, 0], [2, 2, 8, 8]] {
            assert_eq!(said(&[row], Direction::Left), "");
        }
        assert_eq!(said(&[[2, 2], [4, 0]], Direction::Left), "");
        for row in [[2, 2, 4, 8], [4, 2, 2, 0]] {
            assert!(
                said(&[row], Direction::Left)
                    .starts_with("The new 4 in row 1 could not merge with the 4 beside")
            );
        }
        assert!(said(&[[2, 2, 2, 2]], Direction::Right).contains("with the new 4"));
        assert!(
            said(&[[4], [2], [2]], Direction::Up)
                .contains("column 1 could not merge with the 4 above")
        );
        assert!(said(&[[2], [0], [2], [2]], Direction::Down).contains("bottom wall is left over"));
    }
}
