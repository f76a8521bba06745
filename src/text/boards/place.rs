use std::sync::Arc;

/// A line of the input, for an error or a note to point to.
#[derive(Clone)]
pub(super) struct Place {
    /// From 1.
    pub number: usize,
    pub text: Arc<str>,
}

impl Place {
    pub fn new(number: usize, text: &str) -> Self {
        let text = text.into();
        Self { number, text }
    }

    /// `1 2` looks like a header of two columns, but is a side and its one cell.
    pub fn is_smallest_board(&self) -> bool {
        self.text.trim_end() == "1 2"
    }
}

/// The first `length` characters, and a mark if there were more.
pub(super) fn excerpt(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.trim_end().to_owned(),
    }
}
