//! `2048 solve` beside other solvers. `docs/solving.md` has the method and the current figures.

mod boards;
mod released;
mod timing;

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Result, ensure};
use boards::{DENSE, FAMILIES};
use clap::Parser;
use tilt2048::Board;
use tilt2048::solve::{Goal, Solver};
use timing::Time;

#[derive(Parser)]
struct Args {
    /// A solution to Baekjoon 12094 (10 moves) that reads one board
    #[arg(long)]
    peer: Option<PathBuf>,
    /// A plain solution to Baekjoon 12100 (5 moves), for the start-up comparison
    #[arg(long)]
    easy_peer: Option<PathBuf>,
    /// An earlier release of `2048`, which must give the same answers and moves
    #[arg(long)]
    released: Option<PathBuf>,
    /// Boards of each family
    #[arg(long, default_value_t = 20)]
    boards: usize,
    /// Boards of each family to solve at 20 moves; each can take minutes
    #[arg(long, default_value_t = 0)]
    deep_boards: usize,
    /// Seconds after which to give up on one of those
    #[arg(long, default_value_t = 300.0)]
    deep_limit: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(released) = &args.released {
        released::compare(released, &released::SHALLOW, args.seed, args.boards)?;
        if args.deep_boards > 0 {
            released::compare(released, &released::DEEP, args.seed, args.deep_boards)?;
        }
    }
    let peer_on_dense = ten_moves(&args)?;
    fifteen_moves(&args, peer_on_dense)?;
    threads(&args)?;
    if let Some(peer) = &args.easy_peer {
        start_up(&args, peer)?;
    }
    if args.deep_boards > 0 {
        twenty_moves(&args)?;
    }
    Ok(())
}

fn ours(flags: &str, boards: &[Board]) -> Result<(Time, Vec<u64>)> {
    let args: Vec<&str> = ["solve"]
        .into_iter()
        .chain(flags.split_whitespace())
        .collect();
    timing::run(env!("CARGO_BIN_EXE_2048"), &args, boards)
}

/// What a process costs the peer, measured on a board with nothing to search.
fn peer_start_up(peer: &Path) -> Result<f64> {
    let mut total = Time::default();
    for _ in 0..50 {
        total += timing::run(peer, &[], &[Board::from_rows(&[[2]])?])?.0;
    }
    Ok(total.cpu / 50.0)
}

/// Returns the peer's time for a dense board.
fn ten_moves(args: &Args) -> Result<Option<f64>> {
    println!("10 moves, one thread, CPU ms a board; ratios are the peer's time over ours");
    println!(
        "{:12}{:>10}{:>9}{:>9}{:>8}{:>10}{:>14}",
        "family", "nodes", "ours", "peer", "ratio", "portable", "process each"
    );
    let start_up = args.peer.as_deref().map(peer_start_up).transpose()?;
    let (mut peer_on_dense, mut log_ratios) = (None, [0.0; 3]);
    for family in FAMILIES {
        let boards = family.boards(args.seed, args.boards);
        let count = boards.len() as f64;
        let nodes = |board| {
            Solver::new()
                .search(board, 10, Goal::Tile, |_| {
                    std::ops::ControlFlow::Continue(())
                })
                .nodes
        };
        let nodes: u64 = boards.iter().map(nodes).sum();
        let (batch, answers) = ours("--moves 10 --threads 1", &boards)?;
        print!("{:12}{nodes:>10}{:>9.3}", family.name, batch.cpu / count);
        if let Some((peer, start_up)) = args.peer.as_ref().zip(start_up) {
            let (portable, portable_answers) = ours("--moves 10 --threads 1 --portable", &boards)?;
            ensure!(
                portable_answers == answers,
                "the kernels disagree on {}",
                family.name
            );
            let (mut theirs, mut each) = (Time::default(), Time::default());
            for (board, &answer) in boards.iter().zip(&answers) {
                let (time, their_answer) = timing::run(peer, &[], slice::from_ref(board))?;
                ensure!(
                    their_answer == [answer],
                    "we say {answer}, the peer {their_answer:?}, for\n{board}"
                );
                theirs += time;
                each += ours("--moves 10 --threads 1", slice::from_ref(board))?.0;
            }
            let searching = theirs.cpu - start_up * count;
            let ratios = [
                searching / batch.cpu,
                searching / portable.cpu,
                theirs.cpu / each.cpu,
            ];
            print!(
                "{:>9.1}{:>8.1}{:>10.1}{:>14.1}",
                searching / count,
                ratios[0],
                ratios[1],
                ratios[2]
            );
            peer_on_dense.get_or_insert(searching / count);
            log_ratios
                .iter_mut()
                .zip(ratios)
                .for_each(|(sum, ratio)| *sum += ratio.ln());
        }
        println!();
    }
    if args.peer.is_some() {
        let [batch, portable, each] = log_ratios.map(|sum| (sum / FAMILIES.len() as f64).exp());
        println!(
            "{:40}{batch:>8.1}{portable:>10.1}{each:>14.1}",
            "geometric mean"
        );
    }
    Ok(peer_on_dense)
}

