use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::board::Direction;
use crate::game::Daily;

/// How a puzzle ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player made the goal.
    Solved,
    /// The player ran out of tries, or asked for the solution.
    Failed,
}

/// What a player has done with a day's puzzle, as it is stored. `docs/formats.md` gives the form,
/// which is a promise.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Attempt {
    /// The puzzle's day.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub day: Daily,
    /// The time of the first move, in Unix milliseconds.
    pub started_at: i64,
    /// The moves of each try. The last is the one in hand.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    #[serde(with = "letters")]
    pub tries: Vec<Vec<Direction>>,
    /// `None` while the player may go on.
    pub outcome: Option<Outcome>,
}

impl Attempt {
    /// One attempt for each day, in order. Of two results for one puzzle, the one begun earlier
    /// stands, since the solution was known after it. If they began as one attempt, the better
    /// does. Without a result the longer attempt stands, or else the one listed first.
    pub fn merge(attempts: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let standing = |it: &Self| {
            let result = it.outcome.map(|outcome| {
                (
                    Reverse(it.started_at),
                    outcome == Outcome::Solved,
                    Reverse(it.tries.len()),
                )
            });
            (result, it.tries.len(), it.tries.last().map(Vec::len))
        };
        let mut attempts: Vec<Self> = attempts.into_iter().collect();
        attempts.sort_by_key(|it| (it.day, Reverse(standing(it))));
        attempts.dedup_by_key(|it| it.day);
        attempts
    }

    /// How many days in a row, up to `day`, had their puzzle begun on that day and solved.
    /// A day whose puzzle is still open does not break the streak before it.
    pub fn streak(day: Daily, attempts: &[Self]) -> usize {
        if attempts
            .iter()
            .any(|it| it.day == day && it.outcome == Some(Outcome::Failed))
        {
            return 0;
        }
        let counts = |it: &&Self| {
            it.outcome == Some(Outcome::Solved) && Daily::at(it.started_at / 1000) == Some(it.day)
        };
        day.run_among(attempts.iter().filter(counts).map(|it| it.day))
    }
}

/// Each try as a text such as `LLUR`.
mod letters {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::board::Direction;

    pub fn serialize<S: Serializer>(tries: &[Vec<Direction>], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(tries.iter().map(|moves| Direction::letters(moves)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<Vec<Direction>>, D::Error> {
        let parse = |text: &String| Direction::parse_moves(text).map_err(D::Error::custom);
        Vec::<String>::deserialize(from)?
            .iter()
            .map(parse)
            .collect()
    }
}
