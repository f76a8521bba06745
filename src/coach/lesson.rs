//! Lessons that are played.

use std::collections::VecDeque;
use std::ops::ControlFlow::Continue;

use super::grade::{INACCURACY, MISTAKE};
use super::task::{self, advise, is_done};
use super::topic::HOME;
use super::wording::capitalised;
use super::{Advice, GradedMove, PlayedMove, Topic, shape};
use crate::ai::{Engines, HintError};
use crate::board::{Board, Cell, Direction};
use crate::game::{Game, Setup, Turn};
use crate::language::{Language, Localized, Message, display_in_english, message, say};

/// Sound moves can miss the task, since they bring other tiles. The lesson goes on after this many.
const MOST_MOVES: usize = 10;

/// A few boards on one [`Topic`], each with a task of a few moves. The coach answers every move, and
/// takes back one that is a mistake or goes against the lesson.
///
/// ```
/// use tilt2048::ai::{EngineOptions, Engines, TablesInMemory};
/// use tilt2048::coach::{Lesson, Topic};
///
/// let engines = Engines::new(EngineOptions::default(), TablesInMemory);
/// let mut lesson = Lesson::new(Topic::Corner, &engines, 7)?;
/// while let Some(advised) = lesson.advice(&engines)?.and_then(|advice| advice.direction()) {
///     let reply = lesson.play(advised, &engines)?.ok_or("idle")?;
///     assert!(reply.turn.is_some());
/// }
/// assert_eq!(lesson.to_string(), "You did 5 of 5 tasks, and found 15 of 15 moves at the first try.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Lesson {
    topic: Topic,
    /// The games that are not yet done, the current one first.
    games: VecDeque<Game>,
    length: usize,
    solved: usize,
    moves: usize,
    moves_at_once: usize,
    was_taken_back: bool,
}

/// The coach's answer to a move in a lesson.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// The move, on the board before it.
    pub graded: GradedMove,
    /// The move with its new tile; `None` if it was taken back.
    pub turn: Option<Turn>,
    /// The board as the move left it.
    pub board: Board,
    /// The cells of that board that the answer speaks of.
    pub marked: Vec<Cell>,
    /// Whether the lesson has gone on to its next board, or to its end.
    pub ends_board: bool,
    text: Message,
}

impl Lesson {
    /// `seed` decides the boards.
    pub fn new(topic: Topic, engines: &Engines, seed: u64) -> Result<Self, HintError> {
        let games = VecDeque::from(task::all(topic, engines, seed)?);
        Ok(Self {
            topic,
            length: games.len(),
            games,
            solved: 0,
            moves: 0,
            moves_at_once: 0,
            was_taken_back: false,
        })
    }

    /// What it teaches.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The board to move on; `None` once the lesson is over.
    pub fn board(&self) -> Option<&Board> {
        self.games.front().map(Game::board)
    }

    /// What to do on it, in a sentence.
    pub fn task(&self, language: Language) -> Option<String> {
        let (start, _) = self.games.front()?.custom_start()?;
        Some(self.topic.task(start, language))
    }

    /// The coach's move on it.
    pub fn advice(&self, engines: &Engines) -> Result<Option<Advice>, HintError> {
        let Some(game) = self.games.front() else {
            return Ok(None);
        };
        let mut advice = advise(game, engines)?;
        advice.topic = Some(self.topic);
        Ok(Some(advice))
    }

