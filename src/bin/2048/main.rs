//! The `2048` command.

mod commands;
mod io;
mod judge;
mod lines;
mod store;
mod term;
mod tui;
mod work;

use std::process::ExitCode;

use term::output;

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
