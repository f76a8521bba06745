//! The judge ran Linux, and solutions for Node count on it: they read `/dev/stdin`, often only if
//! `process.platform` is `linux`. On other systems a prelude makes both true.

use std::path::Path;
use std::{fs, io};

const PRELUDE_FILE: &str = "./as-on-linux.cjs";
/// The output streams are made first, since Node's own code asks for the platform too.
const PRELUDE: &str = r"const fs = require('fs'), { readFileSync, createReadStream } = fs;
const isInput = (path) => path === '/dev/stdin' || path === './dev/stdin';
fs.readFileSync = (path, options) => readFileSync(isInput(path) ? 0 : path, options);
fs.createReadStream = (path, options) => isInput(path) ? process.stdin : createReadStream(path, options);
require('module').syncBuiltinESMExports();
process.stdout, process.stderr;
Object.defineProperty(process, 'platform', { value: 'linux' });
";

/// The flags for a run in `folder`, where it writes what they need.
pub fn flags(folder: &Path) -> io::Result<Vec<&'static str>> {
    // On Windows the real stack is fixed in node.exe, and a higher limit would crash it.
    let mut flags = Vec::from_iter(cfg!(unix).then_some("--stack-size=65536"));
    if !cfg!(target_os = "linux") {
        fs::write(folder.join(PRELUDE_FILE), PRELUDE)?;
        flags.extend(["--require", PRELUDE_FILE]);
    }
    Ok(flags)
}
