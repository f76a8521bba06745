use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use tilt2048::ai::internal::{Method, Objective, Shape, Trainer, Tuples};
use tilt2048::ai::{Engine, Network, NetworkError};
use tilt2048::{Direction, Rules};

use crate::board;

const NETWORK_V1: &[u8] = include_bytes!("../samples/network-v1.net");
const CHECKPOINT_V1: &[u8] = include_bytes!("../samples/network-v1.net.checkpoint");

fn untrained(tuples: &str) -> Trainer {
    Trainer::new(
        tuples.parse().unwrap(),
        Rules::Classic,
        Rules::Classic.odds(),
    )
    .unwrap()
}

fn untrained_on_risk(tuples: &str) -> Trainer {
    let (tuples, objective) = (tuples.parse().unwrap(), Objective::Risk);
    Trainer::with_shape(
        Shape { tuples, objective },
        Rules::Classic,
        Rules::Classic.odds(),
    )
    .unwrap()
}

fn mean_score(trainer: &Trainer, games: u64) -> u64 {
    let mut total = 0;
    let add = |lesson: tilt2048::ai::internal::Lesson| {
        total += lesson.score;
        Continue(())
    };
    trainer.train(Method::default(), games, add).unwrap();
    total / games
}

fn checkpoint(trainer: &Trainer) -> Vec<u8> {
    let mut file = Vec::new();
    trainer.write_checkpoint(&mut file).unwrap();
    file
}

fn network_file(trainer: &Trainer, keep: Option<usize>) -> Vec<u8> {
    let mut file = Vec::new();
    trainer.write_network(&mut file, keep).unwrap();
    file
}

fn values(file: &[u8]) -> [Option<f64>; 4] {
    let network = Arc::new(Network::read(file).unwrap());
    let mut engine = Engine::new(Rules::Classic.odds())
        .with_network(network)
        .with_depth(1);
    let hint = engine.hint(&board(&[
        [64, 32, 8, 2],
        [4, 4, 2, 0],
        [2, 0, 0, 0],
        [0, 0, 0, 2],
    ]));
    Direction::ALL.map(|direction| hint.value(direction))
}

#[test]
fn training_improves_play_and_pruning_shrinks_the_file() {
    let trainer = untrained("tiny");
    let early = mean_score(&trainer, 30);
    mean_score(&trainer, 200);
    let late = mean_score(&trainer, 30);
    assert!(late > 15_000 && late > 3 * early, "{early} then {late}");
    let (whole, pruned) = (
        network_file(&trainer, None),
        network_file(&trainer, Some(20_000)),
    );
    assert!(pruned.len() < whole.len() / 2);
    for (whole, pruned) in values(&whole)
        .into_iter()
        .flatten()
        .zip(values(&pruned).into_iter().flatten())
    {
        assert!(
            (pruned / whole - 1.0).abs() < 0.05,
            "{whole} became {pruned}"
        );
    }
}

#[test]
fn resuming_from_a_checkpoint_gives_what_an_unbroken_run_does() {
    let (unbroken, first_part) = (untrained("0123,015"), untrained("0123,015"));
    mean_score(&unbroken, 30);
    mean_score(&first_part, 12);
    let resumed = Trainer::read_checkpoint(&checkpoint(&first_part)[..]).unwrap();
    mean_score(&resumed, 18);
    assert!(checkpoint(&resumed) == checkpoint(&unbroken));
}

#[test]
fn the_risk_is_learnt_too_and_resumes_exactly_under_two_odds() {
    let mut method = Method::default();
    method.mix = 0.3;
    let start = || {
        let mut trainer = untrained_on_risk("01234,0123,0145");
        assert!(trainer.mix_in(Rules::Thirds.odds()));
        trainer
    };
    let train = |trainer: &Trainer, games| trainer.train(method, games, |_| Continue(())).unwrap();
    let (unbroken, first_part) = (start(), start());
    train(&unbroken, 30);
    train(&first_part, 12);
    let resumed = Trainer::read_checkpoint(&checkpoint(&first_part)[..]).unwrap();
    train(&resumed, 18);
    assert!(checkpoint(&resumed) == checkpoint(&unbroken));
    assert!(mean_score(&resumed, 10) > 10_000);
    assert!(!untrained("0123").mix_in(Rules::Thirds.odds()));
}

