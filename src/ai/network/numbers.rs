//! The body of a network or a checkpoint: a whole number for each weight.

use std::io::{self, BufRead, Write};
use std::num::NonZeroU16;

use super::error::NetworkError;
use super::shape::Shape;

/// A number for each weight. Most are never met, so a run of zeros is written as 0 and its length.
pub(in crate::ai) fn write_sparse(
    body: &mut impl Write,
    shape: &Shape,
    load: impl Fn(usize) -> u64,
) -> io::Result<()> {
    for table in shape.file_parts() {
        let mut numbers = (0..table.len)
            .map(|index| load(table.place(index) as usize))
            .peekable();
        while let Some(number) = numbers.next() {
            write_number(body, number)?;
            if number == 0 {
                let more_zeros = std::iter::from_fn(|| numbers.next_if_eq(&0)).count();
                write_number(body, more_zeros as u64)?;
            }
        }
    }
    Ok(())
}

pub(in crate::ai) fn read_sparse(
    body: &mut impl BufRead,
    shape: &Shape,
    mut store: impl FnMut(usize, u64),
) -> Result<(), NetworkError> {
    for table in shape.file_parts() {
        let mut index = 0;
        while index < table.len {
            match read_number(body)? {
                0 => match u32::try_from(read_number(body)?) {
                    Ok(more_zeros) if more_zeros < table.len - index => index += more_zeros,
                    _ => return Err(NetworkError::Damaged),
                },
                number => store(table.place(index) as usize, number),
            }
            index += 1;
        }
    }
    Ok(())
}

/// LEB128: seven bits a byte from the lowest, with the top bit set on all but the last.
fn write_number(body: &mut impl Write, mut number: u64) -> io::Result<()> {
    while number >= 0x80 {
        body.write_all(&[number as u8 | 0x80])?;
        number >>= 7;
    }
    body.write_all(&[number as u8])
}

#[inline]
fn read_number(body: &mut impl BufRead) -> Result<u64, NetworkError> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let &byte = body.fill_buf()?.first().ok_or(NetworkError::Damaged)?;
        body.consume(1);
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(NetworkError::Damaged)
}

/// A weight as a whole number of `step` units: 0, -1, 1, -2... are 0, 1, 2, 3..., so that small
/// sizes take few bytes.
pub(in crate::ai) fn from_weight(weight: i16, step: NonZeroU16) -> u64 {
    let step = i32::from(step.get());
    let steps = (i32::from(weight) + step / 2).div_euclid(step);
    u64::from((steps << 1 ^ steps >> 31) as u32)
}

pub(super) fn to_weight(number: u64, step: NonZeroU16) -> i16 {
    let steps = (number >> 1) as i32 ^ -((number & 1) as i32);
    let weight = steps.saturating_mul(step.get().into());
    weight.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
