//! Paths in the commands that we suggest, which people paste into their shells.

use std::path::{Path, PathBuf};

use crate::text::printable;

/// The path as one argument that names it. A name that cannot be shown and pasted safely, such as
/// one with a line break, gives way to the `placeholder`.
pub fn argument(path: &Path, placeholder: &str) -> String {
    let path = unambiguous(path);
    let can_be_shown = |name: &&str| printable(name) == *name && !name.contains('\t');
    let quote = if cfg!(windows) { for_windows } else { for_unix };
    let quoted = path.to_str().filter(can_be_shown).and_then(quote);
    quoted.unwrap_or_else(|| placeholder.to_owned())
}

/// `-x` would be taken for a flag, and `12` for a stored game.
fn unambiguous(path: &Path) -> PathBuf {
    let name = path.to_string_lossy();
    let is_misread = name.starts_with('-') || name.parse::<u64>().is_ok();
    let start = Path::new(if is_misread { "." } else { "" });
    // This drops a closing backslash, which on Windows would escape the closing quote.
    start.join(path).components().collect()
}

fn for_unix(name: &str) -> Option<String> {
    shlex::try_quote(name).ok().map(String::from)
}

/// Nothing tells us whether the shell is PowerShell or cmd, so the result must be harmless in both.
fn for_windows(name: &str) -> Option<String> {
    if name
        .chars()
        .all(|c| c.is_alphanumeric() || r"\/.:_-".contains(c))
    {
        return Some(name.to_owned());
    }
    if !name.contains(['$', '`', '"', '“', '”', '„', '%', '!']) {
        return Some(format!("\"{name}\""));
    }
    // Only PowerShell can be kept from expanding those, by single quotes, which cmd ignores.
    if name.contains(['&', '|', '<', '>', '%']) {
        return None;
    }
    let doubled = |name: String, quote: &str| name.replace(quote, &quote.repeat(2));
    let quotes = ["'", "‘", "’", "‚", "‛"].into_iter();
    Some(format!("'{}'", quotes.fold(name.to_owned(), doubled)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_neither_powershell_nor_cmd_runs_a_part_of_a_name() {
        for (name, expected) in [
            (r"C:\games\게임-1", Some(r"C:\games\게임-1")),
            ("Tom's a & b; (c)", Some(r#""Tom's a & b; (c)""#)),
            ("a; $(x)", Some("'a; $(x)'")),
            ("it's ’$x", Some("'it''s ’’$x'")),
            ("a”; x; “", Some("'a”; x; “'")),
            ("$a & x", None),
            ("%PATH%", None),
        ] {
            assert_eq!(for_windows(name).as_deref(), expected);
        }
    }

    #[test]
    fn a_name_that_a_terminal_would_obey_is_left_out() {
        for name in ["a\nb", "a\tb", "\x1b[2J"] {
            assert_eq!(argument(Path::new(name), "DIR"), "DIR");
        }
    }
}
