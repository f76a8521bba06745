//! The `2048` command.

mod chart;
mod coach;
mod commands;
mod explain;
mod files;
mod flags;
mod folders;
mod input;
mod interrupt;
mod lines;
mod output;
mod parallel;
mod progress;
mod records;
mod scoreboard;
mod session;
mod signals;
mod solving;
mod store;
mod stress;
mod text;
mod tui;

use std::process::ExitCode;

fn main() -> ExitCode {
    match commands::Cli::from_arguments().run() {
        Ok(status) => status.into(),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            commands::Status::Failed.into()
        }
    }
}
