//! Finding what to run in a Java source.

/// The package, and the top-level class that holds `main`.
pub fn main_class(code: &str) -> (Option<String>, String) {
    let code = without_comments_and_literals(code);
    let spaced = code.replace('{', " { ").replace('}', " } ");
    let is_in_word = |c: char| c.is_alphanumeric() || "_$.{}".contains(c);
    let words = spaced.split(|c| !is_in_word(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let (mut package, mut class, mut depth) = (None, "Main", 0);
    for pair in words.windows(2) {
        match (pair[0], pair[1]) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            ("package", name) if depth == 0 => package = Some(name.to_owned()),
            ("class" | "interface" | "enum" | "record", name) if depth == 0 => class = name,
            ("void", "main") => break,
            _ => {}
        }
    }
    (package, class.to_owned())
}

fn without_comments_and_literals(code: &str) -> String {
    const BRACKETS: [(&str, &str); 5] = [
        ("//", "\n"),
        ("/*", "*/"),
        ("\"\"\"", "\"\"\""),
        ("\"", "\""),
        ("'", "'"),
    ];
    let (mut kept, mut rest) = (String::new(), code.chars());
    loop {
        let text = rest.as_str();
        let Some(&(open, close)) = BRACKETS.iter().find(|(open, _)| text.starts_with(open)) else {
            match rest.next() {
                Some(c) => kept.push(c),
                None => return kept,
            }
            continue;
        };
        rest = text[open.len()..].chars();
        while !rest.as_str().starts_with(close) {
            match rest.next() {
                Some('\\') if open == close => drop(rest.next()),
                Some(_) => {}
                None => return kept,
            }
        }
        rest = rest.as_str()[close.len()..].chars();
        kept.push(' ');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_to_run_is_the_top_level_one_with_main() {
        let code = "package boj.gold; // class A\n/** class B */\nclass Node {}\npublic class BOJ_12100 {\n\
            static class Inner {}\n public static void main(String[] a) {} }\nclass Last {}";
        assert_eq!(
            main_class(code),
            (Some("boj.gold".into()), "BOJ_12100".into())
        );
    }

    #[test]
    fn comments_and_literals_are_not_code() {
        let code = r#"/*
            package old;
            class Old { public static void main(String[] a) {}
            */ class Text { String s = "\" void main } /*"; char c = '{', q = '"'; String t = """
            " void main"""; } // C:\
            public class
            Real{static public void/**/main(String[] a){}}"#;
        assert_eq!(main_class(code), (None, "Real".into()));
    }
}
