use std::io::{self, BufRead, Read};

/// The most bytes taken from the input at once, however many it offers.
const CHUNK: usize = 1 << 16;

#[derive(Debug, Clone, Copy)]
enum Encoding {
    Unknown,
    /// The first byte was ASCII, and is out already: it reads the same whatever follows.
    AfterAscii,
    /// UTF-8, or any other that keeps ASCII as it is.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Turns UTF-16, as PowerShell and Notepad write it, into UTF-8, and passes other bytes as they are.
///
/// It goes by the byte-order mark, which it keeps, or else by the zero half of an ASCII character.
/// It never waits for more input than the next character needs.
///
/// ```
/// use tilt2048::text::Utf8Reader;
///
/// let text = std::io::read_to_string(Utf8Reader::new(&b"u\0p\0"[..]))?;
/// assert_eq!(text, "up");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Utf8Reader<R> {
    input: R,
    encoding: Encoding,
    undecoded: Vec<u8>,
    decoded: Vec<u8>,
    /// How much of `decoded` has been read.
    consumed: usize,
}

impl<R: BufRead> Utf8Reader<R> {
    /// Reads from the start of a text.
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: Encoding::Unknown,
            undecoded: Vec::new(),
            decoded: Vec::new(),
            consumed: 0,
        }
    }

    fn decode(&mut self, has_ended: bool) {
        self.encoding = match (self.encoding, &self.undecoded[..]) {
            (known @ (Encoding::Bytes | Encoding::Utf16(_)), _) | (known, []) => known,
            (Encoding::AfterAscii, [0, ..]) => {
                self.undecoded.remove(0);
                Encoding::Utf16(u16::from_le_bytes)
            }
            (Encoding::AfterAscii, _) => Encoding::Bytes,
            (_, [0xff, 0xfe, ..] | [1..=0x7f, 0, ..]) => Encoding::Utf16(u16::from_le_bytes),
            (_, [0xfe, 0xff, ..] | [0, 1..=0x7f, ..]) => Encoding::Utf16(u16::from_be_bytes),
            (_, [1..=0x7f]) => Encoding::AfterAscii,
            (_, [_]) if !has_ended => Encoding::Unknown,
            _ => Encoding::Bytes,
        };
        match self.encoding {
            Encoding::Unknown => {}
            Encoding::AfterAscii | Encoding::Bytes => self.decoded.append(&mut self.undecoded),
            Encoding::Utf16(unit) => self.decode_utf16(unit),
        }
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) {
        let mut pairs = self.undecoded.as_chunks().0;
        // Half of a surrogate pair waits for its other half.
        if let [whole @ .., last] = pairs
            && (0xd800..0xdc00).contains(&unit(*last))
        {
            pairs = whole;
        }
        let chars = char::decode_utf16(pairs.iter().copied().map(unit));
        let text: String = chars.map(|c| c.unwrap_or('\u{fffd}')).collect();
        self.decoded.extend(text.bytes());
        self.undecoded.drain(..pairs.len() * 2);
    }
}

impl<R: BufRead> BufRead for Utf8Reader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let mut has_ended = false;
        while self.consumed >= self.decoded.len() && !has_ended {
            let chunk = self.input.fill_buf()?;
            let taken = chunk.len().min(CHUNK);
            self.undecoded.extend_from_slice(&chunk[..taken]);
            self.input.consume(taken);
            self.decoded.clear();
            self.consumed = 0;
            has_ended = taken == 0;
            self.decode(has_ended);
        }
        Ok(&self.decoded[self.consumed..])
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

    #[test]
    fn every_encoding_reads_alike_in_pieces_of_any_size() {
        for text in ["", "4", "\nup 위 😀\r\n", "\u{feff}위 2"] {
            let units = || text.encode_utf16();
            for bytes in [
                text.as_bytes().to_vec(),
                units().flat_map(u16::to_le_bytes).collect(),
                units().flat_map(u16::to_be_bytes).collect(),
            ] {
                for piece in 1..6 {
                    let reader = Utf8Reader::new(BufReader::with_capacity(piece, &bytes[..]));
                    assert_eq!(io::read_to_string(reader).unwrap(), text, "{bytes:?}");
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
