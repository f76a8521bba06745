// The `2048` command. `../tilt2048.rs` includes this file, so it can have no inner attributes.

mod arena;
mod commands;
mod io;
mod judge;
mod lines;
mod process;
mod store;
mod term;
mod tui;
mod work;

use std::process::ExitCode;

use commands::{Cli, Status};
use term::interrupt::Interrupted;
use term::{output, signals};

fn main() -> ExitCode {
    work::address_space::spare_if_limited();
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
