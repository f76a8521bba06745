//! What the playing screen says.

use super::{Coaching, Play, Win};
use crate::Language::English;
use crate::cli::term::coaching;
use crate::cli::term::output::grouped;
use crate::cli::tui::keys::Action;
use crate::cli::tui::stage::Stage;
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{self, Banner, Line, Scene, legend_line};
use crate::coach::Advice;
use crate::{Clock, Daily};

/// A longer list of the help that a game had would not fit in the panel.
const LONGEST_MARKS: usize = 20;
const LEGEND: [(Action, &str); 10] = [
    (Action::Undo, "undo"),
    (Action::Hint, "hint"),
    (Action::Coach, "coach"),
    (Action::Learn, "lessons"),
    (Action::Redo, "redo"),
    (Action::Autoplay, "autoplay"),
    (Action::New, "new game"),
    (Action::Scores, "scores"),
    (Action::Quit, "quit"),
    (Action::Help, "help"),
];

impl Play {
    pub(super) fn describe<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let (game, standing) = (self.game(), self.run.saved.sitting().standing());
        let marks = standing.marks;
        let own = if marks.is_empty() { game.score() } else { 0 };
        let best = self.best_of_others.map_or(0, |(_, best)| best).max(own);
        let mut progress = format!("move {}", grouped(game.turns() as u64));
        if standing.won {
            progress += ", won";
        }
        let mut facts = vec![progress];
        if marks.to_string().len() > LONGEST_MARKS {
            facts.push("assisted".to_owned());
        } else if !marks.is_empty() {
            facts.push(format!("with {marks}"));
        }
        let hint = self.hint().filter(|_| self.coaching == Coaching::Hint);
        let (remark, marked) = match (hint, self.warning()) {
            (Some(advice), _) => (Some(advice.why(English)), advice.marked()),
            (_, Some(warning)) => (Some(warning.text.clone()), warning.graded.marked(None)),
            _ => (None, Vec::new()),
        };
        let scene = stage.scene(game);
        Scene {
            origin: Daily::of(&standing).map_or(scene.origin, |daily| format!("daily {daily}")),
            clock: self.run.saved.time(stage.now).map(|(time, _)| Clock(time)),
            gauge: ("Best", grouped(best)),
            facts,
            legend: [stage.keys.movement_legend(), stage.keys.legend(&LEGEND)].concat(),
            arrow: hint.and_then(Advice::direction),
            remark,
            marked,
            status: self.status(stage),
            trouble: self.run.saved.storage.trouble(),
            banner: self.banner(stage),
            card: self.dialog.as_ref().map(|dialog| dialog.card(stage)),
            ..scene
        }
    }

    fn status(&self, stage: &Stage) -> Option<Line> {
        if let Some(message) = &self.message {
            return Some(Line::new(message, Tone::Plain));
        }
        let game = self.game();
        let is_daily = Daily::of(&self.run.saved.sitting().standing()).is_some();
        Some(match self.coaching {
            Coaching::Hint => {
                let hint = self.hint();
                let best = hint.and_then(Advice::direction);
                let advice = best.map_or("thinking…".to_owned(), view::arrow);
                let caveat = hint.map_or("", |hint| coaching::caveat(hint.hint().basis()));
                let line = Line::new("Hint: ", Tone::Plain).then(advice, Tone::Accent);
                line.then(caveat, Tone::Faint)
            }
            Coaching::Autoplay(_) => {
                let keys = stage.keys.legend(&[
                    (Action::Autoplay, "stop"),
                    (Action::Faster, "faster"),
                    (Action::Slower, "slower"),
                ]);
                let pace = format!("Autoplay {}/s  ", self.pace.0);
                Line::new(pace, Tone::Accent).join(&legend_line(&keys))
            }
            Coaching::Off if let Some(warning) = self.warning() => {
                let again = format!(
                    " {} again makes it anyway.",
                    view::arrow(warning.graded.played)
                );
                Line::new("Wait!", Tone::Alert).then(again, Tone::Plain)
            }
            Coaching::Off if game.is_over() && is_daily => {
                Line::new("Quit for a result to share.", Tone::Plain)
            }
            Coaching::Off if game.is_over() && self.is_end_dismissed => {
                let review = legend_line(&stage.keys.legend(&[(Action::Review, "review")]));
                Line::new("No move is left. ", Tone::Plain).join(&review)
            }
            Coaching::Off if game.history().is_empty() && !game.is_won() => {
                let advice = format!("Join tiles with the arrows to make {}", game.setup().target);
                Line::new(advice, Tone::Faint)
            }
            Coaching::Off if self.run.is_coached => {
                Line::new("The coach is watching.", Tone::Faint)
            }
            Coaching::Off => return None,
        })
    }

    fn banner(&self, stage: &Stage) -> Option<Banner> {
        let game = self.game();
        let has_ended = game.is_over() && stage.has_settled();
        let next = stage.keys.legend(&[
            (Action::Review, "review"),
            (Action::Undo, "undo"),
            (Action::New, "new game"),
        ]);
        let made = format!(" You made {}.", game.setup().target);
        let points = format!(" {} points.", grouped(game.score()));
        let (gist, detail, keys) = match self.win {
            Win::Announced if game.is_over() => ("You win!", made, next),
            Win::Announced => ("You win!", made, vec![("Enter".to_owned(), "play on")]),
            Win::DueAt(_) => return None,
            Win::Quiet if !has_ended || self.is_end_dismissed => return None,
            Win::Quiet if self.run.saved.sitting().standing().won => {
                ("Won, game over.", points, next)
            }
            Win::Quiet => ("Game over.", points, next),
        };
        Some(Banner { gist, detail, keys })
    }
}
