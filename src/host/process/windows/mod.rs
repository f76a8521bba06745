mod groups;
mod meter;
mod short_path;
mod stack;
mod text;

use std::process::ExitStatus;

pub use groups::{Group, ProcessGroups, guard};
pub use meter::Meter;
pub use short_path::short_path;
pub use stack::allow_stack;
pub use text::text_of;
use windows_sys::Win32::Foundation as codes;

/// The exception that ended a program. Windows makes it the exit status.
pub fn crash(status: ExitStatus) -> Option<String> {
    /// The codes of an uncaught C++ exception, from MinGW and from Microsoft's compiler.
    const THROWN: [i32; 2] = [0x2047_4343, 0xE06D_7363_u32.cast_signed()];
    let code = status.code()?;
    let name = match code {
        codes::STATUS_ACCESS_VIOLATION => "access violation",
        codes::STATUS_STACK_OVERFLOW => "stack overflow",
        codes::STATUS_INTEGER_DIVIDE_BY_ZERO => "division by zero",
        codes::STATUS_ILLEGAL_INSTRUCTION => "illegal instruction",
        codes::STATUS_HEAP_CORRUPTION => "heap corruption",
        codes::STATUS_STACK_BUFFER_OVERRUN => "abort, or a smashed stack",
        codes::STATUS_DLL_NOT_FOUND => "a DLL is missing",
        codes::STATUS_ENTRYPOINT_NOT_FOUND => "a DLL is of the wrong version",
        codes::STATUS_NO_MEMORY => "out of memory",
        codes::STATUS_CONTROL_C_EXIT => "Ctrl-C",
        codes::STATUS_BREAKPOINT => "breakpoint",
        _ if THROWN.contains(&code) => "uncaught C++ exception",
        _ if code.cast_unsigned() >> 16 == 0xC000 => "crash",
        _ => return None,
    };
    Some(format!("exception {code:#010X} ({name})"))
}
