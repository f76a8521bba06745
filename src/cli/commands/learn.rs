use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Status;
use crate::cli::input::engine_flags::usual_coach;
use crate::cli::input::flags;
use crate::cli::lines::{self, Format};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, paragraph};
use crate::cli::term::{coaching, glyphs};
use crate::cli::tui::{self, LookFlags, Settings};
use crate::coach::{Lesson, Topic};
use crate::host::folders;
use crate::host::store::{Course, Database, Storage};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} learn
  {PROGRAM} learn corner"))]
pub struct Args {
    /// The lesson to take [default: show the ladder, with all the lessons]
    #[arg(value_parser = topic(), ignore_case = true)]
    lesson: Option<Topic>,
    /// Decides the lesson's boards [default: random]
    #[arg(long, value_name = "S", value_parser = flags::within(0..=u64::MAX))]
    seed: Option<u64>,
    /// A line at a time and in words, for a screen reader
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    look: LookFlags,
}

fn topic() -> impl TypedValueParser<Value = Topic> {
    let names = Topic::ALL.map(|topic| PossibleValue::new(topic.name()).help(topic.to_string()));
    PossibleValuesParser::new(names)
        .try_map(|name| Topic::from_name(&name.to_lowercase()).ok_or("no such lesson"))
}

pub fn run(args: Args) -> Result<Status> {
    let seed = args.seed.map_or_else(flags::random_seed, Ok)?;
    if !args.plain && tui::is_possible() {
        tui::learn(args.lesson, seed, args.look.apply(Settings::load()?))?;
        return Ok(Status::Done);
    }
    let Some(topic) = args.lesson else {
        output::line(glyphs::fit(overview(&Course::of(Some(&Database::read()?)))))?;
        return Ok(Status::Done);
    };
    let engines = usual_coach().engines;
    let mut lesson = Lesson::new(topic, &engines, seed)?;
    lines::lesson(&mut lesson, Format::new(false, args.plain), &engines)?;
    if lesson.board().is_some() {
        return Ok(Status::Done);
    }
    // As with games, a script leaves the player's own progress alone.
    if io::stdin().is_terminal() {
        let mut storage = Storage::open(folders::database());
        Course::of(storage.database()).finish(topic, &mut storage);
        storage
            .finish("your progress")
            .into_iter()
            .for_each(output::note);
    }
    let next = topic
        .next()
        .map(|next| format!(" The next is `{PROGRAM} learn {}`.", next.name()));
    output::line(format!(
        "\n{}",
        paragraph(&format!(
            "Lesson done. {lesson}{}",
            next.unwrap_or_default()
        ))
    ))?;
    Ok(Status::Done)
}

fn overview(course: &Course) -> String {
    let mut lines = vec![paragraph(&course.ladder.to_string()), String::new()];
    for rung in course.ladder.rungs() {
        lines.push(coaching::rung(&course.ladder, &rung));
        for topic in rung.topics {
            let done = if course.done.contains(topic) {
                " (done)"
            } else {
                ""
            };
            lines.push(format!(
                "      {topic}{done}: `{PROGRAM} learn {}`",
                topic.name()
            ));
        }
    }
    lines.extend([String::new(), paragraph(&coaching::drills(course))]);
    lines.join("\n")
}
