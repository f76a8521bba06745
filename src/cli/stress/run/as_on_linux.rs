//! The judge ran Linux and GCC, and solutions count on that. These files, laid beside a solution,
//! supply what another system lacks.

use std::path::Path;
use std::{fs, io};

use super::toolchain::Toolchain;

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
pub const CPP_FLAG: &str = "-idirafter.";
/// What that header of GCC's brings, as far as a solution may need it. Apple's compiler lacks it.
const CPP_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits \
    cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream \
    functional iomanip iostream iterator limits list map memory numeric optional queue random set \
    sstream stack stdexcept string string_view tuple type_traits unordered_map unordered_set \
    utility valarray variant vector";

pub fn lay_files(toolchain: Toolchain, folder: &Path) -> io::Result<()> {
    // On the judge, `./dev/stdin` was standard input too.
    #[cfg(unix)]
    {
        fs::create_dir(folder.join("dev"))?;
        std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))?;
    }
    match toolchain {
        Toolchain::Cpp => {
            let includes = CPP_HEADERS
                .split(' ')
                .map(|name| format!("#include <{name}>\n"));
            fs::create_dir(folder.join("bits"))?;
            fs::write(folder.join("bits/stdc++.h"), String::from_iter(includes))
        }
        Toolchain::JavaScript => fs::write(folder.join("as-on-linux.cjs"), NODE_PRELUDE),
        Toolchain::Python if cfg!(windows) => {
            fs::write(folder.join("sitecustomize.py"), PYTHON_PRELUDE)
        }
        _ => Ok(()),
    }
}
