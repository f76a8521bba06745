//! What the playing screen says.

use super::{Coaching, Play, Win};
use crate::cli::term::coaching;
use crate::cli::term::output::grouped;
use crate::cli::tui::keys::Action;
use crate::cli::tui::stage::Stage;
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{self, Banner, Line, Scene, legend_line};
use crate::{Clock, Daily};

const LEGEND: [(Action, &str); 10] = [
    (Action::Undo, "undo"),
    (Action::Redo, "redo"),
    (Action::Hint, "hint"),
    (Action::Autoplay, "autoplay"),
    (Action::New, "new game"),
    (Action::Games, "games"),
    (Action::Scores, "scores"),
    (Action::Theme, "theme"),
    (Action::Quit, "quit"),
    (Action::Help, "help"),
];

impl Play {
    pub(super) fn describe<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let (game, marks) = (self.run.saved.game(), self.run.saved.sitting().marks());
        let own = if marks.is_empty() { game.score() } else { 0 };
        let best = self.rival.map_or(0, |(_, best)| best).max(own);
        let mut progress = format!("move {}", grouped(game.turns() as u64));
        if self.run.saved.sitting().standing().won {
            progress += ", won";
        }
        let mut facts = vec![progress];
        if !marks.is_empty() {
            let marks = marks.to_string();
            facts.push(if marks.len() <= 20 {
                format!("with {marks}")
            } else {
                "assisted".to_owned()
            });
        }
        let hint = self.hint().filter(|_| self.coaching == Coaching::Hint);
        let warning = |cause| Line::new(format!("Not saving: {cause}"), Tone::Alert);
        let scene = stage.scene(game);
        Scene {
            origin: Daily::of(&self.run.saved.sitting().standing())
                .map_or(scene.origin, |daily| format!("daily {daily}")),
            clock: self.run.saved.time(stage.now).map(|(time, _)| Clock(time)),
            gauge: ("Best", grouped(best)),
            facts,
            legend: [stage.keys.movement_legend(), stage.keys.legend(&LEGEND)].concat(),
            arrow: hint.and_then(|hint| hint.best()),
            status: self.status(stage),
            warning: self.run.saved.storage.trouble().map(warning),
            banner: self.banner(stage),
            card: self.dialog.as_ref().map(|dialog| dialog.card(stage)),
            ..scene
        }
    }

    fn status(&self, stage: &Stage) -> Option<Line> {
        if let Some(message) = &self.message {
            return Some(Line::new(message, Tone::Plain));
        }
        let game = self.run.saved.game();
        Some(match self.coaching {
            Coaching::Hint => {
                let best = self.hint().and_then(|hint| hint.best());
                let advice = best.map_or("thinking…".to_owned(), view::arrow);
                let caveat = self
                    .hint()
                    .map_or("", |hint| coaching::basis_sentence(hint.basis()));
                let line = Line::new("Hint: ", Tone::Plain).then(advice, Tone::Accent);
                line.then(caveat, Tone::Faint)
            }
            Coaching::Autoplay { .. } => {
                let keys = [
                    (Action::Autoplay, "stop"),
                    (Action::Faster, "faster"),
                    (Action::Slower, "slower"),
                ];
                Line::new(
                    format!("Autoplay {}/s  ", self.pace.moves_per_second),
                    Tone::Accent,
                )
                .join(&legend_line(&stage.keys.legend(&keys)))
            }
            Coaching::Off
                if game.is_over() && Daily::of(&self.run.saved.sitting().standing()).is_some() =>
            {
                Line::new("Quit for a result to share.", Tone::Plain)
            }
            Coaching::Off if game.is_over() && self.is_end_dismissed => {
                let review = legend_line(&stage.keys.legend(&[(Action::Review, "review")]));
                Line::new("No move is left. ", Tone::Plain).join(&review)
            }
            Coaching::Off if game.history().is_empty() => {
                let advice = format!("Join tiles with the arrows to make {}", game.setup().target);
                Some(Line::new(advice, Tone::Faint)).filter(|_| !game.is_won())?
            }
            Coaching::Off => return None,
        })
    }

    fn banner(&self, stage: &Stage) -> Option<Banner> {
        let game = self.run.saved.game();
        let has_ended = game.is_over() && stage.has_settled();
        let next = stage.keys.legend(&[
            (Action::Review, "review"),
            (Action::Undo, "undo"),
            (Action::New, "new game"),
        ]);
        let (gist, detail, keys) = match self.win {
            Win::Announced => {
                let keys = if game.is_over() {
                    next
                } else {
                    vec![("Enter".to_owned(), "play on")]
                };
                (
                    "You win!",
                    format!(" You made {}.", game.setup().target),
                    keys,
                )
            }
            Win::Quiet if has_ended && !self.is_end_dismissed => {
                let gist = if self.run.saved.sitting().standing().won {
                    "Won, game over."
                } else {
                    "Game over."
                };
                (gist, format!(" {} points.", grouped(game.score())), next)
            }
            _ => return None,
        };
        let gist = Line::new(gist, Tone::Accent);
        Some(Banner {
            short: gist
                .clone()
                .then(" ", Tone::Plain)
                .join(&legend_line(&keys[..keys.len().min(1)])),
            headline: gist.then(detail, Tone::Plain),
            keys: legend_line(&keys),
        })
    }
}
