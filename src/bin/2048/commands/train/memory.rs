use std::fs::read_to_string;

/// The bytes that this process could still take, where the system says. Linux grants any amount
/// and kills the process later; other systems refuse the allocation itself.
pub fn available_memory() -> Option<u64> {
    let machine = read_to_string("/proc/meminfo").ok().and_then(|info| {
        let line = info
            .lines()
            .find_map(|line| line.strip_prefix("MemAvailable:"))?;
        Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
    });
    let container = ["memory.max", "memory/memory.limit_in_bytes"].map(|file| {
        read_to_string(format!("/sys/fs/cgroup/{file}"))
            .ok()?
            .trim()
            .parse()
            .ok()
    });
    container.into_iter().chain([machine]).flatten().min()
}
