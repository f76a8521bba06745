//! Each language's tools, and the flags that the judge gave them.
//!
//! The judge ran Linux and GCC, and solutions count on that. Files that are laid beside a solution
//! supply what another system lacks.

use std::path::Path;
use std::{fs, io};

/// Node's flag that loads [`NODE_PRELUDE`].
pub const NODE_FLAG: &str = "--require=./as-on-linux.cjs";
/// Solutions often read `/dev/stdin` only if `process.platform` is `linux`. The output streams are
/// made first, since Node's own code asks for the platform too.
const NODE_PRELUDE: &str = r"const fs = require('fs'), { readFile, readFileSync, openSync, createReadStream } = fs;
const isInput = (path) => typeof path === 'string' && /^(\.?\/)?dev\/stdin$/.test(path);
fs.readFile = (path, ...rest) => readFile(isInput(path) ? 0 : path, ...rest);
fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);
fs.openSync = (path, ...rest) => isInput(path) ? 0 : openSync(path, ...rest);
fs.createReadStream = (path, ...rest) => isInput(path) ? process.stdin : createReadStream(path, ...rest);
require('module').syncBuiltinESMExports();
process.stdout, process.stderr;
Object.defineProperty(process, 'platform', { value: 'linux' });
";

/// Python runs it as it starts, if it is on `PYTHONPATH`.
const PYTHON_PRELUDE: &str = "import builtins, io
builtins.open = lambda file, *rest, **named: io.open(0 if file == '/dev/stdin' else file, *rest, **named)
";

/// The C++ compiler's flag that finds our `bits/stdc++.h`, unless it has its own.
const CPP_FLAG: &str = "-idirafter.";
/// What that header of GCC's brings, as far as a solution may need it. Apple's compiler lacks it.
const CPP_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits \
    cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream \
    functional iomanip iostream iterator limits list map memory numeric optional queue random set \
    sstream stack stdexcept string string_view tuple type_traits unordered_map unordered_set \
    utility valarray variant vector";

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
            Self::Cpp if cfg!(windows) => &["-std=gnu++17", CPP_FLAG, "-D_GLIBCXX_FILESYSTEM"],
            Self::Cpp => &["-std=gnu++17", CPP_FLAG],
            Self::C => &["-std=gnu11"],
            _ => return None,
        };
        Some([own, &["-DONLINE_JUDGE", "-DBOJ"]].concat())
    }

    /// The compilers to look for, in order.
    pub fn tools(self) -> &'static [&'static str] {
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

    pub fn lay_files(self, folder: &Path) -> io::Result<()> {
        // On the judge, `./dev/stdin` was standard input too.
        #[cfg(unix)]
        {
            fs::create_dir(folder.join("dev"))?;
            std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))?;
        }
        match self {
            Self::Cpp => {
                let include = |name| format!("#include <{name}>\n");
                let header: String = CPP_HEADERS.split(' ').map(include).collect();
                fs::create_dir(folder.join("bits"))?;
                fs::write(folder.join("bits/stdc++.h"), header)
            }
            Self::JavaScript => fs::write(folder.join("as-on-linux.cjs"), NODE_PRELUDE),
            Self::Python if cfg!(windows) => {
                fs::write(folder.join("sitecustomize.py"), PYTHON_PRELUDE)
            }
            _ => Ok(()),
        }
    }
}
