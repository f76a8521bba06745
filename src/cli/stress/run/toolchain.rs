//! Each language's tools, and the flags that the judge gave them.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::source::Source;
use super::{End, Run, Runner, as_on_linux, java};
use crate::Language;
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Toolchain {
    Cpp,
    C,
    Python,
    Java,
    Kotlin,
    JavaScript,
    Rust,
    Go,
}

/// A run of a compiler.
pub struct Build {
    pub tool: &'static str,
    pub run: Run,
}

impl Toolchain {
    pub fn of(extension: &str) -> Option<Self> {
        Some(match extension.to_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "c" => Self::C,
            "py" => Self::Python,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            "go" => Self::Go,
            _ => return None,
        })
    }

    /// The flags of every build of C or C++; `None` for other languages.
    pub fn c_flags(self) -> Option<Vec<&'static str>> {
        let own: &[&str] = match self {
            // The <filesystem> of MinGW 8.1 does not compile, and <bits/stdc++.h> would bring it.
            Self::Cpp if cfg!(windows) => &[
                "-std=gnu++17",
                as_on_linux::CPP_FLAG,
                "-D_GLIBCXX_FILESYSTEM",
            ],
            Self::Cpp => &["-std=gnu++17", as_on_linux::CPP_FLAG],
            Self::C => &["-std=gnu11"],
            _ => return None,
        };
        Some([own, &["-DONLINE_JUDGE", "-DBOJ"]].concat())
    }

    /// A real Python ends with 0 or 1. With other numbers, `py` and the `python` that comes with
    /// Windows say that they have none to start.
    fn is_missing_by(self, run: &Run) -> bool {
        cfg!(windows)
            && self == Self::Python
            && matches!(run.end, End::Exited(status) if !matches!(status.code(), Some(0 | 1)))
    }

    /// The compilers to look for, in order.
    fn tools(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::C => &["gcc", "clang", "cc"],
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python", "pypy3"],
            Self::Java => &["javac"],
            Self::Kotlin if cfg!(windows) => &["kotlinc.bat"],
            Self::Kotlin => &["kotlinc"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Rust => &["rustc"],
            Self::Go => &["go"],
        }
    }
}

impl Source {
    /// Builds it, and returns the command that runs it.
    pub fn build(&self, runner: &Runner, language: Language) -> Result<Vec<OsString>> {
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
        let words = |words: &[&str]| Vec::from_iter(words.iter().map(OsString::from));
        let interpreter = build.run.stdout.trim();
        Ok(match self.toolchain {
            Toolchain::Cpp | Toolchain::C | Toolchain::Rust => {
                #[cfg(windows)]
                crate::host::busy_file::patiently(|| {
                    crate::host::process::allow_stack(&path, super::STACK_BYTES)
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
            Toolchain::JavaScript => words(&[build.tool, NODE_STACK, as_on_linux::NODE_FLAG, file]),
            Toolchain::Kotlin => [words(&JAVA), words(&["-jar", "Main.jar"])].concat(),
            Toolchain::Java => {
                let (package, class) = java::main_class(&self.code);
                let main = Vec::from_iter(package.into_iter().chain([class])).join(".");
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
            error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::NotFound)
        };
        let tools = self.toolchain.tools();
        for tool in tools {
            let mut command = self.command(tool);
            command.args(arguments);
            // MinGW can fail in the usual temporary folder, whose path has the user's name.
            #[cfg(windows)]
            command.env("TMP", crate::host::process::short_path(self.folder()));
            match runner.run(command, "", Duration::from_secs(BUILD_SECONDS), || false) {
                Err(error) if is_missing(&error) => {}
                Ok(Some(run)) if self.toolchain.is_missing_by(&run) => {}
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
        let (name, Build { tool, run }) = (&self.name, build);
        let printed = self.reword([&*run.stdout, &run.stderr].concat().trim_end());
        match run.end {
            End::Exited(status) if status.success() => Ok(()),
            End::TimedOut => bail!(say!(
                language,
                build_timeout,
                name,
                tool,
                seconds = BUILD_SECONDS
            )),
            _ => bail!(say!(language, build_error, name, tool, printed)),
        }
    }
}
