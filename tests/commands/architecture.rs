//! The tables of `docs/architecture.md` against the tree.

use std::fs;
use std::path::{Path, PathBuf};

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

/// `prefix` begins the path of each folder in `root`.
fn assert_layers(section: &str, root: &Path, prefix: &str) {
    let rows = section.lines().filter_map(|line| line.strip_prefix("| `"));
    let layers: Vec<&str> = rows.filter_map(|row| row.split('/').next()).collect();
    let mut folders: Vec<PathBuf> = children(root).filter(|path| path.is_dir()).collect();
    let mut listed: Vec<PathBuf> = layers.iter().map(|layer| root.join(layer)).collect();
    folders.sort();
    listed.sort();
    assert_eq!(folders, listed);
    for (index, layer) in layers.iter().enumerate() {
        let code = code(&root.join(layer));
        for later in &layers[index + 1..] {
            let import = format!("{prefix}{later}::");
            assert!(!code.contains(&import), "{layer} uses {import}");
        }
    }
}

#[test]
fn every_folder_is_listed_and_imports_only_from_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let (library, rest) = page.split_once("## The commands").unwrap();
    let (commands, _) = rest.split_once("## The page").unwrap();
    assert_layers(library, &root.join("src"), "crate::");
    assert_layers(commands, &root.join("src/cli"), "crate::cli::");
}
