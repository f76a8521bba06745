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
use crate::cli::tui::view::{self, Card, Line, Scene, legend_line};
use crate::coach::GradedMove;

const BAR_WIDTH: usize = 24;

impl Replay {
    pub(super) fn describe<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let (turn, length) = (self.turn(), self.game.history().len());
        let (state, toggle) = match self.next_move_at {
            Some(_) => ("replaying", "pause"),
            None => ("paused", "play"),
        };
        let own = |keys: &[(&str, &'static str)]| {
            Vec::from_iter(keys.iter().map(|&(key, meaning)| (key.to_owned(), meaning)))
        };
        let legend = [
            own(&[("n b", "mistakes")]),
            stage
                .keys
                .legend(&[(Action::Hint, "better"), (Action::Review, "summary")]),
            own(&[
                ("← →", "step"),
                ("Enter", "go on"),
                ("↑ ↓", "speed"),
                ("Space", toggle),
                ("0-9", "seek"),
            ]),
            stage
                .keys
                .legend(&[(Action::Quit, self.way_out), (Action::Help, "help")]),
        ];
        let done = BAR_WIDTH * turn / length.max(1);
        let (caption, marked) = self
            .graded()
            .map(|graded| self.caption(graded))
            .unwrap_or_default();
        Scene {
            gauge: (
                "Move",
                format!("{}/{}", grouped(turn as u64), grouped(length as u64)),
            ),
            facts: vec![
                format!("{state}, {} moves/s", self.pace.moves_per_second),
                "━".repeat(done) + &"┄".repeat(BAR_WIDTH - done),
            ],
            legend: legend.concat(),
            arrow: self
                .graded()
                .filter(|_| matches!(self.focus, Focus::Before))
                .map(|graded| graded.best),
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
        let line = match (&self.focus, verdict) {
            (Focus::Better(_), _) => {
                Line::new(best, Tone::Accent).then(", the engine's move", Tone::Plain)
            }
            (_, Verdict::Best) => line.then("best", Tone::Strong),
            (_, Verdict::Good) => line
                .then("good", Tone::Strong)
                .then(format!("; best {best}"), Tone::Plain),
            _ => {
                let tone = if verdict == Verdict::Inaccuracy {
                    Tone::Accent
                } else {
                    Tone::Alert
                };
                line.then(verdict.to_string(), tone)
                    .then(format!("; best {best}"), Tone::Plain)
            }
        };
        Some(line.then(coaching::basis_sentence(graded.hint.basis()), Tone::Faint))
    }

    /// What to say under the board, and the cells that it speaks of.
    fn caption(&self, graded: &GradedMove) -> (String, Vec<Cell>) {
        let sentences = [
            graded.why(English),
            graded.cost(English),
            graded.thought(English),
        ];
        let why = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
        let luck = graded
            .luck
            .filter(|luck| luck.gain.abs() > graded.grade.loss);
        match (&self.focus, luck.zip(graded.stroke_of_luck(English))) {
            (Focus::Better(_), _) => (
                "Enter plays on from here.".to_owned(),
                graded.marked(Some(graded.best)),
            ),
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
    Card {
        title: "Replay".to_owned(),
        lines,
        focus: 0,
        footer: legend_line(&[("Esc", "close")]),
    }
}
