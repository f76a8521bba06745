use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;
use crate::cli::term::glyphs::Glyphs;

const MONO: &str = "theme = 'mono'";

fn showcase(settings: &str, window: (u16, u16)) -> Rig<Play> {
    let rows = [
        [2, 0, 0, 2],
        [4, 8, 16, 0],
        [256, 128, 64, 32],
        [512, 1024, 2048, 131_072],
    ];
    let mut rig = Rig::playing(game_from(&rows), settings);
    rig.stage.window = window;
    rig
}

#[test]
fn the_layout_follows_the_window() {
    assert_snapshot!("colour_80x24", showcase("", (80, 24)).text());
    for (columns, rows) in [(80, 24), (100, 30), (130, 46), (50, 20), (30, 8), (18, 4)] {
        let text = showcase(MONO, (columns, rows)).text();
        assert_snapshot!(format!("mono_{columns}x{rows}"), text);
    }
}

#[test]
fn the_largest_board_fits_80_by_24_with_the_largest_tiles() {
    let row = |row: u32| (0..16).map(|col| 2 << ((row * 16 + col) % 40)).collect();
    let rows: Vec<Vec<u64>> = (0..16).map(row).collect();
    assert_snapshot!("mono_16x16", Rig::playing(game_from(&rows), MONO).text());
}

#[test]
fn dialogs_look_as_they_should() {
    let mut rig = Rig::playing(seeded("2"), MONO);
    rig.press(&"wasd".repeat(20));
    rig.wait(1000);
    assert_snapshot!("game_over", rig.text());
    for (name, key) in [("help", "?"), ("new_game", "n"), ("scores", "b")] {
        rig.press(key);
        let date = rig.screen_date();
        assert_snapshot!(name, rig.text().replace(&date, "YYYY-MM-DD"));
        rig.press("~");
    }
}

impl Rig<Play> {
    fn screen_date(&self) -> String {
        let database = Database::read_at(&self.home.path().join("games.db")).unwrap();
        database.listings().unwrap().sound[0].0.date()
    }
}

#[test]
fn a_tile_has_the_colour_of_the_web_original_and_mono_has_none() {
    let backgrounds = |settings| {
        let rig = showcase(settings, (80, 24));
        let frame = rig.screen.scene(&rig.stage).render(80, 24);
        let colours = frame.content.iter().flat_map(|cell| [cell.bg, cell.fg]);
        colours.collect::<Vec<_>>()
    };
    assert!(backgrounds("").contains(&Color::from_u32(0xedc22e)));
    assert!(
        backgrounds(MONO)
            .iter()
            .all(|&colour| colour == Color::Reset)
    );
}

#[test]
fn no_window_is_too_odd_to_draw_in() {
    for (settings, keys) in [
        ("", "a"),
        (MONO, "a"),
        ("", "?ss"),
        ("", "nw"),
        ("", "ab"),
        ("", "g"),
    ] {
        let mut rig = showcase(settings, (80, 24));
        rig.press(keys);
        rig.wait(150);
        for columns in [0, 1, 2, 5, 21, 22, 40, 79, 200] {
            for rows in [0, 1, 2, 3, 7, 12, 22, 60] {
                rig.stage.window = (columns, rows);
                assert_eq!(rig.text().lines().count(), usize::from(rows));
            }
        }
    }
}

#[test]
fn a_tile_slides_then_the_points_float_then_the_game_sleeps() {
    let mut rig = Rig::playing(game_from(&[[0, 0, 0, 64], [0, 0, 4, 4]]), MONO);
    let column = |rig: &Rig<Play>| rig.screen.scene(&rig.stage).sprites[0].col;
    rig.press("a");
    assert_eq!(column(&rig), 3.0);
    rig.wait(50);
    assert!((0.1..2.9).contains(&column(&rig)));
    rig.wait(300);
    assert_eq!(column(&rig), 0.0);
    rig.assert_shows("+8");
    assert!(rig.stage.next_frame().is_some());
    rig.wait(300);
    assert!(rig.stage.next_frame().is_none() && !rig.text().contains("+8"));
    rig.wait(60_000);
    assert!(rig.is_asleep());
}

#[test]
fn any_key_ends_an_animation_and_the_settings_can_turn_it_off() {
    for (settings, keys) in [("", "wx"), ("animation = false", "w")] {
        let mut rig = Rig::playing(seeded("4"), settings);
        rig.press(keys);
        assert!(rig.stage.next_frame().is_none() && rig.stored().turns() == 1);
    }
}

#[test]
fn in_ascii_no_frame_has_any_other_glyph() {
    let windows = [(22, 7), (50, 20), (80, 24), (130, 46), (200, 60)];
    for (settings, window) in ["", MONO]
        .into_iter()
        .flat_map(|look| windows.map(|window| (look, window)))
    {
        for keys in ["a", "ad", "u", "i", "?", "n", "ab", "an\ng"] {
            let mut rig = showcase(settings, window);
            rig.stage.glyphs = Glyphs::Ascii;
            rig.press(keys);
            if rig.screen.request().is_some() {
                rig.think();
            }
            for _ in 0..8 {
                rig.wait(33);
                let text = rig.text().replace("? ", "");
                assert!(text.is_ascii() && !text.contains('?'), "{keys:?}\n{text}");
            }
        }
    }
    let mut rig = showcase(MONO, (80, 24));
    rig.stage.glyphs = Glyphs::Ascii;
    assert_snapshot!("ascii", rig.text());
}
