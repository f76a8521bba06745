#![no_main]

use flate2::Crc;
use tilt2048::coach::Review;

libfuzzer_sys::fuzz_target!(|moves: &[u8]| {
    // With its first line and a right checksum, or nothing would get past those.
    let mut bytes = [b"tilt2048 review 2\n", moves].concat();
    let mut crc = Crc::new();
    crc.update(&bytes);
    bytes.extend(crc.sum().to_le_bytes());
    if let Some(review) = Review::from_bytes(&bytes) {
        assert!((0.0..=100.0).contains(&review.accuracy()));
        assert!(review.turning_points().len() <= 5);
        assert!(review.plot(10).iter().all(|it| (0.0..=1.0).contains(it)));
        assert_eq!(Review::from_bytes(&review.to_bytes()), Some(review));
    }
});
