//! The screen of the lessons: the ladder to choose from, and the lesson itself.

use crossterm::event::KeyCode;

use super::keys::Action;
use super::screen::{Exit, Screen};
use super::stage::{Stage, as_game};
use super::theme::Tone;
use super::thinker::{Request, Thought};
use super::view::{self, Card, Line, Scene};
use crate::Language::English;
use crate::cli::term::coaching;
use crate::coach::{Lesson, Reply, Topic};
use crate::host::store::{Course, Storage};
use crate::{Board, Cell, Direction, Game, Rules, Setup};

const WIDEST_TEXT: usize = 60;

enum Phase {
    Choosing(Topic),
    /// The lesson's idea is on a card.
    Explaining(Lesson),
    Playing(Lesson),
    /// The board just done stays in view until the next key.
    Pausing(Lesson),
    Finished(Lesson),
}

pub struct Learn<'a> {
    storage: &'a mut Storage,
    course: Course,
    phase: Phase,
    seed: u64,
    /// The board shown.
    game: Game,
    /// What the coach last said, and the cells that it spoke of.
    said: Option<(String, Vec<Cell>)>,
    was_refused: bool,
    arrow: Option<Direction>,
}

impl<'a> Learn<'a> {
    /// Starts the lesson on `topic`, or else shows them all.
    pub fn new(storage: &'a mut Storage, stage: &Stage, topic: Option<Topic>, seed: u64) -> Self {
        let course = Course::of(storage.database());
        let mut learn = Self {
            phase: Phase::Choosing(topic.or(course.next()).unwrap_or(Topic::Corner)),
            game: Game::new(Setup::new(Rules::Classic), seed).expect("these are the usual rules"),
            storage,
            course,
            seed,
            said: None,
            was_refused: false,
            arrow: None,
        };
        if let Some(topic) = topic {
            learn.begin(stage, topic);
        }
        learn
    }

    fn begin(&mut self, stage: &Stage, topic: Topic) {
        self.seed = Game::seed_after(self.seed);
        self.phase = match Lesson::new(topic, &stage.coach.engines, self.seed) {
            Ok(lesson) => {
                self.show_board(&lesson);
                Phase::Explaining(lesson)
            }
            Err(error) => {
                self.said = Some((error.to_string(), Vec::new()));
                Phase::Choosing(topic)
            }
        };
    }

    fn draw(&mut self, board: &Board) {
        if let Some(game) = as_game(board.clone(), Rules::Classic.odds()) {
            self.game = game;
        }
    }

    fn show_board(&mut self, lesson: &Lesson) {
        if let Some(board) = lesson.board() {
            self.draw(board);
        }
        (self.said, self.was_refused, self.arrow) = (None, false, None);
    }

    fn go_on(&mut self, stage: &Stage) {
        match std::mem::replace(&mut self.phase, Phase::Choosing(Topic::Corner)) {
            Phase::Choosing(topic) => self.begin(stage, topic),
            Phase::Explaining(lesson) | Phase::Playing(lesson) => {
                self.phase = Phase::Playing(lesson)
            }
            Phase::Pausing(lesson) if lesson.board().is_none() => {
                self.phase = Phase::Finished(lesson)
            }
            Phase::Pausing(lesson) => {
                self.show_board(&lesson);
                self.phase = Phase::Playing(lesson);
            }
            Phase::Finished(lesson) => {
                self.said = None;
                match lesson.topic().next() {
                    Some(next) => self.begin(stage, next),
                    None => self.phase = Phase::Choosing(lesson.topic()),
                }
            }
        }
    }

    fn hint(&mut self, stage: &Stage) {
        let Phase::Playing(lesson) = &self.phase else {
            return;
        };
        match lesson.advice(&stage.coach.engines) {
            Ok(Some(advice)) => {
                (self.arrow, self.was_refused) = (advice.direction(), false);
                self.said = Some((advice.why(English), advice.marked()));
            }
            Ok(None) => {}
            Err(error) => self.said = Some((error.to_string(), Vec::new())),
        }
    }

    fn show_reply(&mut self, stage: &mut Stage, reply: &Reply) {
        if let Some(turn) = reply.turn {
            stage.animate(reply.graded.board(), turn.direction, Some(turn.spawn));
        }
        self.draw(&reply.board);
        self.said = Some((reply.to_string(), reply.marked.clone()));
        (self.was_refused, self.arrow) = (reply.turn.is_none(), None);
    }

    fn card(&self, columns: u16) -> Option<Card> {
        let width = usize::from(columns).saturating_sub(4).min(WIDEST_TEXT);
        let paragraph = |text: &str, tone| Line::paragraph(text, tone, width);
        Some(match &self.phase {
            &Phase::Choosing(chosen) => self.ladder_card(chosen, width),
            Phase::Explaining(lesson) => {
                let mut lines = paragraph(&lesson.topic().idea(English), Tone::Plain);
                lines.push(Line::default());
                lines.extend(paragraph(
                    "Move with the arrows. The coach answers every move.",
                    Tone::Faint,
                ));
                Card::new(
                    &lesson.topic().to_string(),
                    lines,
                    &[("Enter", "start"), ("Esc", "lessons")],
                )
            }
            Phase::Finished(lesson) => {
                let mut lines = paragraph(&format!("Lesson done. {lesson}"), Tone::Plain);
                let next = match lesson.topic().next() {
                    Some(next) => format!("Next: {next}."),
                    None => "That was the last one. Now try it in a game, with the live coach on."
                        .to_owned(),
                };
                lines.extend(paragraph(&next, Tone::Faint));
                Card::new(
                    &lesson.topic().to_string(),
                    lines,
                    &[("Enter", "go on"), ("Esc", "lessons")],
                )
            }
            Phase::Playing(_) | Phase::Pausing(_) => return None,
        })
    }

