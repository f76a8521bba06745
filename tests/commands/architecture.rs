//! The tables of `docs/architecture.md` against the tree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

type Imports = BTreeMap<String, BTreeSet<String>>;

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

fn code(path: &Path) -> String {
    if path.is_dir() {
        return children(path).map(|child| code(&child)).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    text.lines()
        .filter(|line| !line.trim().starts_with("//"))
        .collect()
}

/// What each folder in `root` imports from its siblings, whose paths begin with `prefix`.
fn imports(root: &Path, prefix: &str) -> Imports {
    let folders = children(root).filter(|path| path.is_dir() && !path.ends_with("bin"));
    let of_folder = |folder: PathBuf| {
        let name = folder.file_name().unwrap().to_str().unwrap().to_owned();
        let first_word = |path: &str| path.chars().take_while(char::is_ascii_lowercase).collect();
        let mut used: BTreeSet<String> = code(&folder)
            .split(prefix)
            .skip(1)
            .map(first_word)
            .collect();
        used.retain(|other| *other != name && !other.is_empty());
        (name, used)
    };
    folders.map(of_folder).collect()
}

/// A folder may import only from the rows above it, so there is no cycle.
fn documented(section: &str) -> Imports {
    let mut table = Imports::new();
    for row in section.lines().filter_map(|line| line.strip_prefix("| `")) {
        let last_cell = row.rsplit('|').nth(1).unwrap();
        let used: BTreeSet<String> = last_cell
            .split('`')
            .skip(1)
            .step_by(2)
            .map(Into::into)
            .collect();
        assert!(used.iter().all(|name| table.contains_key(name)), "{row}");
        table.insert(row.split('/').next().unwrap().into(), used);
    }
    table
}

#[test]
fn the_page_lists_every_folder_with_what_it_imports() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let (library, rest) = page.split_once("## The binary").unwrap();
    let (binary, _) = rest.split_once("## The page").unwrap();
    assert_eq!(imports(&root.join("src"), "crate::"), documented(library));
    assert_eq!(
        imports(&root.join("src/cli"), "crate::cli::"),
        documented(binary)
    );
}
