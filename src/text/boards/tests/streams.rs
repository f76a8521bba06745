use std::io::{self, Read};

use proptest::prelude::*;

use super::*;

/// Repeats its text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_without_boards_is_refused() {
    for text in
        "\0|\n|2 |some words\n|2 2\n|[[2],\n|,,,\n|2 2 2\n\n|-----\n|1 2 3\n|> |# 3\n".split('|')
    {
        let mut reader = BoardReader::new(BufReader::new(Endless(text.bytes().cycle())));
        assert!(reader.next().unwrap().is_err(), "{text:?}");
        assert!(reader.next().is_none());
    }
}

#[test]
fn a_complete_board_does_not_wait_for_more_input() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("would wait")
        }
    }
    for text in [
        "2\n2 2\n4 4\n",
        "2\r\n2 2\r\n4 4\r\n8\r\n",
        "1 2\n",
        "> 2\n> 2 2\n> 4 4 # last\n",
        "2 3\n2 2 2\n4 4 4\n",
        "[[2]]\n",
        "2 2\n4 4\n\n",
        "2,\n2,2\n4,4\n",
        "010000213450a976\n",
        "2 0 / 0 4\n",
        "{\"board\":[2,0,0,0,0,0,0,0,4]}\n",
        "Row 1: 2, blank.\nRow 2: all blank.\nScore 0, moves 0.\n",
    ] {
        let mut reader = BoardReader::new(BufReader::new(text.as_bytes().chain(Silent)));
        assert!(reader.next().unwrap().is_ok());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_square_reads_back_with_any_separator(
        side in 2..7usize,
        exponents in prop::collection::vec(prop::sample::select(&[0, 0, 0, 1, 2, 11][..]), 36),
        (gap, empty) in prop::sample::select(&[(" ", "0"), (",", ""), (";", "-"), ("\t", ""), (" | ", ".")][..]),
        sized: bool,
    ) {
        let rows: Rows = exponents.chunks(side).take(side).map(|row| row.iter().map(|e| (1 << e) & !1).collect()).collect();
        let word = |&value: &u64| if value == 0 { empty.to_owned() } else { value.to_string() };
        let lines = rows.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(gap) + "\n");
        let size_line = if sized { format!("{side}{}\n", gap.repeat(side - 1)) } else { String::new() };
        prop_assert_eq!(read(size_line + &lines.collect::<String>()), [rows]);
    }

    #[test]
    fn no_text_panics_and_every_text_gives_a_board_or_an_error(text in r#"([0-48 ,\n]{1,9}|[\t|x.\[\]{}():"'\\#답\r/*k-]|1 \| |Row 1: |all blank|0x|00000000|---\n|> |; | foo){0,24}"#) {
        prop_assert!(BoardReader::new(text.as_bytes()).count() > 0);
    }
}
