use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use super::{Method, Objective, Shape, Sizes, Trainer, TrainingGame, TupleChoice};
use crate::ai::network::file::Kind;
use crate::ai::network::tuples::Tuples;
use crate::ai::{Engine, Hint, Network, NetworkError, QuickGame};
use crate::{Board, Direction, Game, Rules, Setup};

const NETWORK_V1: &[u8] = include_bytes!("../../../tests/samples/network-v1.net");
const CHECKPOINT_V1: &[u8] = include_bytes!("../../../tests/samples/network-v1.net.checkpoint");

fn untrained(objective: Objective, tuples: &str) -> Trainer {
    Trainer::untrained(&shape("4", objective, tuples), Setup::new(Rules::Classic)).unwrap()
}

fn shape(sizes: &str, objective: Objective, tuples: &str) -> Shape {
    let sizes: Sizes = sizes.parse().unwrap();
    let tuples = tuples.parse::<TupleChoice>().unwrap().on(&sizes);
    Shape {
        sizes,
        tuples,
        objective,
    }
}

/// Returns the mean score.
fn train_by(method: Method, trainer: &mut Trainer, games: u64) -> u64 {
    let seeds = trainer.games()..trainer.games() + games;
    let played: Vec<_> = seeds.map(|seed| trainer.play(method, seed)).collect();
    trainer.count(&played);
    played.iter().map(|game| game.score).sum::<u64>() / games
}

