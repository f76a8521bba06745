//! What is different on Windows.

mod arena;
mod console;
mod ctrl_c;
mod files;
mod screen;
