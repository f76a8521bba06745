//! Any rectangles of colour give a board or an error. Random pixels would never make a grid.
#![no_main]

use tilt2048::picture::Picture;

libfuzzer_sys::fuzz_target!(|input: (u8, u8, Vec<[u8; 8]>)| {
    let (width, height, rectangles) = (usize::from(input.0), usize::from(input.1), input.2);
    let mut rgba = vec![255; 4 * width * height];
    for rectangle in rectangles {
        let [left, top, across, down, step, gap, count, shade] = rectangle.map(usize::from);
        let is_in = |place: usize, start: usize, length: usize| {
            let (offset, step) = (place.wrapping_sub(start), step + 1);
            offset / step <= count % 9 && offset % step < length.saturating_sub(gap % 8)
        };
        for (index, pixel) in rgba.chunks_mut(4).enumerate() {
            if is_in(index % width, left, across) && is_in(index / width, top, down) {
                pixel[..3].fill(shade as u8);
            }
        }
    }
    if let Ok(reading) = Picture::from_rgba(width, height, rgba).and_then(|it| it.read()) {
        assert!(
            reading
                .unsure
                .iter()
                .all(|&cell| reading.area(cell).is_some())
        );
    }
});
