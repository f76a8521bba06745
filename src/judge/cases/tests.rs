use super::*;

/// The number of the first case that each variant gets wrong.
fn first_failures(suite: Suite, variants: Vec<Mistake>) -> Vec<(Option<usize>, Mistake)> {
    let moves = suite.hunter.moves;
    let cases: Vec<Case> = suite.collect();
    assert!(cases.iter().all(|case| case.grid.is_fair()));
    let first = |mistake: Mistake| {
        let fails = |case| Model::from(mistake).fails(case, moves, &mut Effort::millions(10));
        (cases.iter().position(fails).map(|index| index + 1), mistake)
    };
    variants.into_iter().map(first).collect()
}

#[test]
fn a_hundred_cases_of_the_basic_kinds_catch_every_basic_variant() {
    let suite = Suite::new(0, 5, 100, Kinds::Basic);
    for (number, mistake) in first_failures(suite, catalogue::basic(5)) {
        assert!(number.is_some(), "{mistake:?}");
    }
}

#[test]
fn the_default_run_catches_every_variant() {
    let suite = Suite::new(0, 5, 300, Kinds::All);
    for (number, mistake) in first_failures(suite, catalogue::all(5)) {
        assert!(number.is_some(), "{mistake:?}");
    }
}

#[test]
#[ignore = "slow"]
fn every_seed_catches_every_variant_in_both_problems() {
    for (moves, seed) in [5, 10]
        .into_iter()
        .flat_map(|moves| (0..10).map(move |seed| (moves, seed)))
    {
        let suite = Suite::new(seed, moves, 300, Kinds::All);
        let (caught, missed): (Vec<_>, Vec<_>) = first_failures(suite, catalogue::all(moves))
            .into_iter()
            .partition(|(number, _)| number.is_some());
        let last = caught.iter().filter_map(|&(number, _)| number).max();
        println!(
            "{moves} moves, seed {seed}: {} variants caught by case {last:?}",
            caught.len()
        );
        assert_eq!(missed, []);
    }
}
