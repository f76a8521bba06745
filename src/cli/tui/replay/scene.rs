//! What the replay says.

use super::{Focus, Overlay, Replay, summary};
use crate::Cell;
use crate::Language::English;
use crate::cli::term::output::grouped;
use crate::cli::tui::keys::{Action, Keymap};
use crate::cli::tui::stage::Stage;
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{self, Card, Line, Scene};
use crate::coach::{Grade, GradedMove};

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
            arrow: graded.filter(|_| is_before).map(|graded| graded.better),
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
        let better = view::arrow(graded.better);
        let line = match (&self.focus, graded.grade) {
            (Focus::Better(_), _) => {
                return Some(
                    Line::new(better, Tone::Accent).then(", the better move", Tone::Plain),
                );
            }
            (Focus::Feared(game), _) => {
                let caption = graded
                    .feared_captions(English)
                    .into_iter()
                    .nth(game.turns() - graded.turn)?;
                return Some(Line::new("Feared: ", Tone::Alert).then(caption, Tone::Plain));
            }
            (_, None) => line.then("no grade", Tone::Faint),
            (_, Some(grade @ (Grade::Best | Grade::Good))) => {
                line.then(grade.to_string(), Tone::Strong)
            }
            (_, Some(grade @ Grade::Inaccuracy)) => line.then(grade.to_string(), Tone::Accent),
            (_, Some(grade)) => line.then(grade.to_string(), Tone::Alert),
        };
        Some(if graded.has_better() {
            line.then(format!("; best {better}"), Tone::Plain)
        } else {
            line
        })
    }

    /// What to say under the board, and the cells that it speaks of.
    fn caption(&self, graded: &GradedMove) -> (String, Vec<Cell>) {
        let mut why = graded.explanation(English).unwrap_or_default();
        if !graded.feared.is_empty() {
            why += " Press f to see it.";
        }
        let luck = graded.luck.filter(|it| it.gain.abs() > graded.loss);
        let play_on = "Enter plays on from here.".to_owned();
        match (&self.focus, luck.zip(graded.stroke_of_luck(English))) {
            (Focus::Better(_), _) => (play_on, graded.marked(Some(graded.better))),
            (Focus::Feared(game), _) => {
                let new_tile = game.history().last().map(|turn| turn.spawn.cell);
                (
                    "Press f to go on.".to_owned(),
                    new_tile.into_iter().collect(),
                )
            }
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
        ("f", "play out a feared line"),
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
