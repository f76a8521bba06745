//! Choosing an engine, and its table, for a size and odds.

use std::io::{self, Cursor};
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};

use tilt2048::ai::{
    Basis, EngineOptions, Engines, HintError, TableFile, TableKind, TableSource, TablesInMemory,
};
use tilt2048::{Board, Setup};

/// Its tables open, and are damaged further on.
struct Damaged {
    builds: bool,
}

impl TableSource for Damaged {
    fn kept(&self, kind: TableKind) -> Option<Box<dyn TableFile>> {
        let mut file = Vec::new();
        kind.write(NonZeroUsize::MIN, &mut file, |_| Continue(()))
            .unwrap();
        // The last layers are those of a game's first moves.
        let end = file.len() - 2000;
        file[end..].fill(1);
        Some(Box::new(Cursor::new(file)))
    }

    fn builds(&self, _: TableKind) -> bool {
        self.builds
    }

    fn build(
        &self,
        kind: TableKind,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<Box<dyn TableFile>> {
        TablesInMemory.build(kind, keep_going)
    }
}

fn basis(engines: &Engines, keep_going: ControlFlow<()>) -> Result<Basis, HintError> {
    let board = Board::from_rows(&[[4, 0, 0, 0], [0, 0, 4, 0]]).unwrap();
    let hint = engines.hint(&board, "0:1".parse().unwrap(), None, || keep_going)?;
    Ok(hint.basis())
}

#[test]
fn a_damaged_table_is_built_again_or_the_answer_says_that_there_is_none() {
    for (builds, expected) in [(true, Basis::Exact), (false, Basis::Heuristic)] {
        let engines = Engines::new(EngineOptions::default(), Damaged { builds });
        assert_eq!(basis(&engines, Continue(())).unwrap(), expected);
    }
}

#[test]
fn the_building_of_a_table_can_be_stopped_and_begun_again() {
    let engines = Engines::new(EngineOptions::default(), TablesInMemory);
    assert!(matches!(
        basis(&engines, Break(())),
        Err(HintError::Stopped)
    ));
    assert_eq!(basis(&engines, Continue(())).unwrap(), Basis::Exact);
}

#[test]
fn a_size_can_be_judged_if_it_has_a_network_or_a_table_within_reach() {
    let engines = Engines::new(EngineOptions::default(), TablesInMemory);
    let mut sizes = vec![
        "2x2", "2x3", "4x2", "3x3", "3x4", "4x4", "2x5", "8x8", "9x9",
    ];
    sizes.retain(|size| {
        let mut setup = Setup::default();
        setup.size = size.parse().unwrap();
        engines.can_judge(setup)
    });
    assert_eq!(sizes, ["2x2", "2x3", "4x2", "3x3", "3x4", "4x4", "8x8"]);
}
