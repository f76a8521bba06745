use super::{Attempt, DailyPuzzle, Outcome, SolutionStep};
use crate::board::{Board, Direction};
use crate::language::{Language, Localized, display_in_english, say};

/// A daily puzzle in a person's hands. After each try they learn how many of its first moves were
/// right, and the next try goes on from those. It displays as how things stand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PuzzleSitting {
    puzzle: DailyPuzzle,
    /// `None` until the first move.
    attempt: Option<Attempt>,
}

impl PuzzleSitting {
    /// How many tries a player has.
    pub const TRIES: usize = 6;

    /// Takes up a puzzle, where the player left it if it is among their `attempts`.
    pub fn new(puzzle: DailyPuzzle, attempts: &[Attempt]) -> Self {
        let attempt = attempts.iter().find(|it| it.day == puzzle.day).cloned();
        Self { puzzle, attempt }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &DailyPuzzle {
        &self.puzzle
    }

    /// What to store.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.attempt()?.outcome
    }

    fn tries(&self) -> &[Vec<Direction>] {
        self.attempt().map_or(&[], |attempt| &attempt.tries)
    }

    /// The number of the try in hand, from 1.
    pub fn try_number(&self) -> usize {
        self.tries().len().max(1)
    }

    /// The moves of the try in hand.
    pub fn moves(&self) -> &[Direction] {
        self.tries().last().map_or(&[], Vec::as_slice)
    }

    /// The board after them.
    pub fn board(&self) -> Board {
        self.puzzle.board.slide_all(self.moves()).board
    }

    /// Whether the try in hand has used all its moves.
    pub fn is_out_of_moves(&self) -> bool {
        self.moves().len() >= self.puzzle.moves()
    }

    /// How many of the first moves of this try the player knows to be right.
    pub fn known_moves(&self) -> usize {
        match self.tries() {
            [.., last] if self.is_out_of_moves() => self.puzzle.right_moves(last),
            [.., earlier, _] => self.puzzle.right_moves(earlier),
            _ => 0,
        }
    }

    /// The moves that earlier tries have shown to be wrong on this board.
    fn ruled_out(&self) -> Vec<Direction> {
        let was_wrong = |&next: &Direction| {
            let moves = [self.moves(), &[next]].concat();
            let was_tried = self.tries().iter().any(|tried| tried.starts_with(&moves));
            was_tried && self.puzzle.right_moves(&moves) == self.moves().len()
        };
        Direction::ALL.into_iter().filter(was_wrong).collect()
    }

    /// Makes a move, unless it would change nothing or none is left. `now` is in Unix milliseconds.
    pub fn play(&mut self, direction: Direction, now: i64) -> bool {
        if self.outcome().is_some() || self.is_out_of_moves() || !self.board().can_slide(direction)
        {
            return false;
        }
        let moves = [self.moves(), &[direction]].concat();
        let tries = &mut self.begin(now).tries;
        tries.pop();
        tries.push(moves);
        if self.board().max_value() >= self.puzzle.goal {
            self.begin(now).outcome = Some(Outcome::Solved);
        } else if self.is_out_of_moves() && self.try_number() >= Self::TRIES {
            self.give_up(now);
        }
        true
    }

    /// Whether there is another try, and this one has a move of its own to end on.
    pub fn can_try_again(&self) -> bool {
        let has_moved = self.moves().len() > self.known_moves();
        self.outcome().is_none() && has_moved && self.try_number() < Self::TRIES
    }

    /// Ends this try if it [can](Self::can_try_again), and starts the next with the moves that were right.
    pub fn try_again(&mut self) {
        let right = self.moves()[..self.puzzle.right_moves(self.moves())].to_vec();
        if self.can_try_again()
            && let Some(attempt) = &mut self.attempt
        {
            attempt.tries.push(right);
        }
    }

    /// Ends the puzzle as failed, unless it has ended.
    pub fn give_up(&mut self, now: i64) {
        self.begin(now).outcome.get_or_insert(Outcome::Failed);
    }

    fn begin(&mut self, now: i64) -> &mut Attempt {
        self.attempt.get_or_insert(Attempt {
            day: self.puzzle.day,
            started_at: now,
            tries: Vec::new(),
            outcome: None,
        })
    }

    /// Once it has ended, the solution that is nearest to the player's last try, move by move.
    pub fn solution(&self, language: Language) -> Option<Vec<SolutionStep>> {
        self.outcome()?;
        Some(
            self.puzzle
                .explain(self.puzzle.nearest_way(self.moves()), language),
        )
    }

    /// Once it has ended, a few lines to paste into a chat, which give no move away.
    pub fn result(&self, streak: usize, language: Language) -> Option<String> {
        let tries = match self.outcome()? {
            Outcome::Solved => self.try_number().to_string(),
            Outcome::Failed => "X".to_owned(),
        };
        let mut title = vec![say!(
            language,
            puzzle_title,
            day = self.puzzle.day.to_string()
        )];
        title.extend((streak > 0).then(|| say!(language, daily_streak, streak)));
        let task = self.puzzle.localized(language);
        let mut lines = vec![title.join(", "), format!("{task}: {tries}/{}", Self::TRIES)];
        lines.extend(self.tries().iter().map(|moves| {
            let right = self.puzzle.right_moves(moves);
            "🟩".repeat(right) + &"⬛".repeat(self.puzzle.moves() - right)
        }));
        Some(lines.join("\n"))
    }
}

impl Localized for PuzzleSitting {
    fn localized(&self, language: Language) -> String {
        let (number, right) = (self.try_number(), self.known_moves());
        let left = self.puzzle.moves().saturating_sub(self.moves().len());
        match self.outcome() {
            Some(Outcome::Solved) => say!(language, puzzle_solved, number),
            Some(Outcome::Failed) => say!(language, puzzle_failed),
            None if left == 0 => say!(language, puzzle_out_of_moves, right),
            None if self.moves().len() > right => say!(language, puzzle_moves_left, left),
            None if number > 1 => {
                let wrong = self
                    .ruled_out()
                    .into_iter()
                    .map(|it| it.localized(language));
                let wrong = wrong.collect::<Vec<_>>().join(", ");
                let known = say!(language, puzzle_next_try, right);
                if wrong.is_empty() {
                    return known;
                }
                format!("{known} {}", say!(language, puzzle_ruled_out, wrong))
            }
            None => say!(language, puzzle_rules, tries = Self::TRIES),
        }
    }
}

display_in_english!(PuzzleSitting);
