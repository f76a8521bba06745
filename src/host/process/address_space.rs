//! Living within `ulimit -v`.

/// The GNU allocator reserves 64 MiB of addresses for each thread. Where addresses are limited,
/// that leaves none for the work, so there the threads share one heap.
pub fn spare_if_limited() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if rustix::process::getrlimit(rustix::process::Resource::As)
        .current
        .is_some()
    {
        // SAFETY: this only sets a number, and no other thread has started.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}
