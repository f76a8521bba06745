//! Whether training fits. Linux grants any amount of memory and kills the process later; other
//! systems refuse the allocation itself.

use std::fs::read_to_string;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::ai::internal::{Shape, Trainer};
use crate::cli::term::output::{self, grouped};

/// States the need, and fails where the system says that it cannot be met.
pub fn announce(shape: &Shape, other_bytes: u64) -> Result<()> {
    let megabytes = |bytes: u64| grouped(bytes.div_ceil(1_000_000));
    let need = shape.weights() as u64 * Trainer::BYTES_PER_WEIGHT as u64 + other_bytes;
    let statement = format!(
        "{} weights need {} MB of memory",
        grouped(shape.weights() as u64),
        megabytes(need)
    );
    if let Some(available) = available(Path::new("/")) {
        ensure!(
            need <= available,
            "{statement}, and {} MB is available: choose smaller --tuples",
            megabytes(available)
        );
    }
    output::note(statement);
    Ok(())
}

/// The least that the machine, this process's control groups and all groups above them have left.
fn available(root: &Path) -> Option<u64> {
    let machine =
        figure(&root.join("proc/meminfo"), "MemAvailable:").map(|kibibytes| kibibytes << 10);
    let groups = read_to_string(root.join("proc/self/cgroup")).unwrap_or_default();
    let left = groups.lines().filter_map(|line| left_in_group(root, line));
    left.chain(machine).min()
}

/// `line` is `0::/path` for cgroup v2, and `4:memory:/path` for v1.
fn left_in_group(root: &Path, line: &str) -> Option<u64> {
    let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
    // Cached files count toward a limit too, but give way.
    let (mount, limit, used) = match controllers {
        "" => ("sys/fs/cgroup", "memory.max", "anon "),
        _ if controllers.split(',').any(|name| name == "memory") => (
            "sys/fs/cgroup/memory",
            "memory.limit_in_bytes",
            "total_rss ",
        ),
        _ => return None,
    };
    let left = |group: &Path| {
        let folder = root.join(mount).join(group);
        let used = figure(&folder.join("memory.stat"), used).unwrap_or(0);
        Some(figure(&folder.join(limit), "")?.saturating_sub(used))
    };
    Path::new(group).ancestors().filter_map(left).min()
}

/// The number after `name`, on the first line that begins with it.
fn figure(file: &Path, name: &str) -> Option<u64> {
    let text = read_to_string(file).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(name))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn available_with(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in [("proc/meminfo", "MemFree: 1 kB\nMemAvailable:  8 kB\n")]
            .iter()
            .chain(files)
        {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        available(root.path())
    }

    #[test]
    fn the_tightest_group_above_counts_less_what_it_holds() {
        assert_eq!(available_with(&[]), Some(8192));
        let version_2 = [
            ("proc/self/cgroup", "0::/jobs/ours\n"),
            ("sys/fs/cgroup/jobs/ours/memory.max", "max\n"),
            ("sys/fs/cgroup/jobs/memory.max", "5000\n"),
            ("sys/fs/cgroup/jobs/memory.stat", "anon 1000\nfile 3000\n"),
            ("sys/fs/cgroup/memory.max", "7000\n"),
        ];
        assert_eq!(available_with(&version_2), Some(4000));
        // A container sees its own group as the root, under the name that it has outside.
        let version_1 = [
            ("proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/1a2b\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "3000\n"),
        ];
        assert_eq!(available_with(&version_1), Some(3000));
    }
}