#[test]
fn pruned_weights_stay_out_and_a_network_read_without_gaps_trains_on() {
    let mut trainer = untrained_on_risk("0123,01234");
    mean_score(&trainer, 10);
    let whole = network_file(&trainer, None);
    let again = Trainer::from_network(Network::read(&whole[..]).unwrap()).unwrap();
    assert!(network_file(&again, None) == whole);
    trainer.prune(15_000);
    mean_score(&trainer, 10);
    assert!(network_file(&trainer, None).len() < whole.len() * 2 / 3);
}

#[test]
fn files_of_version_2_open_whole() {
    let network = include_bytes!("../samples/network-v2.net");
    let trainer =
        Trainer::read_checkpoint(&include_bytes!("../samples/network-v2.net.checkpoint")[..])
            .unwrap();
    assert!(trainer.games() == 2 && trainer.covers_network(&network[..]).unwrap());
    let mut engine = Engine::new(Rules::Thirds.odds())
        .with_network(Arc::new(Network::read(&network[..]).unwrap()))
        .with_depth(1);
    let threat = engine.least_threat(&board(&[
        [64, 32, 8, 2],
        [4, 4, 2, 0],
        [2, 0, 0, 0],
        [0, 0, 0, 2],
    ]));
    assert_eq!(threat.map(|threat| threat.risk()), Some(0.494_812_76));
}

#[test]
fn a_trainer_covers_only_the_networks_that_it_would_write_now() {
    let trainer = untrained("0123,015");
    mean_score(&trainer, 10);
    let files = [None, Some(500)].map(|keep| network_file(&trainer, keep));
    let covers = |file: &Vec<u8>| trainer.covers_network(&file[..]).unwrap();
    assert!(files.iter().all(covers) && !covers(&NETWORK_V1.to_vec()));
    mean_score(&trainer, 1);
    assert!(!files.iter().any(covers));
}

#[test]
fn files_of_version_1_open_whole() {
    let frozen = [6132.0, 5332.0, 5864.0, 6248.0].map(Some);
    assert_eq!(values(NETWORK_V1), frozen);
    let trainer = Trainer::read_checkpoint(CHECKPOINT_V1).unwrap();
    assert_eq!(
        (trainer.games(), trainer.setup().rules),
        (20, Rules::Classic)
    );
    assert_eq!(
        Tuples::of_checkpoint(CHECKPOINT_V1).unwrap().to_string(),
        "012,45"
    );
    assert_eq!(values(&network_file(&trainer, None)), frozen);
}

#[test]
fn a_cut_or_changed_file_is_refused() {
    // Before the compressed stream come the first line, and gzip's header with its unused fields.
    let stream = "tilt2048 network 1\n".len() + 10;
    for place in (0..NETWORK_V1.len())
        .step_by(7)
        .chain([NETWORK_V1.len() - 1])
    {
        assert!(
            Network::read(&NETWORK_V1[..place]).is_err(),
            "cut at {place}"
        );
        let mut changed = NETWORK_V1.to_vec();
        changed[place] ^= 1;
        assert!(
            place < stream || matches!(Network::read(&changed[..]), Err(NetworkError::Damaged)),
            "{place}"
        );
    }
}

#[test]
fn another_kind_or_version_of_file_is_named_as_such() {
    let newer = Network::read(&b"tilt2048 network 99\n..."[..]);
    assert!(matches!(newer, Err(NetworkError::UnknownVersion(99))));
    assert!(matches!(
        Network::read(CHECKPOINT_V1),
        Err(NetworkError::WrongKind { .. })
    ));
    assert!(matches!(
        Network::read(std::io::repeat(0)),
        Err(NetworkError::WrongKind { .. })
    ));
}

#[test]
fn tuples_are_distinct_cells_within_the_limits() {
    assert_eq!(
        "0123 45A".parse::<Tuples>().unwrap().weights(),
        65_536 + 4096
    );
    for text in [
        "",
        "0120",
        "01g",
        "01234567",
        &"0,".repeat(17),
        &"0123456,".repeat(9),
    ] {
        assert!(text.parse::<Tuples>().is_err(), "{text}");
    }
}
