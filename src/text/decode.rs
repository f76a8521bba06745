use std::io::Read;

use super::{Utf8Reader, is_game};

/// The text of a whole file, without its byte-order mark.
///
/// It takes UTF-8 and UTF-16, and Windows-1252 for a 2048verse replay. In any other file, bytes
/// that are not UTF-8 become U+FFFD.
///
/// ```
/// assert_eq!(tilt2048::text::decode(b"\xff\xfeu\0p\0"), "up");
/// assert_eq!(tilt2048::text::decode(b"4x4-1_\xbe\xfb0"), "4x4-1_¾û0");
/// ```
pub fn decode(file: &[u8]) -> String {
    let mut bytes = Vec::new();
    // Reading from a slice cannot fail.
    let _ = Utf8Reader::new(file).read_to_end(&mut bytes);
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        // Of the characters in which Windows-1252 differs from Latin-1, replays use one.
        let western = |&byte: &u8| if byte == 0x83 { 'ƒ' } else { char::from(byte) };
        let text: String = error.as_bytes().iter().map(western).collect();
        match is_game(&text) {
            true => text,
            false => String::from_utf8_lossy(error.as_bytes()).into_owned(),
        }
    });
    text.trim_start_matches('\u{feff}').to_owned()
}
