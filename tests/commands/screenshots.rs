//! A screenshot where a board is expected.

use image::{GenericImage, ImageFormat, RgbImage};

use crate::Folder;

const SAMPLE: &[u8] = include_bytes!("../../examples/screenshot.png");
const ROWS: &str = "0 0 2 0\n4 0 0 0\n32 16 8 2\n1024 256 128 64\n";

fn sample() -> RgbImage {
    image::load_from_memory(SAMPLE).unwrap().into_rgb8()
}

#[test]
fn every_format_gives_the_hint_of_its_board_whatever_its_name() {
    let folder = Folder::new();
    let hint = folder.run("hint --json", ROWS).stdout;
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        sample()
            .save_with_format(folder.path("shot"), format)
            .unwrap();
        let run = folder.run("hint shot --json", "");
        assert_eq!((run.status, &run.stdout), (0, &hint), "{format:?}");
        assert!(
            run.stderr
                .contains("shot shows this board:\n    .    .    2    .\n"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_screenshot_can_be_piped_in_or_played_from() {
    let folder = Folder::new();
    let mut piped = assert_cmd::Command::from_std(folder.command("slide L"));
    piped
        .write_stdin(SAMPLE)
        .assert()
        .stdout(folder.run("slide L", ROWS).stdout);
    std::fs::write(folder.path("shot.png"), SAMPLE).unwrap();
    let start = &folder.run("play --json --from shot.png", "").json()[0];
    assert_eq!(start["board"][3], serde_json::json!([1024, 256, 128, 64]));
}

#[test]
fn a_cell_in_doubt_is_named_and_its_rows_can_be_given_back() {
    let folder = Folder::new();
    let mut picture = sample();
    // Some of the header's words, over the 16.
    let words = image::imageops::crop_imm(&picture, 12, 76, 60, 36).to_image();
    picture.copy_from(&words, 108, 312).unwrap();
    picture.save(folder.path("shot.png")).unwrap();
    let run = folder.run("hint shot.png", "");
    assert_eq!((run.status, &*run.stdout), (2, ""));
    let lines: Vec<&str> = run.stderr.lines().collect();
    assert_eq!(
        lines[0],
        "error: shot.png: cannot read every cell for sure: row 3, column 2"
    );
    let rows = lines[1..5].join("\n").replace('?', "16");
    assert_eq!(
        folder.run("slide L", &rows).stdout,
        folder.run("slide L", ROWS).stdout
    );
}

#[test]
fn a_picture_that_gives_no_board_says_why() {
    let folder = Folder::new();
    RgbImage::new(300, 200)
        .save(folder.path("black.png"))
        .unwrap();
    std::fs::write(folder.path("cut.png"), &SAMPLE[..SAMPLE.len() / 2]).unwrap();
    let mut huge = SAMPLE.to_vec();
    huge[16..24].copy_from_slice(&[50_000_u32.to_be_bytes(); 2].concat());
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    std::fs::write(folder.path("huge.png"), huge).unwrap();
    std::fs::write(folder.path("old.gif"), b"GIF89a\x01\0\x01\0\0\0\0;").unwrap();
    for (name, cause) in [
        ("black.png", "no board found in this picture"),
        ("cut.png", "the picture cannot be decoded"),
        (
            "huge.png",
            "it has 50000×50000 pixels, and the limit is 40 million",
        ),
        ("old.gif", "a screenshot as PNG, JPEG or WebP"),
    ] {
        let run = folder.run(&format!("hint {name}"), "");
        assert_eq!(run.status, 2);
        assert!(
            run.stderr.contains(name) && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}
