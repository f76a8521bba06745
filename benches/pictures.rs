//! How many screenshots are read, as they are and when spoilt. See docs/screenshots.md.
//!
//! `cargo bench --bench pictures -- FOLDER...`
//!
//! A folder's `expected.json` is like `{"a.png": {"board": [[2, 0], [0, 4]]}}`, with the board
//! `null` for a picture that shows none.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};
use serde::Deserialize;
use tilt2048::host::screenshot;

#[derive(Deserialize)]
struct Expected {
    board: Option<Vec<Vec<u64>>>,
}

type Treatment = fn(Vec<u8>) -> Result<Vec<u8>>;

const TREATMENTS: [(&str, Treatment); 4] = [
    ("as they are", Ok),
    ("JPEG at quality 50", |file| {
        jpeg(&image::load_from_memory(&file)?, 50)
    }),
    ("half size, JPEG at 80", halved),
    ("under a pale veil", veiled),
];

fn jpeg(image: &DynamicImage, quality: u8) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(&image.to_rgb8())?;
    Ok(file)
}

/// A small picture keeps 400 pixels on its longer side.
fn halved(file: Vec<u8>) -> Result<Vec<u8>> {
    let image = image::load_from_memory(&file)?;
    let longer = image.width().max(image.height());
    let side = (longer / 2).max(400).min(longer);
    jpeg(&image.resize(side, side, FilterType::Lanczos3), 80)
}

/// The veil that the original game lays over a lost board.
fn veiled(file: Vec<u8>) -> Result<Vec<u8>> {
    let mut image = image::load_from_memory(&file)?.into_rgb8();
    for (value, veil) in image.iter_mut().zip([238.0, 228.0, 218.0].iter().cycle()) {
        *value = (0.27 * f32::from(*value) + 0.73 * veil).round() as u8;
    }
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png)?;
    Ok(file.into_inner())
}

fn main() -> Result<()> {
    let folders = env::args().skip(1).filter(|it| it != "--bench");
    let mut cases = Vec::new();
    for folder in folders.map(PathBuf::from) {
        let list = folder.join("expected.json");
        let text = fs::read_to_string(&list).with_context(|| list.display().to_string())?;
        let named: BTreeMap<String, Expected> = serde_json::from_str(&text)?;
        cases.extend(
            named
                .into_iter()
                .map(|(name, it)| (folder.join(name), it.board)),
        );
    }
    ensure!(
        !cases.is_empty(),
        "give a folder of pictures with its expected.json"
    );

    for (treatment, treat) in TREATMENTS {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        let mut times: Vec<Duration> = Vec::new();
        for (path, board) in &cases {
            let file = treat(fs::read(path)?)?;
            let started = Instant::now();
            let reading = screenshot::read(&file);
            times.push(started.elapsed());
            let outcome = match (reading, board) {
                (Ok(it), _) if it.unsure.is_empty() && Some(it.guess.to_rows()) != *board => {
                    eprintln!("read wrongly: {}\n{it}", path.display());
                    "wrong"
                }
                (_, None) => "no board, and none read",
                (Ok(it), _) if it.unsure.is_empty() => "read",
                (Ok(_), _) => "unsure",
                (Err(_), _) => "not found",
            };
            *counts.entry(outcome).or_default() += 1;
        }
        times.sort();
        let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{treatment}: {counts:?}; {median:.0?} at the median, {longest:.0?} at most");
    }
    Ok(())
}
