//! Paths for old programs, which fail on letters that the system's code page lacks.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

const LONGEST_PATH: u32 = 1 << 15;

/// The same place by its short names, such as `C:\Users\5E2B~1`, where the disk keeps those.
pub fn short_path(path: &Path) -> PathBuf {
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = vec![0; LONGEST_PATH as usize];
    // SAFETY: `long` ends with a 0, and the call writes no more than the size given.
    match unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), LONGEST_PATH) } {
        length @ 1..LONGEST_PATH => OsString::from_wide(&short[..length as usize]).into(),
        _ => path.to_owned(),
    }
}
