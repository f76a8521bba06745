//! What is different on Windows.

mod console;
mod ctrl_c;
mod files;
mod screen;
