use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Status;
use crate::cli::input::board_input::{self, NotationFlag};
use crate::cli::input::flags::{self, ThreadsFlag};
use crate::cli::term::interrupt::{Interrupt, Interrupted};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, CAUTION, STRONG, counted, grouped};
use crate::cli::term::{explain, progress};
use crate::host::parallel;
use crate::solve::{Goal, Progress, Solution, Solver};
use crate::{Board, Direction, Language};

const MEBIBYTES_FOR_EASY_BOARDS: u32 = 8;
/// A board that needs more nodes than this is worth all threads.
const EASY_NODES: u64 = 200_000;
const BEFORE_CATCHING_CTRL_C: Duration = Duration::from_millis(20);
const BEFORE_SHOWING_PROGRESS: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} solve board.txt
  {PROGRAM} solve board.txt --moves 10 --explain
  {PROGRAM} solve boards.txt --moves 20 --time-limit 30 --json"))]
pub struct Args {
    /// Files of boards [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    notation: NotationFlag,
    /// The most moves, 0 to 64: 5 for problem 12100, 10 for 12094
    #[arg(long, value_name = "K", default_value_t = 5, value_parser = flags::within(0..=Solver::MAX_MOVES as u8))]
    moves: u8,
    /// Draw the shortest sequence of moves, and say where a merge rule decided one
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Settle for the best found on a board after this long, and end with status 3
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time_limit: Option<Duration>,
    /// The most memory for remembering boards, in MiB; an easy board takes almost none
    #[arg(long, value_name = "MIB", default_value_t = (Solver::DEFAULT_MEMORY >> 20) as u32, value_parser = flags::within(0..=u32::MAX))]
    memory: u32,
    /// Do not use AVX2, even where the CPU has it
    #[arg(long)]
    portable: bool,
    /// Print a JSON object for each board, with the shortest sequence of moves
    #[arg(long)]
    json: bool,
}

impl Args {
    fn solver(&self, threads: NonZeroUsize, mebibytes: u32) -> Solver {
        let memory = (mebibytes as usize).saturating_mul(1 << 20);
        let solver = Solver::new().with_threads(threads).with_memory(memory);
        if self.portable {
            solver.portable()
        } else {
            solver
        }
    }

    fn goal(&self) -> Goal {
        if self.json || self.explain {
            Goal::ShortestMoves
        } else {
            Goal::Tile
        }
    }

    /// Whether the solution proves all that was asked for.
    fn is_met_by(&self, solution: &Solution) -> bool {
        solution.is_proven() && (solution.shortest || self.goal() == Goal::Tile)
    }

    fn solve_if_easy(&self, solver: &mut Solver, board: &Board) -> Option<Solution> {
        let give_up = |progress: Progress| match progress.nodes {
            ..EASY_NODES => Continue(()),
            _ => Break(()),
        };
        let solution = solver.search(board, self.moves.into(), self.goal(), give_up);
        self.is_met_by(&solution).then_some(solution)
    }
}

pub fn run(args: Args) -> Result<Status> {
    let mut answers = Answers {
        args: &args,
        solver: args.solver(args.threads.limit(), args.memory),
        interrupt: None,
        printed: 0,
        status: Status::Done,
    };
    match answer_all(&args, &mut answers) {
        Err(error) if error.is::<Interrupted>() => Ok(Status::NotProven),
        result => result.map(|()| answers.status),
    }
}

fn answer_all(args: &Args, answers: &mut Answers) -> Result<()> {
    let mut boards = board_input::boards(&args.files, args.notation)
        .map(|entry| Ok(entry?.board))
        .peekable();
    // Threads start only when a second board is waiting, and never for boards typed one by one.
    while let Some(board) = boards.next() {
        answers.give(&board?, None)?;
        let typed = io::stdin().is_terminal() && args.files.iter().all(|file| file == "-");
        if !typed && args.threads.limit().get() > 1 && boards.peek().is_some() {
            break;
        }
    }
    if boards.peek().is_none() {
        return Ok(());
    }
    // Each thread takes easy boards of its own, and hands a hard one back for all to share.
    let worker = || {
        let mebibytes = args.memory.min(MEBIBYTES_FOR_EASY_BOARDS);
        let mut solver = args.solver(NonZeroUsize::MIN, mebibytes);
        move |board: Result<Board>| board.map(|it| (args.solve_if_easy(&mut solver, &it), it))
    };
    parallel::in_order(boards, args.threads.count(), worker, |tried| {
        let (solution, board) = tried?;
        answers.give(&board, solution)
    })
}

