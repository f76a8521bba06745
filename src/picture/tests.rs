//! Boards are drawn here in a font of seven rows, which the model has never seen.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

type Rgb = [u8; 3];
type Rows = Vec<Vec<u64>>;

/// Five bits for each row of each digit.
const FONT: [[u8; 7]; 10] = [
    [14, 17, 17, 17, 17, 17, 14],
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [14, 17, 1, 6, 1, 17, 14],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 4, 8, 8, 8],
    [14, 17, 17, 14, 17, 17, 14],
    [14, 17, 17, 15, 1, 2, 12],
];
const STEP: usize = 80;
/// The room around the board.
const MARGIN: usize = 130;

#[derive(Clone, Copy, Debug)]
struct Style {
    page: Rgb,
    board: Rgb,
    empty: Rgb,
    ink: Rgb,
    gap: usize,
}

const PALE: Style = Style {
    page: [250, 248, 239],
    board: [187, 173, 160],
    empty: [205, 193, 180],
    ink: [50, 40, 30],
    gap: 8,
};
const DARK: Style = Style {
    page: [0, 0, 0],
    board: [0, 0, 0],
    empty: [30, 30, 34],
    ink: [255, 255, 255],
    gap: 6,
};
const NO_EMPTY_CELLS: Style = Style {
    empty: PALE.board,
    ..PALE
};
const NO_GAPS: Style = Style {
    gap: 0,
    empty: [85, 85, 85],
    ..DARK
};

#[derive(Clone)]
struct Canvas {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Canvas {
    fn of(rows: &Rows, style: Style) -> Self {
        let [across, down] = [rows[0].len(), rows.len()].map(|count| count * STEP + style.gap);
        let width = across + 2 * MARGIN;
        let pixels = vec![style.page; width * (down + 2 * MARGIN)];
        let mut canvas = Self { width, pixels };
        canvas.fill([MARGIN, MARGIN, across, down], style.board);
        for (row, numbers) in rows.iter().enumerate() {
            for (col, &number) in numbers.iter().enumerate() {
                canvas.tile([col, row].map(|it| MARGIN + it * STEP), number, style);
            }
        }
        canvas
    }

    fn fill(&mut self, [left, top, width, height]: [usize; 4], colour: Rgb) {
        for row in self.pixels.chunks_mut(self.width).skip(top).take(height) {
            row.iter_mut()
                .skip(left)
                .take(width)
                .for_each(|it| *it = colour);
        }
    }

    fn tile(&mut self, corner: [usize; 2], number: u64, style: Style) {
        let ([left, top], side) = (corner.map(|it| it + style.gap), STEP - style.gap);
        if number == 0 {
            return self.fill([left, top, side, side], style.empty);
        }
        let shade = |by: u32| 110 + (number.ilog2() * by % 100) as u8;
        self.fill([left, top, side, side], [shade(37), shade(59), shade(83)]);
        let text = number.to_string();
        let dot = (10 / text.len()).min(4);
        let left = left + (side - dot * (6 * text.len() - 1)) / 2;
        for (place, digit) in text.bytes().enumerate() {
            for (y, bits) in FONT[usize::from(digit - b'0')].into_iter().enumerate() {
                for x in (0..5).filter(|x| bits & (16 >> x) != 0) {
                    let (x, y) = (left + dot * (6 * place + x), top + side / 2 + dot * y);
                    self.fill([x, y - dot * 7 / 2, dot, dot], style.ink);
                }
            }
        }
    }

    fn read(&self) -> Result<Reading, PictureError> {
        let rgba = self.pixels.iter().flat_map(|&[r, g, b]| [r, g, b, 255]);
        Picture::from_rgba(self.width, self.pixels.len() / self.width, rgba.collect())?.read()
    }