fn train(trainer: &mut Trainer, games: u64) -> u64 {
    train_by(Method::usual(&trainer.shape(), 0), trainer, games)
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

fn hint(file: &[u8], rules: Rules) -> Hint {
    let network = Arc::new(Network::read(file).unwrap());
    let rows = [[64, 32, 8, 2], [4, 4, 2, 0], [2, 0, 0, 0], [0, 0, 0, 2]];
    let mut engine = Engine::new(rules.odds())
        .with_network(network)
        .with_depth(1);
    engine.hint(&Board::from_rows(&rows).unwrap())
}

fn values(file: &[u8]) -> [Option<f64>; 4] {
    let hint = hint(file, Rules::Classic);
    Direction::ALL.map(|direction| hint.value(direction))
}

#[test]
fn training_improves_play_and_pruning_shrinks_the_file() {
    let mut trainer = untrained(Objective::Score, "tiny");
    let early = train(&mut trainer, 30);
    train(&mut trainer, 200);
    let late = train(&mut trainer, 30);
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
    let (mut unbroken, mut first_part) = (
        untrained(Objective::Score, "0123,015"),
        untrained(Objective::Score, "0123,015"),
    );
    train(&mut unbroken, 30);
    train(&mut first_part, 12);
    let mut resumed = Trainer::read_checkpoint(&checkpoint(&first_part)[..]).unwrap();
    train(&mut resumed, 18);
    assert!(checkpoint(&resumed) == checkpoint(&unbroken));
}

#[test]
fn the_risk_is_learnt_too_and_resumes_exactly_under_two_odds() {
    let method = Method {
        mix: 0.3,
        ..Method::usual(&shape("4", Objective::Risk, "tiny"), 0)
    };
    let start = || {
        let mut trainer = untrained(Objective::Risk, "01234,0123,0145");
        assert!(trainer.mix_in(Rules::Thirds.odds()));
        trainer
    };
    let (mut unbroken, mut first_part) = (start(), start());
    train_by(method, &mut unbroken, 30);
    train_by(method, &mut first_part, 12);
    let mut resumed = Trainer::read_checkpoint(&checkpoint(&first_part)[..]).unwrap();
    train_by(method, &mut resumed, 18);
    assert!(checkpoint(&resumed) == checkpoint(&unbroken));
    assert!(train(&mut resumed, 10) > 10_000);
    assert!(!untrained(Objective::Score, "0123").mix_in(Rules::Thirds.odds()));
}

#[test]
fn a_network_of_the_score_knows_the_median_tile_of_its_latest_games() {
    let mut trainer = untrained(Objective::Score, "0");
    let mut known_after = |tiles: &[u64]| {
        let game = |&max_tile| TrainingGame {
            score: 0,
            max_tile,
            moves: 0,
        };
        trainer.count(&tiles.iter().map(game).collect::<Vec<_>>());
        match trainer.header.kind {
            Kind::Score { largest_known } => 1 << largest_known,
            Kind::Risk { .. } => unreachable!(),
        }
    };
    assert_eq!(known_after(&[8192; 499]), 2048);
    assert_eq!(known_after(&[16_384, 4096, 8192, 8192].repeat(125)), 8192);
    assert_eq!(known_after(&[32_768; 500]), 16_384);
}

#[test]
fn pruned_weights_stay_out_and_a_network_file_trains_on() {
    let mut trainer = untrained(Objective::Risk, "0123,01234");
    train(&mut trainer, 10);
    let whole = network_file(&trainer, None);
    let again = Trainer::read_network(&whole[..]).unwrap();
    assert!(network_file(&again, None) == whole);
    trainer.prune(15_000);
    train(&mut trainer, 10);
    assert!(network_file(&trainer, None).len() < whole.len() * 2 / 3);
}

#[test]
fn files_of_version_2_open_whole() {
    let network = include_bytes!("../../../tests/samples/network-v2.net");
    let trainer = Trainer::read_checkpoint(
        &include_bytes!("../../../tests/samples/network-v2.net.checkpoint")[..],
    )
    .unwrap();
    assert!(trainer.games() == 2 && trainer.covers_network(&network[..]).unwrap());
    let threat = hint(network, Rules::Thirds).threat();
    assert_eq!(threat.map(|threat| threat.risk()), Some(0.494_812_76));
}

#[test]
fn files_of_version_3_open_whole() {
    let small: [&[u8]; 2] = [
        include_bytes!("../../../tests/samples/network-v3-small.net"),
        include_bytes!("../../../tests/samples/network-v3-small.net.checkpoint"),
    ];
    let large: [&[u8]; 2] = [
        include_bytes!("../../../tests/samples/network-v3-large.net"),
        include_bytes!("../../../tests/samples/network-v3-large.net.checkpoint"),
    ];
    for ([network, checkpoint], cols, frozen) in [(small, 4, 41_068.0), (large, 5, 158.9)] {
        let trainer = Trainer::read_checkpoint(checkpoint).unwrap();
        assert!(trainer.games() == 2 && trainer.covers_network(network).unwrap());
        let rows = [[64, 32, 8, 2, 4], [4, 4, 2, 0, 2], [2, 8, 0, 16, 0]];
        let board = Board::from_rows(&rows.each_ref().map(|row| &row[..cols])).unwrap();
        let mut engine = Engine::new(Rules::Thirds.odds())
            .with_network(Network::read(network).unwrap().into())
            .with_depth(1);
        let hint = engine.hint(&board);
        let value = hint.value(hint.best().unwrap()).unwrap();
        assert!((value - frozen).abs() < 0.02, "{value}");
    }
}

#[test]
fn a_trainer_covers_only_the_networks_that_it_would_write_now() {
    let mut trainer = untrained(Objective::Score, "0123,015");
    train(&mut trainer, 10);
    let files = [None, Some(500)].map(|keep| network_file(&trainer, keep));
    let covers = |trainer: &Trainer, file: &[u8]| trainer.covers_network(file).unwrap();
    assert!(files.iter().all(|file| covers(&trainer, file)) && !covers(&trainer, NETWORK_V1));
    train(&mut trainer, 1);
    assert!(!files.iter().any(|file| covers(&trainer, file)));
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
        Shape::of_checkpoint(CHECKPOINT_V1)
            .unwrap()
            .tuples
            .to_string(),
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
        "0123 45A".parse::<Tuples>().unwrap().to_string(),
        "0123,45a"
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

#[test]
fn other_sizes_are_learnt_and_resume_exactly() {
    for (sizes, games, least_score) in [("3x3", 300, 1200), ("4x3", 60, 3000), ("3x5,5x4", 4, 5000)]
    {
        let start = || {
            let shape = shape(sizes, Objective::Risk, "01,012,0145");
            Trainer::untrained(&shape, Setup::new(Rules::Classic)).unwrap()
        };
        let (mut unbroken, mut first_part) = (start(), start());
        train(&mut unbroken, games);
        train(&mut first_part, games / 2);
        let mut resumed = Trainer::read_checkpoint(&checkpoint(&first_part)[..]).unwrap();
        let score = train(&mut resumed, games / 2);
        assert!(score > least_score, "{sizes}: {score}");
        assert!(checkpoint(&resumed) == checkpoint(&unbroken));
    }
}

#[test]
fn every_preset_suits_every_size_and_a_misfit_is_named() {
    for (rows, cols) in (3..=8).flat_map(|rows| (3..=8).map(move |cols| (rows, cols))) {
        for preset in ["tiny", "small", "large", "huge"] {
            assert_eq!(
                shape(&format!("{rows}x{cols}"), Objective::Risk, preset).check(),
                Ok(())
            );
        }
    }
    let error = |sizes, objective, tuples| {
        shape(sizes, objective, tuples)
            .check()
            .unwrap_err()
            .to_string()
    };
    assert!(error("3x3", Objective::Risk, "01,0123").contains("0123 does not fit 3x3"));
    assert!(error("5x5,3x5", Objective::Risk, "0f").contains("0f does not fit 3x5"));
    assert!(error("5x5", Objective::Risk, "0123456,0123457,0123458").contains("2^31"));
    assert!(error("3x4", Objective::Score, "01").contains("only a network for 4x4"));
    for sizes in ["2x5", "9x9", "4x4,5x5", "3x3,3x4", ""] {
        assert!(sizes.parse::<Sizes>().is_err(), "{sizes}");
    }
}

#[test]
fn episodes_from_blocks_teach_what_whole_games_do_not() {
    let setup = Setup::new(Rules::Classic);
    let rows = [
        [16384, 8192, 1024, 2],
        [4096, 2048, 512, 4],
        [4, 2, 8, 2],
        [2, 0, 0, 0],
    ];
    let block = Board::from_rows(&rows).unwrap();
    let turns_from_block = |blocks| {
        let mut trainer = untrained(Objective::Risk, "tiny");
        let method = Method {
            blocks,
            restarts: false,
            ..Method::usual(&trainer.shape(), 0)
        };
        train_by(method, &mut trainer, 100);
        let network = Arc::new(Network::read(&network_file(&trainer, None)[..]).unwrap());
        let mut engine = Engine::new(setup.odds).with_network(network).with_depth(1);
        let turns = |seed| {
            let mut game =
                QuickGame::new(&Game::from_board(setup, seed, block.clone(), 0).unwrap());
            engine
                .autoplay(&mut game, 300, || Continue(()))
                .unwrap()
                .0
                .len()
        };
        (0..100).map(turns).sum::<usize>()
    };
    let [plain, taught] = [0, 50].map(turns_from_block);
    assert!(2 * taught > 3 * plain, "{taught} {plain}");
}
