use crate::language::{Language, Localized, Message, display_in_english, say};

/// Why a text is not the record of a legal game. Its message names the line and the move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    /// `None` in a replay, whose line breaks mean nothing.
    pub(super) line: Option<usize>,
    pub(super) turn: Option<usize>,
    pub(super) cause: Message,
}

impl RecordError {
    /// The line at fault, from 1. A replay counts as one line.
    pub fn line(&self) -> usize {
        self.line.unwrap_or(1)
    }

    /// The move at fault, from 1, if it is a move that is at fault.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }
}

impl Localized for RecordError {
    fn localized(&self, language: Language) -> String {
        let place = match (self.line, self.turn) {
            (Some(line), None) => say!(language, record_at_line, line),
            (Some(line), Some(turn)) => say!(language, record_at_line_and_move, line, turn),
            (None, None) => say!(language, record_at_opening),
            (None, Some(turn)) => say!(language, record_at_turn, turn),
        };
        format!("{place}: {}", self.cause.localized(language))
    }
}

display_in_english!(RecordError);
