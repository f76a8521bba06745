//! Names before the rows that count up: `A`, `B`, `C`, or `r0`, `r1`, or `1:`, `2:`.

use crate::text::boards::cell;
use crate::text::boards::line::Line;
use crate::text::boards::note::{Note, NoteKind};
use crate::text::boards::row::Row;

/// A short first word that is no number, and the cells after it.
pub fn split(line: &Line) -> Option<(&str, Row)> {
    let text = line.place.text.trim_start_matches([' ', '|']);
    let (name, rest) = text.split_at(text.find([' ', '\t', ',', ';', '|'])?);
    let is_name = (1..=5).contains(&name.len()) && cell::number(name).is_none();
    let cells = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
    let cells = match cells.trim_end().ends_with('|') {
        true => cells,
        false => cells
            .trim_start_matches(' ')
            .strip_prefix('|')
            .unwrap_or(cells),
    };
    let row = is_name.then(|| Row::parse(cells).ok())??;
    (row.width() > 1).then_some((name.trim_end_matches([':', ')', '.']), row))
}

pub fn drop(block: &mut [Line], notes: &mut Vec<Note>) {
    let Some(named): Option<Vec<_>> = super::rows(block).map(split).collect() else {
        return;
    };
    let (names, rows): (Vec<_>, Vec<_>) = named.into_iter().unzip();
    if names.len() > 1 && counts(&names) {
        notes.extend(
            super::rows(block)
                .next()
                .map(|line| line.place.note(NoteKind::Index)),
        );
        super::replace_rows(block, rows);
    }
}

fn counts(names: &[&str]) -> bool {
    let follows = |stem: &str, first: u8| {
        let name = |index: u8| match first {
            b'0' | b'1' => format!("{stem}{}", u32::from(first - b'0') + u32::from(index)),
            _ => format!("{stem}{}", char::from(first.saturating_add(index))),
        };
        (0..=u8::MAX)
            .map(name)
            .take(names.len())
            .eq(names.iter().copied())
    };
    let begins = |&first: &u8| {
        names[0]
            .strip_suffix(char::from(first))
            .is_some_and(|stem| follows(stem, first))
    };
    b"01aA".iter().any(begins)
}
