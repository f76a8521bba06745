use std::time::Duration;

/// How long turns were thought about, for those where it is known.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct ThinkingTimes {
    /// In the order of the turns' numbers.
    known: Vec<(usize, Duration)>,
}

impl ThinkingTimes {
    pub fn get(&self, turn: usize) -> Option<Duration> {
        let index = self.known.binary_search_by_key(&turn, |&(turn, _)| turn);
        Some(self.known[index.ok()?].1)
    }

    /// `turn` is the latest.
    pub fn push(&mut self, turn: usize, time: Duration) {
        self.known.push((turn, time));
    }

    pub fn truncate(&mut self, turns: usize) {
        let kept = self.known.partition_point(|&(turn, _)| turn <= turns);
        self.known.truncate(kept);
    }
}
