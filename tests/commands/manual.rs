//! Runs every `$ 2048 ...` line in the `console` blocks of the manual, and compares its output.

use std::fs;
use std::path::Path;

use crate::Folder;

#[test]
fn the_examples_print_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = Folder::new();
    fs::create_dir(folder.path("examples")).unwrap();
    for entry in fs::read_dir(root.join("examples"))
        .unwrap()
        .flatten()
        .filter(|entry| entry.path().is_file())
    {
        fs::copy(
            entry.path(),
            folder.path("examples").join(entry.file_name()),
        )
        .unwrap();
    }
    for page in ["README.md", "docs/solving.md", "docs/ai.md"] {
        let text = fs::read_to_string(root.join(page))
            .unwrap()
            .replace("\r\n", "\n");
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap());
        let examples: Vec<&str> = blocks
            .flat_map(|block| block.split("\n$ 2048 ").skip(1))
            .collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let (args, expected) = example.split_once('\n').unwrap();
            let printed = folder.run(args, "").stdout;
            let lines = |text: &str| {
                text.trim_end()
                    .lines()
                    .map(str::trim_end)
                    .collect::<Vec<_>>()
                    .join("\n")
            };
            assert_eq!(lines(&printed), lines(expected), "{page}: 2048 {args}");
        }
    }
}
