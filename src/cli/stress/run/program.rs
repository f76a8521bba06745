//! Building a solution, and the command that runs it.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::java;
use super::runner::{End, Run, Runner};
use super::source::{Source, SourceLine};
use super::toolchain::{NODE_FLAG, Toolchain};
use crate::Language;
use crate::host::process;
use crate::language::say;

const BUILD_SECONDS: u64 = 120;
/// On Windows there is no such library as `m`, and DLLs of the same names are often on the path.
const C_LINKING: &str = if cfg!(windows) { "-static" } else { "-lm" };

/// Reports a syntax error, or else where the interpreter is: launchers such as pyenv's are slow.
const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open('Main.py', 'rb').read(), 'Main.py', 'exec'); print(sys.executable)";
/// On Windows the real stack is fixed in node.exe, at 8 MB, and a higher limit would crash it.
const NODE_STACK: &str = if cfg!(windows) {
    "--stack-size=7500"
} else {
    "--stack-size=65536"
};
const JAVA: [&str; 5] = [
    "java",
    "-Xss512m",
    "-Xmx1920m",
    "-XX:+UseSerialGC",
    "-DONLINE_JUDGE=1",
];

pub struct Program {
    words: Vec<OsString>,
    /// The source that it was built from, in whose folder it runs.
    pub(super) source: Option<Source>,
}

impl Program {
    /// `words` is a program and its arguments.
    pub fn from_command(words: Vec<OsString>) -> Self {
        Self {
            words,
            source: None,
        }
    }

    pub fn build(path: &Path, runner: &Runner, language: Language) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        if cfg!(windows) && extension.eq_ignore_ascii_case("exe") {
            return Ok(Self::from_command(vec![Path::new(".").join(path).into()]));
        }
        let source = Source::copy(path, runner, language)?;
        Ok(Self {
            words: source.build(runner, language)?,
            source: Some(source),
        })
    }

    /// Puts the user's file in place of our copy in a traceback.
    pub fn tidy(&self, mut run: Run) -> Run {
        if let Some(source) = &self.source {
            run.stderr = source.reword(&run.stderr);
        }
        run
    }

    pub fn command(&self) -> Command {
        let (program, arguments) = (&self.words[0], &self.words[1..]);
        let mut command = match &self.source {
            Some(source) => source.command(program),
            None => process::command(program),
        };
        command.args(arguments);
        command
    }

    pub fn line_that_opens_a_file(&self) -> Option<SourceLine> {
        self.source.as_ref()?.line_that_opens_a_file()
    }
}

/// A run of a compiler.
pub struct Build {
    pub tool: &'static str,
    pub run: Run,
}

impl Source {
    /// Builds it, and returns the command that runs it.
    fn build(&self, runner: &Runner, language: Language) -> Result<Vec<OsString>> {
        let (file, path) = (self.file.as_str(), self.binary("Main"));
        let binary = &*path.file_name().unwrap_or_default().to_string_lossy();
        let arguments = match self.toolchain {
            Toolchain::Cpp | Toolchain::C => {
                let mut arguments = vec![file, "-O2", "-w", "-o", binary, C_LINKING];
                arguments.extend(self.toolchain.c_flags().into_iter().flatten());
                arguments
            }
            Toolchain::Python => vec!["-c", CHECK_PYTHON],
            Toolchain::Java => vec!["-encoding", "UTF-8", "-d", ".", file],
            Toolchain::Kotlin => vec!["-nowarn", "-include-runtime", "-d", "Main.jar", file],
            Toolchain::JavaScript => vec!["--check", file],
            Toolchain::Rust => vec!["--edition=2021", "-O", "-Awarnings", "-o", binary, file],
            Toolchain::Go => vec!["build", "-o", binary, file],
        };
        let build = self.compile(&arguments, runner, language)?;
        self.check(&build, language)?;
        let words = |words: &[&str]| words.iter().map(OsString::from).collect::<Vec<_>>();
        let interpreter = build.run.stdout.trim();
        Ok(match self.toolchain {
            Toolchain::Cpp | Toolchain::C | Toolchain::Rust => {
                #[cfg(windows)]
                crate::host::busy_file::patiently(|| {
                    process::allow_stack(&path, super::runner::STACK_BYTES)
                })
                .context("cannot set the size of the program's stack")?;
                vec![path.into()]
            }
            Toolchain::Go => vec![path.into()],
            Toolchain::Python if Path::new(interpreter).is_file() => words(&[interpreter, file]),
            Toolchain::Python => words(&[build.tool, file]),
            Toolchain::JavaScript if cfg!(target_os = "linux") => {
                words(&[build.tool, NODE_STACK, file])
            }
            Toolchain::JavaScript => words(&[build.tool, NODE_STACK, NODE_FLAG, file]),
            Toolchain::Kotlin => [words(&JAVA), words(&["-jar", "Main.jar"])].concat(),
            Toolchain::Java => {
                let (package, class) = java::main_class(&self.code);
                let main = package.map_or(String::new(), |package| package + ".") + &class;
                [words(&JAVA), words(&["-cp", ".", &main])].concat()
            }
        })
    }

    /// Runs the first compiler that is found.
    pub fn compile(
        &self,
        arguments: &[&str],
        runner: &Runner,
        language: Language,
    ) -> Result<Build> {
        let is_missing = |error: &anyhow::Error| {
            let kind = error.downcast_ref().map(io::Error::kind);
            kind == Some(io::ErrorKind::NotFound)
        };
        let tools = self.toolchain.tools();
        for tool in tools {
            let mut command = self.command(tool);
            command.args(arguments);
            // MinGW can fail in the usual temporary folder, whose path has the user's name.
            #[cfg(windows)]
            command.env("TMP", process::short_path(self.folder()));
            match runner.run(command, "", Duration::from_secs(BUILD_SECONDS), || false) {
                Err(error) if is_missing(&error) => {}
                Ok(Some(run)) if self.toolchain.is_reported_missing(&run) => {}
                run => {
                    let run = run?.context("the build was stopped")?;
                    return Ok(Build { tool, run });
                }
            }
        }
        let (name, tool) = (&self.name, tools[0]);
        if cfg!(windows) && self.toolchain.c_flags().is_some() {
            bail!(say!(language, build_no_mingw, name, tool));
        }
        bail!(say!(language, build_no_tool, name, tool))
    }

    fn check(&self, build: &Build, language: Language) -> Result<()> {
        let (name, Build { tool, run }, seconds) = (&self.name, build, BUILD_SECONDS);
        let printed = self.reword([&*run.stdout, &run.stderr].concat().trim_end());
        match run.end {
            End::Exited(status) if status.success() => Ok(()),
            End::TimedOut => bail!(say!(language, build_timeout, name, tool, seconds)),
            _ => bail!(say!(language, build_error, name, tool, printed)),
        }
    }
}

impl Toolchain {
    /// A real Python ends with 0 or 1. With other numbers, `py` and the `python` that comes with
    /// Windows say that they have none to start.
    fn is_reported_missing(self, run: &Run) -> bool {
        cfg!(windows)
            && self == Self::Python
            && matches!(run.end, End::Exited(status) if !matches!(status.code(), Some(0 | 1)))
    }
}
