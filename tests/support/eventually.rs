//! Waiting for what another process does.

use std::thread::sleep;
use std::time::Duration;

pub fn eventually(mut condition: impl FnMut() -> bool) {
    for _ in 0..1000 {
        if condition() {
            return;
        }
        sleep(Duration::from_millis(10));
    }
    panic!("waited in vain");
}