fn fifteen_moves(args: &Args, peer_on_dense: Option<f64>) -> Result<()> {
    println!("\n15 moves, two threads, wall ms a board, a process each");
    for family in FAMILIES {
        let mut total = Time::default();
        for board in family.boards(args.seed, args.boards) {
            total += ours("--moves 15 --threads 2", &[board])?.0;
        }
        let mean = total.wall / args.boards as f64;
        let ratio = peer_on_dense
            .map(|peer| format!("{:>8.2} of the peer's dense board at 10", mean / peer));
        println!(
            "{:12}{mean:>10.1}{}",
            family.name,
            ratio.unwrap_or_default()
        );
    }
    Ok(())
}

/// Takes the best of five turns each, because a shared machine does not always have two whole cores.
fn threads(args: &Args) -> Result<()> {
    println!("\nwall time of one thread over two");
    let hard: Vec<_> = DENSE
        .boards(args.seed, 6)
        .into_iter()
        .map(|board| vec![board])
        .collect();
    let easy = vec![DENSE.boards(args.seed, 20_000)];
    for (name, moves, inputs) in [
        ("hard boards, 15 moves", 15, hard),
        ("a batch, 5 moves", 5, easy),
    ] {
        let (mut one, mut two) = (0.0, 0.0);
        for boards in inputs {
            let mut best = [f64::INFINITY; 2];
            for _ in 0..5 {
                let (alone, answers) = ours(&format!("--moves {moves} --threads 1"), &boards)?;
                let (together, same) = ours(&format!("--moves {moves} --threads 2"), &boards)?;
                ensure!(answers == same, "one thread and two disagree");
                best = [best[0].min(alone.wall), best[1].min(together.wall)];
            }
            one += best[0];
            two += best[1];
        }
        println!("{name:24}{:>6.2}", one / two);
    }
    Ok(())
}

fn start_up(args: &Args, peer: &Path) -> Result<()> {
    println!("\n5 moves, whole process, wall ms");
    let sample = Board::from_rows(&[[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
    for (name, boards) in [
        ("3x3", vec![sample; 300]),
        ("dense", DENSE.boards(args.seed, 300)),
    ] {
        let (mut we, mut they) = (Time::default(), Time::default());
        for board in boards.chunks(1) {
            let ((time, answer), (their_time, their_answer)) =
                (ours("", board)?, timing::run(peer, &[], board)?);
            ensure!(
                answer == their_answer,
                "the peer disagrees on\n{}",
                board[0]
            );
            we += time;
            they += their_time;
        }
        let [we, they] = [we, they].map(|time| time.wall / boards.len() as f64);
        println!(
            "{name:12}ours {we:.2}, peer {they:.2}, ratio {:.2}",
            they / we
        );
    }
    Ok(())
}

fn twenty_moves(args: &Args) -> Result<()> {
    let flags = format!("--moves 20 --threads 2 --time-limit {}", args.deep_limit);
    println!("\n20 moves, two threads, wall seconds for each board; + is not proven in that time");
    for family in FAMILIES {
        print!("{:12}", family.name);
        for board in family.boards(args.seed, args.deep_boards) {
            let seconds = ours(&flags, &[board])?.0.wall / 1000.0;
            print!(
                "{seconds:>8.2}{}",
                if seconds < args.deep_limit { ' ' } else { '+' }
            );
        }
        println!();
    }
    Ok(())
}