    fn board(&self) -> Result<Rows, PictureError> {
        Ok(self.read()?.sure()?.to_rows())
    }
}

/// Every third cell is empty, and the tiles go up to 65536.
fn numbers(rows: usize, cols: usize) -> Rows {
    let number = |index: usize| {
        if index % 3 == 2 {
            0
        } else {
            2 << (index * 5 % 16)
        }
    };
    (0..rows)
        .map(|row| {
            (0..cols)
                .map(|col| number(row * cols + col + row / 2))
                .collect()
        })
        .collect()
}

#[test]
fn every_size_is_read_in_every_style() {
    for style in [PALE, DARK, NO_EMPTY_CELLS, NO_GAPS] {
        for side in 3..=8 {
            let rows = numbers(side, side);
            assert_eq!(Canvas::of(&rows, style).board(), Ok(rows), "{style:?}");
        }
    }
}

#[test]
fn a_board_is_as_large_as_its_frame_where_empty_cells_are_not_drawn() {
    let rows = vec![
        vec![2, 4, 8, 0],
        vec![16, 32, 64, 0],
        vec![4, 8, 2, 0],
        vec![0; 4],
    ];
    for style in [NO_EMPTY_CELLS, NO_GAPS] {
        assert_eq!(
            Canvas::of(&rows, style).board(),
            Ok(rows.clone()),
            "{style:?}"
        );
    }
}

#[test]
fn a_logo_in_line_with_the_cells_is_no_tile() {
    for style in [DARK, NO_EMPTY_CELLS] {
        let rows = numbers(4, 4);
        let mut canvas = Canvas::of(&rows, style);
        canvas.tile([MARGIN, MARGIN - STEP], 2048, style);
        assert_eq!(canvas.board(), Ok(rows));
    }
}

#[test]
fn a_pale_veil_hides_nothing() {
    let rows = numbers(4, 4);
    let mut canvas = Canvas::of(&rows, PALE);
    for value in canvas.pixels.as_flattened_mut() {
        *value = *value / 4 + 172;
    }
    assert_eq!(canvas.board(), Ok(rows));
}

#[test]
fn a_number_that_is_no_tile_is_in_doubt() {
    for number in [3, 18, 258, 2046, 1023] {
        let mut rows = numbers(4, 4);
        rows[1][2] = number;
        let error = Canvas::of(&rows, PALE).board().unwrap_err().to_string();
        assert!(
            error.starts_with("cannot read every cell for sure: row 2, column 3\n"),
            "{error}"
        );
        assert_eq!(error.matches('?').count(), 1);
    }
}

#[test]
fn a_hidden_cell_of_a_full_board_is_not_empty() {
    let mut canvas = Canvas::of(&vec![vec![2, 4, 8, 16]; 4], PALE);
    canvas.fill([MARGIN + STEP, MARGIN + STEP, STEP + 8, STEP + 8], [255; 3]);
    let reading = canvas.read().unwrap();
    assert_eq!(reading.unsure, [Cell { row: 1, col: 1 }]);
    let [left, top, width, height] = reading.area(reading.unsure[0]).unwrap();
    let middle = MARGIN + STEP + 44;
    assert!((left + width / 2).abs_diff(middle) <= 1 && (top + height / 2).abs_diff(middle) <= 1);
}

#[test]
fn an_oblong_board_must_be_seen_to_end() {
    let rows = numbers(3, 4);
    assert_eq!(Canvas::of(&rows, PALE).board(), Ok(rows));
    for shown in [4, 20, 50] {
        let mut canvas = Canvas::of(&numbers(4, 4), PALE);
        canvas
            .pixels
            .truncate(canvas.width * (MARGIN + 3 * STEP + shown));
        assert_eq!(canvas.board(), Err(PictureError::CutShort), "{shown}");
    }
    let mut under_a_sheet = Canvas::of(&numbers(4, 4), PALE);
    under_a_sheet.fill([0, MARGIN + 3 * STEP + PALE.gap, 999, 999], [255; 3]);
    assert_eq!(under_a_sheet.board(), Err(PictureError::CutShort));
}

#[test]
fn other_grids_and_plain_pictures_have_no_board() {
    let scores = (0..4).map(|row| (0..4).map(|col| 17 + 4 * row + col).collect());
    for rows in [scores.collect(), vec![vec![0; 4]; 4], numbers(2, 2)] {
        assert_eq!(Canvas::of(&rows, PALE).board(), Err(PictureError::NoBoard));
    }
    for (width, height) in [(1, 1), (1, 900_000), (900_000, 1), (3, 2)] {
        let pixels = (0..width * height)
            .map(|index| [(index * 97) as u8; 3])
            .collect();
        assert_eq!(Canvas { width, pixels }.board(), Err(PictureError::NoBoard));
    }
}

#[test]
fn a_picture_must_have_its_pixels_and_not_too_many() {
    let error = |width, height, length| Picture::from_rgba(width, height, vec![0; length]).err();
    assert!(matches!(error(2, 2, 15), Some(PictureError::Damaged(_))));
    assert!(matches!(error(0, 0, 0), Some(PictureError::Damaged(_))));
    assert!(matches!(
        error(usize::MAX, 2, 0),
        Some(PictureError::TooLarge { .. })
    ));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_dialog_never_makes_a_wrong_board(
        style in prop::sample::select(vec![PALE, DARK, NO_EMPTY_CELLS]),
        corner in [100..400_usize, 100..400],
        size in [20..200_usize, 20..120],
        colour in prop::sample::select(vec![[255; 3], [143, 122, 102], [70; 3]]),
    ) {
        let rows = numbers(4, 4);
        let mut canvas = Canvas::of(&rows, style);
        canvas.fill([corner[0], corner[1], size[0], size[1]], colour);
        if let Ok(board) = canvas.board() {
            prop_assert_eq!(board, rows);
        }
    }
}
