//! From bytes to text. A byte-order mark decides between UTF-8 and UTF-16, and without one it is
//! UTF-8. Bytes that do not fit become U+FFFD.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::record::own_encoding;

/// The most bytes taken from the input at once, however many it offers.
const CHUNK: usize = 1 << 16;

/// The text of a whole file, without its byte-order mark. A 2048verse replay may also be in that
/// format's [own encoding](own_encoding).
///
/// ```
/// assert_eq!(tilt2048::text::decode(b"\xff\xfeu\0p\0"), "up");
/// assert_eq!(tilt2048::text::decode(b"4x4-1_\xbe\xfb0"), "4x4-1_¾û0");
/// ```
pub fn decode(file: &[u8]) -> String {
    let (text, ..) = UTF_8.decode(file);
    let own = own_encoding(&text).and_then(|label| Encoding::for_label(label.as_bytes()));
    own.map_or(text, |own| own.decode(file).0).into_owned()
}

/// Gives UTF-8 for a stream that may be in UTF-16, as PowerShell and Notepad write it.
///
/// It never waits for more input than the next character needs. `encoding_rs_io` waits for three
/// bytes, which would hang a bot whose first line is `L`.
///
/// ```
/// use tilt2048::text::Utf8Reader;
///
/// let text = std::io::read_to_string(Utf8Reader::new(&b"\xff\xfeu\0p\0"[..]))?;
/// assert_eq!(text, "up");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Utf8Reader<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    text: String,
    /// How much of `text` has been read.
    consumed: usize,
}

impl<R: BufRead> Utf8Reader<R> {
    /// Reads from the start of a text.
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: Some(UTF_8.new_decoder()),
            text: String::new(),
            consumed: 0,
        }
    }
}

impl<R: BufRead> BufRead for Utf8Reader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed >= self.text.len()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.input.fill_buf()?;
            let (bytes, is_last) = (&bytes[..bytes.len().min(CHUNK)], bytes.is_empty());
            self.text.clear();
            self.consumed = 0;
            let room = decoder.max_utf8_buffer_length(bytes.len());
            self.text.reserve(room.unwrap_or(CHUNK));
            let (_, taken, _) = decoder.decode_to_string(bytes, &mut self.text, is_last);
            self.input.consume(taken);
            self.decoder.take_if(|_| is_last);
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
    }
}

impl<R: BufRead> Read for Utf8Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;
    use crate::text::BoardReader;
    use crate::{Game, Language, Localized, Setup};

    #[test]
    fn every_encoding_reads_alike_in_pieces_of_any_size() {
        for text in ["", "4", "\nup 위 😀\r\n"] {
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.as_bytes().to_vec(),
                marked.as_bytes().to_vec(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ] {
                for piece in 1..6 {
                    let reader = Utf8Reader::new(BufReader::with_capacity(piece, &bytes[..]));
                    assert_eq!(io::read_to_string(reader).unwrap(), text, "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn utf16_without_its_mark_is_refused_with_advice() {
        let record = Game::new(Setup::default(), 7).unwrap().to_record();
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16 =
                |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(to_bytes).collect() };
            let board = BoardReader::new(&utf16("2\n2 0\n0 4\n")[..]).next();
            let board = board.unwrap().unwrap_err();
            let record = Game::from_record(&decode(&utf16(&record))).unwrap_err();
            for language in [Language::English, Language::Korean] {
                for text in [board.localized(language), record.localized(language)] {
                    assert!(text.contains("NUL") && text.contains("UTF-8"), "{text}");
                }
            }
        }
    }

    #[test]
    fn a_first_line_of_one_byte_does_not_wait_for_a_second() {
        let mut rest = &b"not yet sent"[..];
        let mut reader = Utf8Reader::new(b"\n".chain(&mut rest));
        assert_eq!(reader.read_line(&mut String::new()).unwrap(), 1);
        assert_eq!(rest, b"not yet sent");
    }
}
