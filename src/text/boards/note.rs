use super::place::{Place, excerpt};
use crate::board::Size;
use crate::language::{Language, Localized, display_in_english, say};

/// Something that was skipped or guessed on the way to a board. It displays as what was done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    line: usize,
    text: String,
    kind: NoteKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NoteKind {
    Label,
    Answer,
    Padding,
    Header,
    Index,
    Beside,
    BlankColumn,
    /// With the size that the lines would have as rows.
    SideAndCells(Size),
    Flat(Size),
    RowOfFour,
    Code(Size),
    Rectangle(Size),
}

impl Note {
    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The start of that line. It may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Place {
    pub fn note(&self, kind: NoteKind) -> Note {
        Note {
            line: self.number,
            text: excerpt(&self.text, 60),
            kind,
        }
    }
}

display_in_english!(Note);

impl Localized for Note {
    fn localized(&self, language: Language) -> String {
        match self.kind {
            NoteKind::Label => say!(language, "skipped a label", "제목으로 보고 건너뛰었습니다"),
            NoteKind::Answer => say!(language, "skipped an answer", "답으로 보고 건너뛰었습니다"),
            NoteKind::Padding => say!(
                language,
                "skipped empty fields as padding (a size line would keep them)",
                "빈 필드를 여백으로 보고 건너뛰었습니다(크기 줄이 있으면 칸으로 읽습니다)",
            ),
            NoteKind::Header => say!(
                language,
                "skipped the numbers of the columns",
                "열 번호로 보고 건너뛰었습니다",
            ),
            NoteKind::Index => say!(
                language,
                "skipped the number or name that begins each row",
                "각 행의 맨 앞을 행 번호로 보고 건너뛰었습니다",
            ),
            NoteKind::Beside => say!(
                language,
                "skipped the text beside the table",
                "표 옆의 글을 건너뛰었습니다",
            ),
            NoteKind::BlankColumn => say!(
                language,
                "read the separator that ends each row as one more empty cell (a size line would drop it)",
                "행 끝의 구분자를 빈칸 하나로 읽었습니다(크기 줄이 있으면 버립니다)",
            ),
            NoteKind::SideAndCells(other) => say!(
                language,
                "read a side and all its cells (the size line {other} would make this a row)",
                "한 변의 길이와 그 칸들로 읽었습니다(크기 줄을 {other}처럼 붙이면 행으로 읽습니다)",
            ),
            NoteKind::Flat(size) => {
                let cells = size.area();
                match cells <= Size::MAX_SIDE {
                    true => say!(
                        language,
                        "read {cells} cells as a board of {size} (the size line 1x{cells} would keep them one row)",
                        "{cells}칸을 {size} 보드로 읽었습니다(크기 줄을 1x{cells}처럼 붙이면 한 행으로 읽습니다)",
                    ),
                    false => say!(
                        language,
                        "read {cells} cells as a board of {size} (a size line would give another shape)",
                        "{cells}칸을 {size} 보드로 읽었습니다(크기 줄을 붙이면 다른 모양으로 읽습니다)",
                    ),
                }
            }
            NoteKind::RowOfFour => say!(
                language,
                "read 4 cells as one row (the size line 2x2 would make them a square)",
                "4칸을 한 행으로 읽었습니다(크기 줄을 2x2처럼 붙이면 정사각형으로 읽습니다)",
            ),
            NoteKind::Code(size) => say!(
                language,
                "read the code of a board of {size} (a size line would give another reading; a 4x4 code has 16 digits)",
                "{size} 보드의 코드로 읽었습니다(크기 줄을 붙이면 다르게 읽습니다. 4x4 코드는 16자리입니다)",
            ),
            NoteKind::Rectangle(size) => say!(
                language,
                "read a board of {size}, which is not square and has no size line",
                "크기 줄이 없어 정사각형이 아닌 {size} 보드로 읽었습니다",
            ),
        }
    }
}
