//! The `2048` command: its subcommands, the full screen, line mode and printing.

mod arena;
mod commands;
mod input;
mod lines;
mod play_run;
mod stress;
mod term;
mod tui;

use std::process::ExitCode;

use commands::{Cli, Status};
use term::interrupt::Interrupted;
use term::output;

use crate::host::{process, signals};

/// Runs the command that this process's arguments ask for.
pub fn main() -> ExitCode {
    process::spare_address_space();
    // Kept from the parser, which would offer it in shell completions.
    if std::env::args_os().skip(1).eq(process::GUARD_ARGUMENTS) {
        process::guard();
        return ExitCode::SUCCESS;
    }
    match Cli::from_arguments().run() {
        Ok(status) => status.into(),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(&Interrupted(signal)) = error.downcast_ref() {
                signals::obey(signal);
            }
            output::error(format_args!("{error:#}"));
            Status::Failed.into()
        }
    }
}
