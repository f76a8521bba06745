use crate::board::{BoardError, Cell, ParseMovesError, TileError};
use crate::game::{OddsError, ParseRulesError, SetupError, TurnError};
use crate::language::{Language, Localized, display_in_english, say};

pub const SIGNATURE: &str = "tilt2048 record";
pub const VERSION: u64 = 1;

/// Why a text is not the record of a legal game. Its message names the line and the move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordError {
    pub(super) source: Source,
    pub(super) turn: Option<usize>,
    pub(super) cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Line(usize),
    /// Its line breaks mean nothing.
    Replay,
}

impl RecordError {
    /// The line at fault, from 1. A replay counts as one line.
    pub fn line(&self) -> usize {
        match self.source {
            Source::Line(line) => line,
            Source::Replay => 1,
        }
    }

    /// The move at fault, from 1, if it is a move that is at fault.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    NoSignature,
    Version(u64),
    NoField(&'static str),
    CutShort(&'static str),
    NoStart,
    OtherOpening(String),
    NoTurn,
    Misnumbered(u64),
    SeveralMoves,
    Place,
    NotANumber(String),
    AfterEnd,
    ReplaySize,
    NoOpening,
    PartTurn,
    ReplayTile,
    OffBoard(Cell),
    ReplayDigit(char),
    Rules(#[from] ParseRulesError),
    Odds(#[from] OddsError),
    Tile(#[from] TileError),
    Board(#[from] BoardError),
    Setup(#[from] SetupError),
    Move(#[from] ParseMovesError),
    Turn(#[from] TurnError),
}

impl Localized for Cause {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::NoSignature => say!(
                language,
                record_no_signature,
                signature = SIGNATURE,
                version = VERSION
            ),
            Self::Version(found) => say!(language, record_version, found, version = VERSION),
            Self::NoField(name) => say!(language, record_no_field, name),
            Self::CutShort(name) => say!(language, record_cut_short, name),
            Self::NoStart => say!(language, record_no_start),
            Self::OtherOpening(board) => say!(language, record_other_opening, board),
            Self::NoTurn => say!(language, record_no_turn),
            Self::Misnumbered(number) => say!(language, record_misnumbered, number),
            Self::SeveralMoves => say!(language, record_several_moves),
            Self::Place => say!(language, record_place),
            Self::NotANumber(word) => {
                say!(language, record_not_a_number, word = format!("{word:?}"))
            }
            Self::AfterEnd => say!(language, record_after_end),
            Self::ReplaySize => say!(language, record_replay_size),
            Self::NoOpening => say!(language, record_no_opening),
            Self::PartTurn => say!(language, record_part_turn),
            Self::ReplayTile => say!(language, record_replay_tile),
            Self::OffBoard(cell) => say!(language, record_off_board, cell),
            Self::ReplayDigit(found) => {
                say!(language, record_replay_digit, found = format!("{found:?}"))
            }
            Self::Rules(cause) => cause.localized(language),
            Self::Odds(cause) => cause.localized(language),
            Self::Tile(cause) => cause.localized(language),
            Self::Board(cause) => cause.localized(language),
            Self::Setup(cause) => cause.localized(language),
            Self::Move(cause) => cause.localized(language),
            Self::Turn(cause) => cause.localized(language),
        }
    }
}

display_in_english!(Cause);

impl std::error::Error for RecordError {}

display_in_english!(RecordError);

impl Localized for RecordError {
    fn localized(&self, language: Language) -> String {
        let place = match (self.source, self.turn) {
            (Source::Line(line), None) => say!(language, record_at_line, line),
            (Source::Line(line), Some(turn)) => {
                say!(language, record_at_line_and_move, line, turn)
            }
            (Source::Replay, None) => say!(language, record_at_opening),
            (Source::Replay, Some(turn)) => say!(language, record_at_turn, turn),
        };
        format!("{place}: {}", self.cause.localized(language))
    }
}
