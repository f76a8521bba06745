//! Screenshots in PNG, JPEG and WebP files.
//!
//! ```
//! use tilt2048::host::screenshot;
//!
//! # let path = "examples/screenshot.png";
//! let board = screenshot::read(&std::fs::read(path)?)?.sure()?;
//! println!("{board}");
//! # assert_eq!(board.size(), tilt2048::Size::STANDARD);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use crate::picture::{Picture, PictureError, Reading};

/// Whether a file that starts with these bytes is a picture that [`read`] takes.
pub fn is_picture(start: &[u8]) -> bool {
    image::guess_format(start).is_ok_and(|format| format.reading_enabled())
}

/// The board that a picture's file shows.
pub fn read(file: &[u8]) -> Result<Reading, PictureError> {
    decode(file)?.read()
}

fn decode(file: &[u8]) -> Result<Picture, PictureError> {
    let damaged = |error: ImageError| PictureError::Damaged(error.to_string());
    let format = image::guess_format(file).map_err(damaged)?;
    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Picture::check_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    Picture::from_rgba(width, height, image.into_rgba8().into_raw())
}
