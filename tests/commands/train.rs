use std::fs;

use crate::Folder;

#[test]
fn a_checkpoint_alone_resumes_with_its_own_memory_need() {
    let folder = Folder::new();
    fs::write(
        folder.path("a.net.checkpoint"),
        include_bytes!("../samples/network-v1.net.checkpoint"),
    )
    .unwrap();
    let done = folder.run("train --out a.net --games 21", "");
    assert!(
        done.status == 0 && done.stderr.contains("need 1 MB"),
        "{}",
        done.stderr
    );
}

#[test]
fn training_resumes_and_its_network_plays() {
    let folder = Folder::new();
    let train = |flags: &str| folder.run(&format!("train --json --seed 1 --threads 1 {flags}"), "");
    let first = train("--out a.net --tuples tiny --rules classic --games 20");
    assert!(first.stderr.contains("MB of memory"));
    assert_eq!(
        train("--out a.net --games 30").json().pop().unwrap()["games"],
        30
    );
    train("--out b.net --tuples tiny --rules classic --games 30");
    assert!(fs::read(folder.path("a.net")).unwrap() == fs::read(folder.path("b.net")).unwrap());
    assert_eq!(
        folder
            .run("auto --net a.net --depth 1 --games 2 --json", "")
            .json()
            .len(),
        2
    );
    assert_eq!(train("--out a.net --games 40 --tuples 012").status, 2);
    assert!(
        train("--out a.net --games 31 --odds 4:1")
            .stderr
            .contains("from game 30, at odds of 4:1")
    );
}

#[test]
fn a_network_keeps_what_it_learns() {
    let folder = Folder::new();
    let train =
        |flags: &str| folder.run(&format!("train --tuples 012,01234 --games 2 {flags}"), "");
    assert!(
        train("--out score.net --learn score --mix 0.5")
            .stderr
            .contains("--learn risk")
    );
    assert_eq!(train("--out a.net --learn risk --mix 0.5").status, 0);
    assert_eq!(train("--out a.net --prune 1000").status, 0);
    assert!(
        train("--out a.net --learn score")
            .stderr
            .contains("has learnt the risk")
    );
    assert_eq!(
        folder
            .run("auto --net a.net --games 1 --effort 50", "")
            .status,
        0
    );
}

#[test]
fn training_overwrites_no_other_file_and_names_a_damaged_one() {
    let folder = Folder::new();
    fs::write(folder.path("notes.txt"), "mine").unwrap();
    assert_eq!(
        folder
            .run("train --out notes.txt --tuples tiny --games 1", "")
            .status,
        2
    );
    assert_eq!(
        fs::read_to_string(folder.path("notes.txt")).unwrap(),
        "mine"
    );
    assert_eq!(
        folder
            .run("train --out no/folder.net --tuples tiny", "")
            .status,
        2
    );

    fs::write(
        folder.path("cut.net"),
        &include_bytes!("../samples/network-v1.net")[..200],
    )
    .unwrap();
    let done = folder.run("hint --net cut.net", "2 2\n");
    assert!(
        done.status == 2 && done.stderr.contains("cut.net: the file is damaged"),
        "{}",
        done.stderr
    );
}

#[test]
fn a_network_that_is_not_its_checkpoints_is_kept() {
    let folder = Folder::new();
    let train = |games: u32| {
        folder.run(
            &format!("train --out a.net --tuples 012 --games {games}"),
            "",
        )
    };
    let read = |name| fs::read(folder.path(name)).unwrap();
    train(5);
    let early = read("a.net.checkpoint");
    assert!(!train(60).stderr.contains("warning"));
    for kept in ["a.net.old1", "a.net.old2"] {
        let better = read("a.net");
        fs::write(folder.path("a.net.checkpoint"), &early).unwrap();
        let done = train(6);
        assert!(done.status == 0 && done.stderr.contains(&format!("kept as {kept}")));
        assert!(read(kept) == better);
    }
}

#[test]
fn a_damaged_checkpoint_comes_with_a_remedy_that_works() {
    let folder = Folder::new();
    let train = || folder.run("train --out a.net --tuples 012 --games 5", "");
    train();
    let checkpoint = fs::read(folder.path("a.net.checkpoint")).unwrap();
    for length in [0, 30, checkpoint.len() - 1] {
        fs::write(folder.path("a.net.checkpoint"), &checkpoint[..length]).unwrap();
        let done = train();
        assert!(
            done.status == 2
                && done
                    .stderr
                    .contains("remove it, and training goes on from a.net")
        );
    }
    fs::remove_file(folder.path("a.net.checkpoint")).unwrap();
    assert!(train().stderr.contains("resuming a.net from game 0"));
}

#[test]
fn two_runs_cannot_share_their_files_and_a_killed_one_blocks_nobody() {
    let folder = Folder::new();
    let mut first = crate::Running::start(folder.command(crate::ENDLESS_TRAINING));
    first.next_line();
    let second = || folder.run("train --out ./a.net --tuples 0 --games 1", "");
    assert!(second().stderr.contains("another run is training"));
    drop(first);
    assert_eq!(second().status, 0);
    assert_eq!(
        folder.path("").read_dir().unwrap().count(),
        2,
        "no lock is left"
    );
}

#[test]
fn a_damaged_network_beside_its_checkpoint_comes_with_a_remedy_that_works() {
    let folder = Folder::new();
    let train = || folder.run("train --out a.net --tuples 012 --games 5", "");
    train();
    let network = fs::read(folder.path("a.net")).unwrap();
    for length in [20, network.len() - 1] {
        fs::write(folder.path("a.net"), &network[..length]).unwrap();
        assert!(train().stderr.contains("made again from its checkpoint"));
    }
    fs::remove_file(folder.path("a.net")).unwrap();
    assert!(train().status == 0 && fs::read(folder.path("a.net")).unwrap() == network);
}

#[test]
fn a_network_for_another_size_plays_that_size_and_says_where_it_does_not() {
    let folder = Folder::new();
    let done = folder.run("train --out a.net --size 3 --tuples tiny --games 20", "");
    assert!(done.status == 0 && done.stderr.contains("auto --net a.net --size 3x3"));
    assert_eq!(folder.run("train --out a.net --games 25", "").status, 0);
    let own = folder.run("auto --net a.net --size 3 --games 1 --effort 20 --json", "");
    assert!(
        own.json()[0]["basis"] == "network" && own.stderr.is_empty(),
        "{}",
        own.stderr
    );
    let other = folder.run("auto --net a.net --games 1 --max-turns 1", "");
    assert!(
        other
            .stderr
            .contains("--net is for 3x3, so it is not used on 4x4")
    );
    for (flags, cause) in [
        ("--out a.net --size 3x4", "has learnt the risk on 3x3"),
        ("--out b.net --size 9", "sides of 3 to 8"),
        ("--out b.net --size 4,5", "one size, or several"),
        (
            "--out b.net --size 5 --learn score",
            "only a network for 4x4",
        ),
        ("--out b.net --size 3 --tuples 0123", "does not fit 3x3"),
        ("--out b.net --size 5 --teacher", "5x5 is too large"),
    ] {
        let done = folder.run(&format!("train {flags}"), "");
        assert!(
            done.status == 2 && done.stderr.contains(cause),
            "{}",
            done.stderr
        );
    }
    assert!(!folder.path("b.net").exists());
}
