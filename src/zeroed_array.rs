//! Large zeroed arrays for random access by many threads.

use std::io;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::{AtomicI16, AtomicU64};

use memmap2::{MmapMut, MmapRaw};

/// An atomic integer.
///
/// # Safety
///
/// Zeroed bytes must be a valid value, and all of its bytes must be changeable through `&self`.
pub(crate) unsafe trait Atomic: Sync {}
// SAFETY: an atomic has the layout of its integer, inside an `UnsafeCell`.
unsafe impl Atomic for AtomicI16 {}
// SAFETY: as above.
unsafe impl Atomic for AtomicU64 {}

/// How much of an array will be touched.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Density {
    /// Most of it. On Linux it gets huge pages, which spare random accesses most of their
    /// address translation.
    Dense,
    /// A scattered part. Huge pages would make it pay for the rest.
    Sparse,
}

/// Memory straight from the system, where a page costs nothing until it is touched.
#[derive(Debug)]
pub(crate) struct ZeroedArray<T> {
    map: MmapRaw,
    len: usize,
    item: PhantomData<T>,
}

impl<T: Atomic> ZeroedArray<T> {
    pub(crate) fn zeroed(len: usize, density: Density) -> io::Result<Self> {
        let bytes = len.checked_mul(size_of::<T>());
        let map = MmapMut::map_anon(bytes.ok_or(io::ErrorKind::OutOfMemory)?)?;
        // Only advice: everything works without it.
        #[cfg(target_os = "linux")]
        let _ = map.advise(match density {
            Density::Dense => memmap2::Advice::HugePage,
            Density::Sparse => memmap2::Advice::NoHugePage,
        });
        #[cfg(not(target_os = "linux"))]
        let _ = density;
        Ok(Self {
            map: map.into(),
            len,
            item: PhantomData,
        })
    }
}

impl<T: Atomic> Deref for ZeroedArray<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the map is private, page-aligned, `len` items long and lives as long as `self`;
        // it began zeroed and changes only through atomics.
        unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().cast(), self.len) }
    }
}

/// Starts loading `items[index]` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch never faults, whatever the address.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
