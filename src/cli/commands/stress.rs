use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::PossibleValuesParser;

use super::Status;
use crate::Language;
use crate::cli::input::flags::{self, ThreadsFlag};
use crate::cli::stress::{self, CaseFlags, Plan, Program, ProgramTester, Runner, report};
use crate::cli::term::name::{PROGRAM, PYTHON};
use crate::cli::term::{output, progress};
use crate::language::say;
use crate::text::printable;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("solution").required(true),
    override_usage = format!("{PROGRAM} stress [OPTIONS] <SOURCE>\n       {PROGRAM} stress [OPTIONS] -- <COMMAND>..."),
    after_help = format!("Examples:
  {PROGRAM} stress main.py
  {PROGRAM} stress --moves 10 --save test hard.cpp
  {PROGRAM} stress --lang ko Main.java
  {PROGRAM} stress -- pypy3 main.py")
)]
pub struct Args {
    /// A solution in C++, C, Python, Java, Kotlin, JavaScript, Rust or Go
    #[arg(group = "solution")]
    source: Vec<PathBuf>,
    /// Any command that reads a board and prints the answer
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,
    #[command(flatten)]
    flags: CaseFlags,
    /// Write the counter-example into this folder, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Stop a run after this long, and call it a timeout [default: 5, or 10 above 5 moves]
    #[arg(long, value_name = "SECONDS", value_parser = flags::positive_seconds)]
    time_limit: Option<Duration>,
    /// Stop making a counter-example simpler after this long
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = flags::positive_seconds)]
    shrink_time: Duration,
    /// The language of the report [default: that of the locale]
    #[arg(long, value_name = "LANG", ignore_case = true, value_parser = PossibleValuesParser::new(Language::codes()))]
    lang: Option<String>,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let runner = Runner::new()?;
    // An interrupt before there is a counter-example leaves nothing to report.
    test_solution(args, &runner).or_else(|error| {
        runner.interrupt().check()?;
        Err(error)
    })
}

fn test_solution(args: Args, runner: &Runner) -> Result<Status> {
    let locale = args.lang.or_else(sys_locale::get_locale);
    let language = locale.and_then(|locale| Language::from_code(locale.split('-').next()?));
    let language = language.unwrap_or_default();
    let program = match args.source.as_slice() {
        [source] => {
            let spinner =
                progress::spinner().with_message(say!(language, stress_progress_building));
            spinner.enable_steady_tick(Duration::from_millis(100));
            Program::build(source, runner, language)?
        }
        [] => Program::from_command(args.command),
        _ => {
            let (program, python) = (PROGRAM.name(), PYTHON);
            bail!(say!(language, stress_one_source, program, python))
        }
    };
    let time_limit = args.time_limit.unwrap_or(args.flags.time_limit());
    let mut tester = ProgramTester::new(runner, &program, time_limit, args.threads.count());
    let plan = Plan {
        flags: args.flags,
        shrink_time: args.shrink_time,
        language,
    };
    let finding = stress::investigate(&mut tester, plan)?;
    let printed = if args.json {
        report::json(&finding)
    } else {
        report::text(&finding)
    };
    report::notes(&finding);
    let Some(case) = finding.counter_example() else {
        return printed.map(|()| Status::Done);
    };
    if let Some(folder) = &args.save {
        let name = format!("stress-{}", case.fingerprint());
        case.save(folder, &name)?;
        let path = printable(folder.join(name).display());
        report::note(language, &say!(language, stress_saved, path));
    }
    match printed {
        // `stress | head` must not turn a failure into a pass.
        Err(error) if !output::is_closed_pipe(&error) => Err(error),
        _ => Ok(Status::CounterExample),
    }
}
