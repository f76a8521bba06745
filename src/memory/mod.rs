//! Large blocks of memory, which the system may refuse without ending the program.

mod zeroed_array;

pub(crate) use zeroed_array::{Density, ZeroedArray};

/// Left free beside a large block, for the small allocations that cannot be refused.
const SPARE_BYTES: usize = 4 << 20;

/// An empty vector with room for `len` items, unless that would leave too little for the rest.
pub(crate) fn try_vec<T>(len: usize) -> Option<Vec<T>> {
    let (mut items, mut spare) = (Vec::new(), Vec::<u8>::new());
    items.try_reserve_exact(len).ok()?;
    let bytes = len * size_of::<T>();
    spare.try_reserve_exact(bytes.min(SPARE_BYTES)).ok()?;
    // The compiler may drop an allocation that is never used.
    std::hint::black_box(spare);
    Some(items)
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