    fn ladder_card(&self, chosen: Topic, width: usize) -> Card {
        let mut lines = Line::paragraph(&self.course.ladder.to_string(), Tone::Plain, width);
        lines.push(Line::default());
        let mut focus = 0;
        for rung in self.course.ladder.rungs() {
            let tone = if rung.tile == self.course.ladder.goal() {
                Tone::Strong
            } else {
                Tone::Faint
            };
            lines.push(Line::new(coaching::rung(&self.course.ladder, &rung), tone));
            for &topic in rung.topics {
                if topic == chosen {
                    focus = lines.len();
                }
                let line = Line::new("    ", Tone::Plain)
                    .join(&Line::choice(&topic.to_string(), topic == chosen));
                lines.push(line.then(
                    if self.course.done.contains(&topic) {
                        "  done"
                    } else {
                        ""
                    },
                    Tone::Faint,
                ));
            }
        }
        lines.push(Line::default());
        lines.extend(Line::paragraph(
            &coaching::drills(&self.course),
            Tone::Faint,
            width,
        ));
        if let Some((error, _)) = &self.said {
            lines.extend(Line::paragraph(error, Tone::Alert, width));
        }
        Card::new("Learn", lines, &[("Enter", "start"), ("Esc", "close")]).focused_on(focus)
    }

    fn lesson(&self) -> Option<&Lesson> {
        match &self.phase {
            Phase::Choosing(_) => None,
            Phase::Explaining(it)
            | Phase::Playing(it)
            | Phase::Pausing(it)
            | Phase::Finished(it) => Some(it),
        }
    }
}

impl Screen for Learn<'_> {
    fn press(&mut self, stage: &mut Stage, key: KeyCode, action: Option<Action>) -> Option<Exit> {
        match (key, action, self.lesson().map(Lesson::topic)) {
            (_, Some(Action::Quit), _) | (KeyCode::Esc, _, None) => return Some(Exit::Back),
            (KeyCode::Esc, _, Some(topic)) => {
                (self.phase, self.said, self.arrow) = (Phase::Choosing(topic), None, None)
            }
            (KeyCode::Enter | KeyCode::Char(' '), ..) => self.go_on(stage),
            (_, Some(Action::Hint), _) => self.hint(stage),
            (_, Some(Action::Theme), _) => stage.shift_theme(1),
            _ => self.swipe(stage, action?.direction()?),
        }
        None
    }

    fn swipe(&mut self, stage: &mut Stage, direction: Direction) {
        match (&mut self.phase, direction) {
            (Phase::Choosing(topic), Direction::Up) => {
                *topic = Topic::ALL[(*topic as usize).saturating_sub(1)]
            }
            (Phase::Choosing(topic), Direction::Down) => *topic = topic.next().unwrap_or(*topic),
            (Phase::Playing(lesson), _) => match lesson.play(direction, &stage.coach.engines) {
                Ok(Some(reply)) => {
                    if lesson.board().is_none() {
                        self.course.finish(lesson.topic(), self.storage);
                    }
                    if reply.ends_board {
                        self.phase = Phase::Pausing(lesson.clone());
                    }
                    self.show_reply(stage, &reply);
                }
                Ok(None) => self.said = Some((format!("Nothing moves {direction}."), Vec::new())),
                Err(error) => self.said = Some((error.to_string(), Vec::new())),
            },
            _ => {}
        }
    }

    fn hear(&mut self, _: Request, _: Thought) {}

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let keys = stage
            .keys
            .legend(&[(Action::Hint, "hint"), (Action::Quit, "quit")]);
        let mut scene = Scene {
            origin: "lesson".to_owned(),
            floating_points: None,
            legend: [stage.keys.movement_legend(), keys].concat(),
            caption: Some(String::new()),
            trouble: self.storage.trouble(),
            card: self.card(stage.window.0),
            ..stage.scene(&self.game)
        };
        let Some(lesson) = self.lesson() else {
            return scene;
        };
        let (done, boards) = lesson.progress();
        scene.score = (
            "Lesson",
            format!("{}/{}", lesson.topic() as usize + 1, Topic::ALL.len()),
        );
        scene.gauge = ("Boards done", format!("{done}/{boards}"));
        scene.arrow = self.arrow;
        (scene.remark, scene.marked) = self
            .said
            .clone()
            .map_or((None, Vec::new()), |(text, cells)| (Some(text), cells));
        scene.status = Some(match self.phase {
            Phase::Playing(_) if let Some(advised) = self.arrow => {
                Line::new("Hint: ", Tone::Plain).then(view::arrow(advised), Tone::Accent)
            }
            Phase::Playing(_) if self.was_refused => Line::new("Try another move.", Tone::Alert),
            Phase::Playing(_) => Line::new(lesson.topic().to_string(), Tone::Strong),
            _ => Line::new("Enter", Tone::Accent).then(" goes on.", Tone::Plain),
        });
        if let Phase::Playing(_) = self.phase {
            scene.caption = lesson.task(English);
        }
        scene
    }

    fn request(&self) -> Option<Request> {
        None
    }
}