struct Answers<'a> {
    args: &'a Args,
    solver: Solver,
    /// Ctrl-C is caught only once a search has taken a while.
    interrupt: Option<Interrupt>,
    printed: usize,
    status: Status,
}

impl Answers<'_> {
    /// Prints the answer for a board, and first solves it unless the answer is known.
    fn give(&mut self, board: &Board, known: Option<Solution>) -> Result<()> {
        let solution = known.unwrap_or_else(|| self.solve(board));
        if self.args.json {
            output::json(&solution)?;
        } else if self.args.explain {
            let gap = if self.printed == 0 { "" } else { "\n" };
            let drawing = explain::moves(board, &solution.moves, Language::English);
            let conclusion = conclusion(&solution, self.args.moves);
            output::line(format_args!("{gap}{drawing}\n\n{conclusion}"))?;
        } else {
            output::line(solution.max_tile)?;
        }
        self.printed += 1;
        if !self.args.is_met_by(&solution) {
            self.status = Status::NotProven;
            output::note(doubt(&solution));
        }
        Ok(self.interrupt.as_ref().map_or(Ok(()), Interrupt::check)?)
    }

    /// Searches until the time limit or Ctrl-C, and shows progress if it takes a while.
    fn solve(&mut self, board: &Board) -> Solution {
        let (args, interrupt) = (self.args, &mut self.interrupt);
        let started = Instant::now();
        let mut spinner = None;
        let mut next_drawing = BEFORE_SHOWING_PROGRESS;
        interrupt.iter().for_each(|it| it.set_idle(false));
        let watch = |progress| {
            let elapsed = started.elapsed();
            if interrupt.is_none() && elapsed > BEFORE_CATCHING_CTRL_C {
                // If it cannot be caught, Ctrl-C ends the program as usual.
                *interrupt = Interrupt::watch().ok();
            }
            if elapsed > next_drawing {
                next_drawing = elapsed + REDRAW_INTERVAL;
                let spinner = spinner.get_or_insert_with(progress::spinner);
                spinner.set_message(describe(progress, elapsed));
            }
            let out_of_time = args.time_limit.is_some_and(|limit| elapsed >= limit);
            if out_of_time || interrupt.as_ref().is_some_and(Interrupt::is_requested) {
                return Break(());
            }
            Continue(())
        };
        let solution = self
            .solver
            .search(board, args.moves.into(), args.goal(), watch);
        interrupt.iter().for_each(|it| it.set_idle(true));
        solution
    }
}

fn conclusion(solution: &Solution, moves: u8) -> String {
    let (tile, moves, way) = (
        solution.max_tile,
        counted(moves.into(), "move"),
        way(solution),
    );
    if solution.is_proven() {
        format!("The largest tile within {moves} is {STRONG}{tile}{STRONG:#}, {way}.")
    } else {
        format!(
            "{CAUTION}Not proven:{CAUTION:#} the largest tile found within {moves} is {tile}, {way}."
        )
    }
}

fn doubt(solution: &Solution) -> String {
    let (tile, bound, way) = (solution.max_tile, solution.upper_bound, way(solution));
    if solution.is_proven() {
        format!("not proven: {tile} is the largest tile, {way}, but there may be a shorter way")
    } else {
        format!("not proven: {tile} is the best found, {way}; no tile above {bound} is possible")
    }
}

fn way(solution: &Solution) -> String {
    match solution.moves.as_slice() {
        [] => "with no move".to_owned(),
        moves => format!("by {}", Direction::letters(moves)),
    }
}

fn describe(progress: Progress, elapsed: Duration) -> String {
    let (max_tile, upper_bound) = (progress.max_tile, progress.upper_bound);
    let state = if max_tile == upper_bound {
        format!("{max_tile} is the largest; seeking the shortest way")
    } else {
        format!("best so far {max_tile}, at most {upper_bound}")
    };
    let (seconds, boards) = (elapsed.as_secs(), grouped(progress.nodes));
    format!("{state} ({seconds} s, {boards} boards; Ctrl-C stops)")
}
