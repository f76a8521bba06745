//! What the replay says.

use super::{Focus, Overlay, Replay, summary};
use crate::Cell;
use crate::Language::English;
use crate::ai::Verdict;
use crate::cli::term::coaching;
use crate::cli::term::output::grouped;
use crate::cli::tui::keys::{Action, Keymap};
use crate::cli::tui::stage::Stage;
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{self, Card, Line, Scene};
use crate::coach::GradedMove;

const BAR_WIDTH: usize = 24;

impl Replay {
    pub(super) fn describe<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let (turn, length) = (self.turn(), self.game.history().len());
        let (state, toggle) = match self.next_move_at {
            Some(_) => ("replaying", "pause"),
            None => ("paused", "play"),
        };
        let bound = |action, meaning| stage.keys.legend(&[(action, meaning)]);
        let fixed = |key: &str, meaning| vec![(key.to_owned(), meaning)];
        let legend = [
            fixed("n b", "mistakes"),
            bound(Action::Hint, "better"),
            bound(Action::Review, "summary"),
            fixed("← →", "step"),
            fixed("Enter", "go on"),
            fixed("↑ ↓", "speed"),
            fixed("Space", toggle),
            fixed("0-9", "seek"),
            bound(Action::Quit, self.way_out),
            bound(Action::Help, "help"),
        ];
        let done = BAR_WIDTH * turn / length.max(1);
        let graded = self.graded();
        let (caption, marked) = graded.map(|it| self.caption(it)).unwrap_or_default();
        let is_before = matches!(self.focus, Focus::Before);
        let place = format!("{}/{}", grouped(turn as u64), grouped(length as u64));
        Scene {
            gauge: ("Move", place),
            facts: vec![
                format!("{state}, {} moves/s", self.pace.0),
                "━".repeat(done) + &"┄".repeat(BAR_WIDTH - done),
            ],
            legend: legend.concat(),
            arrow: graded.filter(|_| is_before).map(|graded| graded.best),
            marked,
            status: self.status(),
            caption: Some(caption),
            card: self.overlay.as_ref().map(|overlay| match overlay {
                Overlay::Help => help(&stage.keys),
                &Overlay::Summary(selected) => summary::card(self, selected, stage.window),
            }),
            ..stage.scene(self.shown())
        }
    }

    /// The move under discussion, and its grade.
    fn status(&self) -> Option<Line> {
        if let Some(message) = self.message {
            return Some(Line::new(message, Tone::Plain));
        }
        let played = view::arrow(self.game.history()[self.turn().checked_sub(1)?].direction);
        let line = match self.focus {
            Focus::After => Line::new(played + ": ", Tone::Plain),
            _ => Line::new(format!("Next, {played}: "), Tone::Plain),
        };
        let graded = match self.grades.get(&self.turn()) {
            Some(Ok(graded)) => graded,
            Some(Err(cause)) => return Some(line.then(cause, Tone::Alert)),
            None => return Some(line.then("…", Tone::Faint)),
        };
        let (verdict, best) = (graded.grade.verdict, view::arrow(graded.best));
        let tone = match verdict {
            Verdict::Best | Verdict::Good => Tone::Strong,
            Verdict::Inaccuracy => Tone::Accent,
            _ => Tone::Alert,
        };
        let mut line = line.then(verdict.to_string(), tone);
        if matches!(self.focus, Focus::Better(_)) {
            line = Line::new(best, Tone::Accent).then(", the engine's move", Tone::Plain);
        } else if verdict != Verdict::Best {
            line = line.then(format!("; best {best}"), Tone::Plain);
        }
        Some(line.then(coaching::caveat(graded.hint.basis()), Tone::Faint))
    }

    /// What to say under the board, and the cells that it speaks of.
    fn caption(&self, graded: &GradedMove) -> (String, Vec<Cell>) {
        let sentences = [
            graded.why(English),
            graded.cost(English),
            graded.thought(English),
        ];
        let sentences: Vec<String> = sentences.into_iter().flatten().collect();
        let why = sentences.join(" ");
        let luck = graded.luck.filter(|it| it.gain.abs() > graded.grade.loss);
        let play_on = "Enter plays on from here.".to_owned();
        match (&self.focus, luck.zip(graded.stroke_of_luck(English))) {
            (Focus::Better(_), _) => (play_on, graded.marked(Some(graded.best))),
            (Focus::Before, _) => (why, graded.marked(None)),
            (Focus::After, Some((luck, sentence))) => (sentence, vec![luck.spawn.cell]),
            (Focus::After, None) => (why, graded.marked(Some(graded.played))),
        }
    }
}

fn help(keys: &Keymap) -> Card {
    let [better, summary] =
        [Action::Hint, Action::Review].map(|action| keys.labels(action).join(" "));
    let lines = Line::key_table(&[
        ("n b", "the next mistake, or the one before"),
        (&better, "show the better move"),
        (&summary, "the summary and turning points"),
        ("Enter", "play on from here, as a new game"),
        ("Space", "pause or play"),
        ("← →", "a move back or on"),
        ("↑ ↓", "faster or slower"),
        ("PgUp PgDn", "50 moves back or on"),
        ("Home End", "the start or the end"),
        ("0 to 9", "so many tenths into the game"),
    ]);
    Card::new("Replay", lines, &[("Esc", "close")])
}
