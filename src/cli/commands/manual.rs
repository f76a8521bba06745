//! Shell completions and the man page, made from the same definitions as `--help`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Status};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} completions bash > ~/.local/share/bash-completion/completions/{PROGRAM}
  {PROGRAM} completions fish > ~/.config/fish/completions/{PROGRAM}.fish"))]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} man | man -l -
  {PROGRAM} man > ~/.local/share/man/man6/{PROGRAM}.6"))]
pub struct ManArgs {}

pub fn completions(args: CompletionsArgs) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), PROGRAM.name(), &mut script);
    print(&script)
}

/// One page, with a section for each command.
pub fn man() -> Result<Status> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let (man, mut page) = (Man::new(cli.clone()).section("6"), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_extra_section(&mut page)?;
    let mut page = String::from_utf8(page)?.replace(".SH EXTRA", ".SH DESCRIPTION\n.nf") + ".fi\n";
    for command in cli.get_subcommands() {
        let (man, mut section) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        man.render_extra_section(&mut section)?;
        page += &String::from_utf8(section)?
            .replace(
                ".SH SYNOPSIS",
                &format!(".SH \"{PROGRAM} {}\"", command.get_name()),
            )
            .replace(".SH DESCRIPTION", ".PP")
            .replace(".SH OPTIONS\n", "")
            .replace(".SH EXTRA", ".PP\n.nf");
        page += ".fi\n";
    }
    print(page.as_bytes())
}

fn print(text: &[u8]) -> Result<Status> {
    output::line(String::from_utf8_lossy(text).trim_end())?;
    Ok(Status::Done)
}
