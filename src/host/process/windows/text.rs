//! What programs print on Windows.

use std::process::{Command, Stdio};
use std::str;
use std::sync::LazyLock;

use windows_sys::Win32::Globalization::{CP_ACP, MultiByteToWideChar};

/// What `system("pause")` prints, in this machine's language. On the judge it printed nothing.
static PAUSE_PROMPT: LazyLock<String> = LazyLock::new(|| {
    let paused = Command::new("cmd")
        .args(["/d", "/c", "pause"])
        .stdin(Stdio::null())
        .output();
    paused.map_or(String::new(), |it| decode(it.stdout.trim_ascii(), CP_ACP))
});

/// Lines end in `\r\n` there, and many programs write in the system's code page.
pub fn text_of(output: &[u8]) -> String {
    decode(output, CP_ACP).replace(&*PAUSE_PROMPT, "")
}

fn decode(output: &[u8], code_page: u32) -> String {
    let decode_line = |line: &[u8]| match str::from_utf8(line) {
        Ok(line) => line.to_owned(),
        Err(_) => {
            let (mut wide, size) = (vec![0; line.len()], line.len() as i32);
            // SAFETY: the call reads and writes no more than the sizes given.
            let length = unsafe {
                MultiByteToWideChar(code_page, 0, line.as_ptr(), size, wide.as_mut_ptr(), size)
            };
            String::from_utf16_lossy(&wide[..length as usize])
        }
    };
    let lines = output.split_inclusive(|&byte| byte == b'\n');
    let text: String = lines.map(decode_line).collect();
    text.replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_line_is_read_as_utf8_or_else_in_the_code_page() {
        let output = [b"\xb4\xe4: 2\r\n", "답: 4".as_bytes()].concat();
        assert_eq!(super::decode(&output, 949), "답: 2\n답: 4");
    }
}
