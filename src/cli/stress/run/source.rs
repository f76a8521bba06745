//! A solution's source file, and the copy of it that is built.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::{fs, str};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::java;
use super::runner::Runner;
use super::toolchain::Toolchain;
use crate::Language;
use crate::host::text_file;
use crate::language::say;
use crate::text::{decode, printable};

const MAX_MEBIBYTES: u64 = 16;
/// How the languages open a file by name.
const OPENERS: [&str; 8] = [
    "open(",
    "Open(",
    "ifstream",
    "File(",
    "FileReader(",
    "FileInputStream(",
    "readFileSync(",
    "read_to_string(\"",
];
/// How such a call goes on where it opens standard input.
const STDIN_NAMES: [&str; 3] = ["(0", "(\"/dev/stdin", "('/dev/stdin"];

pub struct Source {
    pub toolchain: Toolchain,
    /// The file as the user named it.
    pub name: String,
    /// The copy's name. A plain one of our own suits every compiler.
    pub file: String,
    pub code: String,
    folder: TempDir,
    /// On macOS the temporary folder lies behind a link, and tools report where that leads.
    real_folder: PathBuf,
}

/// A place in the user's file.
pub struct SourceLine {
    pub file: String,
    pub number: usize,
    pub code: String,
}

impl Source {
    pub fn copy(path: &Path, runner: &Runner, language: Language) -> Result<Self> {
        let name = printable(path.display());
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let toolchain =
            Toolchain::of(&extension).with_context(|| say!(language, build_not_a_source, name))?;
        let bytes = text_file::read_bytes(path, MAX_MEBIBYTES)?;
        let code = decode(&bytes);
        let file = match toolchain {
            Toolchain::Cpp => "Main.cpp".to_owned(),
            Toolchain::Java => format!("{}.java", java::main_class(&code).1),
            _ => format!("Main.{}", extension.to_lowercase()),
        };
        let copy = match toolchain {
            Toolchain::Python => python_copy(bytes, &code),
            _ => code.clone().into(),
        };
        let folder = runner.temporary_folder();
        let folder = folder.context("cannot make a temporary folder")?;
        fs::write(folder.path().join(&file), copy)
            .and_then(|()| toolchain.lay_files(folder.path()))
            .context("cannot write a temporary file")?;
        Ok(Self {
            toolchain,
            name,
            file,
            code,
            real_folder: folder.path().canonicalize().unwrap_or(folder.path().into()),
            folder,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A command that runs beside the copy.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder());
        if cfg!(windows) {
            command.env("PYTHONPATH", ".");
        }
        command
    }

    pub fn binary(&self, stem: &str) -> PathBuf {
        self.folder()
            .join([stem, std::env::consts::EXE_SUFFIX].concat())
    }

    /// A tool's message about the copy, as if about the user's file.
    pub fn reword(&self, message: &str) -> String {
        let without = |message: &str, folder: &Path| {
            message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
        };
        without(&without(message, &self.real_folder), self.folder()).replace(&self.file, &self.name)
    }

    pub fn line(&self, number: usize) -> Option<SourceLine> {
        let code = self.code.lines().nth(number.checked_sub(1)?)?;
        Some(SourceLine {
            file: self.name.clone(),
            number,
            code: code.trim().to_owned(),
        })
    }

    /// The first line that seems to open a file other than standard input.
    pub fn line_that_opens_a_file(&self) -> Option<SourceLine> {
        let opens = |line: &str| {
            let code = line.trim_start().replace(' ', "");
            let is_comment = code.starts_with("//") || code.starts_with('#');
            let is_stdin = STDIN_NAMES.iter().any(|word| code.contains(word));
            !is_comment && !is_stdin && OPENERS.iter().any(|word| code.contains(word))
        };
        self.line(self.code.lines().position(opens)? + 1)
    }
}

/// Python's `# coding:` line must be true of the copy. So a file in an older encoding is left as it
/// is, for Python to decode, and a file that has since been saved as Unicode loses that line.
fn python_copy(bytes: Vec<u8>, code: &str) -> Vec<u8> {
    let is_coding = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let Some(line) = code.lines().take(2).find(|line| is_coding(line)) else {
        return code.into();
    };
    let is_unicode = str::from_utf8(&bytes).is_ok() || bytes.contains(&0);
    let names_unicode = line.to_lowercase().contains("utf");
    if is_unicode || names_unicode {
        code.replacen(line, "#", 1).into()
    } else {
        bytes
    }
}
