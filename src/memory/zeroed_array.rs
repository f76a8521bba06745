//! Large zeroed arrays for random access by many threads.

use std::io;
use std::ops::Deref;
use std::sync::atomic::{AtomicI16, AtomicU32, AtomicU64};

/// An atomic integer.
///
/// # Safety
///
/// Zeroed bytes must be a valid value, and all of its bytes must be changeable through `&self`.
pub(crate) unsafe trait Atomic: Default + Sync {}
// SAFETY: an atomic has the layout of its integer, inside an `UnsafeCell`.
unsafe impl Atomic for AtomicI16 {}
// SAFETY: as above.
unsafe impl Atomic for AtomicU32 {}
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

/// Except on WebAssembly, a page of it takes no memory until it is touched.
#[derive(Debug)]
pub(crate) struct ZeroedArray<T>(backing::Items<T>);

impl<T: Atomic> ZeroedArray<T> {
    pub(crate) fn new(len: usize, density: Density) -> io::Result<Self> {
        backing::zeroed(len, density).map(Self).ok_or_else(|| {
            let megabytes = (len as u64 * size_of::<T>() as u64).div_ceil(1_000_000);
            let cause = format!("not enough memory for {megabytes} MB more");
            io::Error::new(io::ErrorKind::OutOfMemory, cause)
        })
    }
}

impl<T: Atomic> Deref for ZeroedArray<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_slice()
    }
}

#[cfg(any(unix, windows))]
mod backing {
    use std::marker::PhantomData;

    use memmap2::{MmapMut, MmapRaw};

    use super::{Atomic, Density};

    #[derive(Debug)]
    pub struct Items<T> {
        map: MmapRaw,
        len: usize,
        item: PhantomData<T>,
    }

    pub fn zeroed<T: Atomic>(len: usize, density: Density) -> Option<Items<T>> {
        let map = MmapMut::map_anon(len.checked_mul(size_of::<T>())?).ok()?;
        // Only advice: everything works without it.
        #[cfg(target_os = "linux")]
        let _ = map.advise(match density {
            Density::Dense => memmap2::Advice::HugePage,
            Density::Sparse => memmap2::Advice::NoHugePage,
        });
        #[cfg(not(target_os = "linux"))]
        let _ = density;
        Some(Items {
            map: map.into(),
            len,
            item: PhantomData,
        })
    }

    impl<T: Atomic> Items<T> {
        pub fn as_slice(&self) -> &[T] {
            // SAFETY: the map is private, page-aligned, `len` items long and lives as long as
            // `self`; it began zeroed and changes only through atomics.
            unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().cast(), self.len) }
        }
    }
}

/// WebAssembly has no memory maps.
#[cfg(not(any(unix, windows)))]
mod backing {
    use super::{Atomic, Density};

    pub type Items<T> = Vec<T>;

    pub fn zeroed<T: Atomic>(len: usize, _: Density) -> Option<Items<T>> {
        let mut items = crate::memory::try_vec(len)?;
        items.resize_with(len, T::default);
        Some(items)
    }
}
