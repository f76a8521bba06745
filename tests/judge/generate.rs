use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use tempfile::tempdir;

use crate::mistakes::{SUBTLE, WRONG};
use crate::{solution, stderr, stdout, tilt};

fn generate(folder: &Path, flags: &[&str]) -> Output {
    tilt().arg("gen").arg(folder).args(flags).output().unwrap()
}

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let read = |file: fs::DirEntry| {
        (
            file.file_name().into_string().unwrap(),
            fs::read_to_string(file.path()).unwrap(),
        )
    };
    fs::read_dir(folder).unwrap().flatten().map(read).collect()
}

#[test]
fn the_default_set_passes_the_right_program_and_fails_each_wrong_one() {
    let folder = tempdir().unwrap();
    let (set, binary) = (folder.path().join("a/test"), folder.path().join("solution"));
    assert!(generate(&set, &[]).status.success());
    let files = contents(&set);
    assert_eq!(files.len(), 2 * 300);
    let passes = |macros: &[&str]| {
        // MinGW would not take the name.
        let source = folder.path().join("solution.c");
        fs::rename(solution(folder.path(), macros), &source).unwrap();
        let mut build = Command::new("cc");
        build.arg(source).args(["-O1", "-o"]).arg(&binary);
        assert!(build.status().unwrap().success());
        files
            .keys()
            .filter_map(|file| file.strip_suffix(".in"))
            .all(|name| {
                let input = File::open(set.join(format!("{name}.in"))).unwrap();
                stdout(&Command::new(&binary).stdin(input).output().unwrap()).replace('\r', "")
                    == files[&format!("{name}.out")]
            })
    };
    assert!(passes(&[]));
    for (macros, _) in WRONG.iter().chain(&SUBTLE) {
        assert!(!passes(macros), "{macros:?}");
    }
}

#[test]
fn a_seed_fixes_the_set_and_nothing_is_overwritten_unasked() {
    let [first, second] = [(); 2].map(|()| tempdir().unwrap());
    let flags = ["--count=12", "--seed=3"];
    generate(first.path(), &flags);
    fs::write(second.path().join("gen-012.out"), "mine").unwrap();
    let refusal = generate(second.path(), &flags);
    assert_eq!(refusal.status.code(), Some(2));
    assert!(stderr(&refusal).contains("gen-012.out exists"));
    assert_eq!(
        contents(second.path()).into_values().collect::<Vec<_>>(),
        ["mine"]
    );

    generate(second.path(), &["--count=12", "--seed=3", "--force"]);
    assert_eq!(contents(first.path()), contents(second.path()));
    generate(second.path(), &["--count=12", "--seed=4", "--force"]);
    assert_ne!(contents(first.path()), contents(second.path()));
}
