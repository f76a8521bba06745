#![no_main]

use tilt2048::backup::{Backup, Placement, merge};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((backup, _)) = Backup::read(text) {
        let (again, faults) = Backup::read(&backup.to_json()).unwrap();
        assert_eq!(faults, []);
        assert_eq!((&again.games, &again.cards), (&backup.games, &backup.cards));
        assert_eq!(again.puzzles, backup.puzzles);
        let placements = merge(&again.games, &backup.games);
        assert!(
            placements
                .iter()
                .all(|it| matches!(it, Placement::Known(_)))
        );
    }
});
