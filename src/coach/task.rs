//! Finds the boards of a lesson.
//!
//! They come from a [pupil's](super::pupil) play. A board is set if its first move shows the topic, and
//! if the coach's moves do the task in time with each of several runs of new tiles, so that the
//! learner seldom needs luck.

use std::ops::ControlFlow::Continue;

use super::grade::INACCURACY;
use super::habits::{Posture, is_cornered, is_cornered_after};
use super::topic::HOME;
use super::{Advice, Topic, View, pupil};
use crate::ai::{Engines, HintError};
use crate::board::{Board, Direction, Symmetry};
use crate::game::{Game, Rules, Setup};

/// A lesson's boards are at least this far apart in the pupil's play, so that they are not alike.
const BOARDS_APART: usize = 25;
/// A task is also tried with this many other runs of new tiles.
const OTHER_TRIES: u64 = 2;

/// Each task is a game from its board.
pub(super) fn all(topic: Topic, engines: &Engines, seed: u64) -> Result<Vec<Game>, HintError> {
    let (plan, setup) = (topic.plan(), Setup::new(Rules::Classic));
    // The pupil would go on without the network, and this makes its absence an error.
    advise(
        &Game::new(setup, seed).expect("these are the usual rules"),
        engines,
    )?;
    let mut boards = (seed..=u64::MAX).chain(0..seed).zip(pupil::boards(
        engines.built_in,
        setup,
        seed,
        plan.largest,
    ));
    let mut games = Vec::new();
    while games.len() < plan.boards
        && let Some((seed, board)) = boards.next()
    {
        let board = if topic == Topic::Comeback {
            pulled_out(board, seed)
        } else {
            Some(board)
        };
        if let Some(board) = board.filter(|board| topic.may_start(board, setup.odds))
            && let Some(game) = as_task(topic, &board, seed, engines)?
        {
            games.push(game);
            boards.nth(BOARDS_APART);
        }
    }
    Ok(games)
}

pub(super) fn advise(game: &Game, engines: &Engines) -> Result<Advice, HintError> {
    let hint = engines.hint(game.board(), game.setup().odds, None, || Continue(()))?;
    Ok(Advice::new(game.board().clone(), hint, View::Person))
}

pub(super) fn is_done(topic: Topic, game: &Game) -> bool {
    let start = game.custom_start().map_or(game.board(), |(start, _)| start);
    topic.is_done(start, game.board(), game.turns())
}

fn game_from(board: Board, seed: u64) -> Option<Game> {
    Game::from_board(Setup::new(Rules::Classic), seed, board, 0).ok()
}

/// The board after a slip that takes the largest tile out of its corner.
fn pulled_out(board: Board, seed: u64) -> Option<Board> {
    let leaves = |&direction: &Direction| !is_cornered_after(&board, direction);
    let slip = board.legal_moves().into_iter().find(leaves)?;
    let mut game = game_from(board, seed)?;
    game.play(slip);
    Some(game.board().clone())
}

fn as_task(
    topic: Topic,
    board: &Board,
    seed: u64,
    engines: &Engines,
) -> Result<Option<Game>, HintError> {
    let advice = game_from(board.clone(), seed)
        .map(|game| advise(&game, engines))
        .transpose()?;
    let first =
        advice.and_then(|advice| advice.direction().filter(|&it| shows(topic, &advice, it)));
    let Some(board) = first.and_then(|first| turned_home(board, first)) else {
        return Ok(None);
    };
    let (least, most) = topic.plan().moves.into_inner();
    for other in 0..=OTHER_TRIES {
        let Some(mut game) = game_from(board.clone(), seed.wrapping_add(other)) else {
            return Ok(None);
        };
        while !is_done(topic, &game) && game.turns() < most + usize::from(other > 0) {
            let Some(advised) = advise(&game, engines)?.direction() else {
                break;
            };
            let before = game.board().clone();
            game.play(advised);
            // That may be right, but it would muddle the lesson.
            if other == 0 && HOME.puts_off_merge(&before, game.board()) {
                return Ok(None);
            }
        }
        let is_too_short = other == 0 && game.turns() < least;
        if !is_done(topic, &game) || is_too_short || !HOME.holds_largest(game.board()) {
            return Ok(None);
        }
    }
    Ok(game_from(board, seed))
}

/// The board, turned so that it is at [`HOME`], or will be after this move.
fn turned_home(board: &Board, direction: Direction) -> Option<Board> {
    let after = board.slide_all(&[direction]).board;
    let settled = if is_cornered(board) { board } else { &after };
    let brings_home = |it: &Symmetry| Posture::of(&it.board(settled)).home == HOME;
    Some(Symmetry::ALL.into_iter().find(brings_home)?.board(board))
}

/// Whether the advised move is about this topic, and there is a wrong one to avoid.
fn shows(topic: Topic, advice: &Advice, advised: Direction) -> bool {
    let is_wrong = |other| advice.shortfall(other) >= Some(INACCURACY);
    // These take several moves to show.
    let is_about = matches!(topic, Topic::Row | Topic::Chain | Topic::Comeback)
        || advice.merit_in(topic, advised).is_some();
    is_about && Direction::ALL.into_iter().any(is_wrong)
}
