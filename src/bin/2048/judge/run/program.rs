//! From a source file to a command, as the judge builds it.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

use super::{End, Run, Runner};
use crate::io::text_file;
use crate::term::output::printable;

const BUILD_TIME: Duration = Duration::from_secs(120);
const MAX_SOURCE_MEBIBYTES: u64 = 16;

/// Reports a syntax error, or else where the interpreter is: launchers such as pyenv's are slow.
const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open('Main.py', 'rb').read(), 'Main.py', 'exec'); print(sys.executable)";

#[derive(Clone, Copy)]
enum Language {
    Cpp,
    C,
    Python,
    Java,
    JavaScript,
    Rust,
    Go,
}

/// A solution, ready to run.
pub struct Program {
    words: Vec<OsString>,
    /// Where a source file was built, and where it runs.
    folder: Option<TempDir>,
}

impl Program {
    /// `words` is a program and its arguments.
    pub fn from_command(words: Vec<OsString>) -> Self {
        Self {
            words,
            folder: None,
        }
    }

    pub fn build(source: &Path, runner: &Runner) -> Result<Self> {
        let name = printable(source.display());
        let extension = source.extension().unwrap_or_default().to_string_lossy();
        let language = Language::of(&extension).with_context(|| {
            format!("{name} is not a source file (.cpp, .c, .py, .java, .js, .rs or .go); to run any other program, put its command after --")
        })?;
        let code = text_file::read(source, MAX_SOURCE_MEBIBYTES)?;
        let (package, class) = java_main_class(&code);
        // A plain name of our own suits every compiler, whatever the file was called.
        let file = match language {
            Language::Cpp => "Main.cpp".to_owned(),
            Language::Java => format!("{class}.java"),
            _ => format!("Main.{}", extension.to_lowercase()),
        };
        let folder = runner.temporary_folder();
        let folder = folder.context("cannot make a temporary folder")?;
        fs::write(folder.path().join(&file), &code).context("cannot write a temporary file")?;

        let binary = folder
            .path()
            .join(format!("Main{}", env::consts::EXE_SUFFIX));
        let flags = language.build_arguments(&file, &binary);
        let (tool, printed) = language
            .compile(&flags, folder.path(), runner)
            .map_err(|error| anyhow!("{name}: {}", format!("{error:#}").replace(&file, &name)))?;
        let words: Vec<OsString> = match language {
            Language::Cpp | Language::C | Language::Rust | Language::Go => vec![binary.into()],
            Language::Python if Path::new(printed.trim()).is_file() => {
                vec![printed.trim().into(), file.into()]
            }
            Language::Python | Language::JavaScript => vec![tool, file.into()],
            Language::Java => {
                let main = package.map_or(class.to_owned(), |package| format!("{package}.{class}"));
                let words = [
                    "java",
                    "-Xss64m",
                    "-XX:+UseSerialGC",
                    "-DONLINE_JUDGE=1",
                    "-cp",
                    ".",
                    &main,
                ];
                words.map(OsString::from).into()
            }
        };
        Ok(Self {
            words,
            folder: Some(folder),
        })
    }

    /// Drops the temporary folder, which differs every time, from the paths in a traceback.
    pub fn tidy(&self, mut run: Run) -> Run {
        if let Some(folder) = &self.folder {
            let prefix = format!("{}{MAIN_SEPARATOR}", folder.path().display());
            run.stderr = run.stderr.replace(&prefix, "");
        }
        run
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path());
        }
        command
    }
}

impl Language {
    fn of(extension: &str) -> Option<Self> {
        Some(match extension.to_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "c" => Self::C,
            "py" => Self::Python,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            "go" => Self::Go,
            _ => return None,
        })
    }

    /// The compilers to look for, in order.
    fn tools(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::C => &["gcc", "clang", "cc"],
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python", "pypy3"],
            Self::Java => &["javac"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Rust => &["rustc"],
            Self::Go => &["go"],
        }
    }

    fn build_arguments(self, file: &str, binary: &Path) -> Vec<OsString> {
        let native = |standard| {
            vec![
                file,
                standard,
                "-O2",
                "-w",
                "-DONLINE_JUDGE",
                "-DBOJ",
                "-lm",
            ]
        };
        let binary = binary.file_name().unwrap_or_default().to_string_lossy();
        let arguments = match self {
            Self::Cpp => [native("-std=gnu++17"), vec!["-o", &binary]].concat(),
            Self::C => [native("-std=gnu11"), vec!["-o", &binary]].concat(),
            Self::Python => vec!["-c", CHECK_PYTHON],
            Self::Java => vec!["-encoding", "UTF-8", "-d", ".", file],
            Self::JavaScript => vec!["--check", file],
            Self::Rust => vec!["--edition=2021", "-O", "-Awarnings", "-o", &binary, file],
            Self::Go => vec!["build", "-o", &binary, file],
        };
        arguments.into_iter().map(OsString::from).collect()
    }

    /// Returns the tool that was found, and what it printed.
    fn compile(
        self,
        arguments: &[OsString],
        folder: &Path,
        runner: &Runner,
    ) -> Result<(OsString, String)> {
        let is_missing = |error: &anyhow::Error| {
            error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::NotFound)
        };
        for tool in self.tools() {
            let mut command = Command::new(tool);
            command.args(arguments).current_dir(folder);
            let run = match runner.run(command, "", BUILD_TIME, || false) {
                Err(error) if is_missing(&error) => continue,
                run => run?.context("the build was stopped")?,
            };
            match run.end {
                End::Exited(status) if status.success() => return Ok((tool.into(), run.stdout)),
                End::TimedOut => bail!("{tool} did not finish within {BUILD_TIME:?}"),
                _ => bail!(
                    "compile error from {tool}:\n{}",
                    (run.stdout + &run.stderr).trim_end()
                ),
            }
        }
        let tool = self.tools()[0];
        bail!("cannot find {tool} on the PATH; install it, or put your own command after --")
    }
}

/// The package, and the top-level class that holds `main`.
fn java_main_class(code: &str) -> (Option<&str>, &str) {
    let (mut package, mut class, mut depth) = (None, "Main", 0);
    let is_name = |c: char| c.is_alphanumeric() || "_$.".contains(c);
    for line in code
        .lines()
        .map(|line| line.split("//").next().unwrap_or_default().trim())
    {
        if line.starts_with("/*") || line.starts_with('*') {
            continue;
        }
        let words: Vec<&str> = line
            .split(|c| !is_name(c))
            .filter(|word| !word.is_empty())
            .collect();
        let after = |keyword: &str| {
            words
                .windows(2)
                .find(|pair| pair[0] == keyword)
                .map(|pair| pair[1])
        };
        if depth == 0 {
            package = package.or(after("package"));
            class = after("class").unwrap_or(class);
        }
        if after("void") == Some("main") {
            break;
        }
        depth = (depth + line.matches('{').count()).saturating_sub(line.matches('}').count());
    }
    (package, class)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_java_class_to_run_is_the_top_level_one_with_main() {
        let code = "package boj.gold; // class A\n/** class B */\nclass Node {}\npublic class BOJ_12100 {\n\
            static class Inner {}\n public static void main(String[] a) {} }\nclass Last {}";
        assert_eq!(java_main_class(code), (Some("boj.gold"), "BOJ_12100"));
    }
}
