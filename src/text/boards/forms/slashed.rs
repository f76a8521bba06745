//! Rows between slashes, as in a record: `opening 2 0 / 0 4`.

use crate::text::boards::row::Row;

pub fn rows(text: &str) -> Option<Vec<Vec<u64>>> {
    let name = text.trim_start().split(' ').next()?;
    let is_name = name.starts_with(char::is_alphabetic);
    let rows = text
        .trim_start()
        .strip_prefix(if is_name { name } else { "" })?;
    let cells = |row: &str| Some(Row::parse(row.trim()).ok()?.cells());
    let rows: Vec<Vec<u64>> = rows.split('/').map(cells).collect::<Option<_>>()?;
    // `Case 2 / 4` is a title.
    (rows.len() > 1 && rows[0].len() > 1 && rows[1].len() > 1).then_some(rows)
}