    /// How many boards are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.length - self.games.len(), self.length)
    }

    /// Answers a move; `None` if it changes nothing, or the lesson is over.
    pub fn play(
        &mut self,
        direction: Direction,
        engines: &Engines,
    ) -> Result<Option<Reply>, HintError> {
        let Some((game, played)) = self.games.front_mut().and_then(|game| {
            let played = PlayedMove::considered(game, direction)?;
            Some((game, played))
        }) else {
            return Ok(None);
        };
        let Setup { size, odds, .. } = game.setup();
        let graded = engines.ask(
            size,
            odds,
            || Continue(()),
            |engine| played.clone().grade(engine, || Continue(())),
        )?;
        if let Some(why) = objection(self.topic, game, &graded) {
            self.was_taken_back = true;
            return Ok(Some(Reply {
                turn: None,
                board: graded.board().clone(),
                marked: graded.marked(None),
                ends_board: false,
                text: message!(lesson_taken_back, direction, why),
                graded,
            }));
        }
        self.moves += 1;
        self.moves_at_once += usize::from(!std::mem::take(&mut self.was_taken_back));
        let turn = game.play(direction);
        let (is_done, is_spent) = (
            is_done(self.topic, game),
            game.turns() >= MOST_MOVES || game.is_over(),
        );
        let (answer, marked) = answer(self.topic, &graded);
        let text = match (is_done, is_spent) {
            (true, _) => message!(lesson_board_done, answer),
            (false, true) => message!(lesson_board_spent, answer),
            (false, false) => answer,
        };
        let (board, ends_board) = (game.board().clone(), is_done || is_spent);
        self.solved += usize::from(is_done);
        if ends_board {
            self.games.pop_front();
        }
        Ok(Some(Reply {
            graded,
            turn,
            board,
            marked,
            ends_board,
            text,
        }))
    }
}

/// How it has gone so far, in a sentence.
impl Localized for Lesson {
    fn localized(&self, language: Language) -> String {
        say!(
            language,
            lesson_result,
            solved = self.solved,
            tasks = self.length,
            found = self.moves_at_once,
            moves = self.moves
        )
    }
}

/// The answer, in a few sentences.
impl Localized for Reply {
    fn localized(&self, language: Language) -> String {
        self.text.localized(language)
    }
}

display_in_english!(Lesson, Reply);

/// Why a move is taken back, if it is. Even the engine's own move is, if it breaks the habit being taught.
fn objection(topic: Topic, game: &Game, graded: &GradedMove) -> Option<Message> {
    let (played, better, board) = (graded.played, graded.better, game.board());
    let is_against_lesson = graded
        .findings
        .iter()
        .any(|it| it.reason.is_of_corner() || topic.covers(it.reason));
    if graded.advice.shortfall(played) >= Some(MISTAKE) || is_against_lesson {
        return Some(Message::new(&|language| {
            graded.why(language).unwrap_or_default()
        }));
    }
    // These tasks end with a move, where the others end with time or with a new tile.
    if played == better || !matches!(topic, Topic::Row | Topic::Chain | Topic::Comeback) {
        return None;
    }
    let after = |direction| board.slide_all(&[direction]).board;
    let (start, _) = game.custom_start()?;
    let finishes = |direction| topic.is_done(start, &after(direction), game.turns() + 1);
    if finishes(better) && !finishes(played) {
        return Some(Message::new(&|language| {
            capitalised(say!(language, lesson_finishes, better))
        }));
    }
    let empties_row = topic != Topic::Comeback && played == HOME.wall.opposite();
    let is_lifted = HOME
        .row(board.size())
        .any(|cell| board.get(cell).is_some() && after(played).get(cell).is_none());
    (empties_row && is_lifted).then(|| {
        message!(
            lesson_empties_row,
            row = message!(home_row, wall = HOME.wall)
        )
    })
}

/// The answer to a move that is let stand, and the cells that it speaks of after that move.
fn answer(topic: Topic, graded: &GradedMove) -> (Message, Vec<Cell>) {
    let (played, better) = (graded.played, graded.better);
    if let Some(finding) = graded.findings.first() {
        let text =
            |language| capitalised(say!(language, lesson_passable, played, why = finding.fault));
        return (Message::new(&text), graded.marked(Some(played)));
    }
    if graded.advice.shortfall(played) >= Some(INACCURACY / 2.0) {
        let why = graded.advice.merit_for(Some(topic), better).sentence;
        let text = |language| capitalised(say!(language, lesson_weaker, played, better, why));
        return (Message::new(&text), Vec::new());
    }
    let merit = graded.advice.merit_for(Some(topic), played);
    let tried = shape::Move::new(graded.board(), played);
    let marked = merit.tiles.iter().map(|&cell| tried.takes(cell)).collect();
    (message!(lesson_good, why = merit.sentence), marked)
}
