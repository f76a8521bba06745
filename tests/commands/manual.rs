//! The manual's examples print what it shows, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TextMergeStream};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = Path::new(ROOT).join(folder).read_dir().unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = files_in(".").chain(files_in("docs"));
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
}

fn events(page: &Path) -> Vec<Event<'static>> {
    let text = fs::read_to_string(page).unwrap();
    let events = TextMergeStream::new(Parser::new_ext(&text, Options::ENABLE_TABLES));
    events.map(Event::into_static).collect()
}

/// The text of each heading, code block or other element that `is_wanted`.
fn texts_of(page: &Path, is_wanted: impl Fn(&Tag) -> bool) -> Vec<String> {
    let (mut events, mut texts) = (events(page).into_iter(), Vec::new());
    while let Some(event) = events.next() {
        if let Event::Start(tag) = event
            && is_wanted(&tag)
        {
            let end = Event::End(tag.to_end());
            let inside = events.by_ref().take_while(|event| *event != end);
            let pieces = inside.filter_map(|event| match event {
                Event::Text(text) | Event::Code(text) => Some(text.into_string()),
                _ => None,
            });
            texts.push(pieces.collect());
        }
    }
    texts
}

/// The anchor that GitHub gives a heading.
fn anchor_of(heading: &str) -> String {
    let hyphenated = heading.to_lowercase().replace(' ', "-");
    hyphenated.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}

fn links(page: &Path) -> impl Iterator<Item = String> {
    events(page).into_iter().flat_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            vec![dest_url.into_string()]
        }
        Event::Html(html) | Event::InlineHtml(html) => {
            let sources = html.split("src=\"").skip(1);
            let sources = sources.filter_map(|rest| rest.split('"').next());
            sources.map(String::from).collect()
        }
        _ => Vec::new(),
    })
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() {
        page.to_owned()
    } else {
        page.parent().unwrap().join(file)
    };
    let has_anchor = || {
        let headings = texts_of(&target, |tag| matches!(tag, Tag::Heading { .. }));
        headings.iter().any(|heading| anchor_of(heading) == anchor)
    };
    target.exists() && (anchor.is_empty() || has_anchor())
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let mut checked = 0;
    for page in pages() {
        for link in links(&page).filter(|link| !link.contains("://")) {
            assert!(leads_somewhere(&page, &link), "{}: {link}", page.display());
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// The examples are written for a Unix shell.
#[cfg(unix)]
mod examples {
    use std::{env, iter};

    use pulldown_cmark::CodeBlockKind::Fenced;

    use super::*;
    use crate::{BINARY, Folder, Run};

    /// Standard output and standard error together, as a terminal shows them.
    fn printed_by(command: &str, folder: &Folder) -> String {
        let own = Path::new(BINARY).parent().unwrap().to_owned();
        let others = env::var_os("PATH").unwrap();
        let path = env::join_paths(iter::once(own).chain(env::split_paths(&others))).unwrap();
        let mut shell = folder.program("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]);
        shell.env("PATH", path);
        Run::of(shell, "").stdout
    }

    /// A line `...` stands for any lines that the manual leaves out.
    fn agree(shown: &[&str], printed: &[&str]) -> bool {
        match (shown, printed) {
            (["...", rest @ ..], _) => (0..=printed.len()).any(|at| agree(rest, &printed[at..])),
            ([a, shown @ ..], [b, printed @ ..]) => a == b && agree(shown, printed),
            _ => shown.is_empty() && printed.is_empty(),
        }
    }

    fn lines(text: &str) -> Vec<&str> {
        text.trim_end().lines().map(str::trim_end).collect()
    }

    #[test]
    fn every_console_block_prints_what_it_shows() {
        let is_console = |tag: &Tag| *tag == Tag::CodeBlock(Fenced("console".into()));
        let mut checked = 0;
        for page in pages() {
            let folder = Folder::new();
            fs::create_dir(folder.path("examples")).unwrap();
            for file in files_in("examples") {
                let copy = folder.path("examples").join(file.file_name().unwrap());
                fs::copy(file, copy).unwrap();
            }
            for block in texts_of(&page, is_console) {
                let block = block.strip_prefix("$ ").expect("a command comes first");
                for example in block.split("\n$ ") {
                    let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                    let printed = printed_by(command, &folder);
                    assert!(
                        agree(&lines(shown), &lines(&printed)),
                        "{}: `{command}` printed:\n{printed}",
                        page.display()
                    );
                    checked += 1;
                }
            }
        }
        assert!(checked > 0);
    }
}
