//! Whether training fits in memory.

use anyhow::{Result, ensure};

use crate::ai::train::{Shape, Trainer};
use crate::cli::term::output::{self, grouped};

/// States the need, and fails where the system says that it cannot be met.
pub fn announce(shape: &Shape, other_bytes: u64) -> Result<()> {
    let megabytes = |bytes: u64| grouped(bytes.div_ceil(1_000_000));
    let weights = shape.weight_count() as u64;
    let need = weights * Trainer::BYTES_PER_WEIGHT as u64 + other_bytes;
    let statement = format!(
        "{} weights need {} MB of memory",
        grouped(weights),
        megabytes(need)
    );
    if let Some(available) = available() {
        ensure!(
            need <= available,
            "{statement}, and {} MB is available: choose smaller --tuples",
            megabytes(available)
        );
    }
    output::note(statement);
    Ok(())
}

/// Linux grants any amount of memory, and kills the process later. So this asks what the machine and
/// the process's control group have left.
#[cfg(target_os = "linux")]
fn available() -> Option<u64> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    let (process, details) = (
        ProcessesToUpdate::Some(&[own]),
        ProcessRefreshKind::nothing(),
    );
    system.refresh_processes_specifics(process, false, details);
    let group = system.process(own)?.cgroup_limits();
    // The group's `free_memory` would count cached files as used, though they give way.
    let left = group.map_or(u64::MAX, |group| {
        group.total_memory.saturating_sub(group.rss)
    });
    Some(left.min(system.available_memory()))
}

/// Other systems refuse the allocation itself.
#[cfg(not(target_os = "linux"))]
fn available() -> Option<u64> {
    None
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::ai::train::{Objective, Sizes};

    #[test]
    fn more_than_the_machine_has_is_refused() {
        let (tuples, objective) = ("0123".parse().unwrap(), Objective::Score);
        let error = announce(
            &Shape {
                sizes: Sizes::default(),
                tuples,
                objective,
            },
            1 << 60,
        )
        .unwrap_err();
        assert!(error.to_string().ends_with("choose smaller --tuples"));
        assert!(available() > Some(1 << 20));
    }
}
