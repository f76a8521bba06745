# shellcheck shell=bash disable=SC2154 # tools.sh sets `tools`.
# For the other scripts to source, after tools.sh: has cargo run other systems' programs here.

# Also puts Python, Node and MinGW for Windows on Wine's path. Needs `use_zig`.
use_wine() {
    command -v wine >/dev/null || install_debian wine wine64
    CONDA_OVERRIDE_WIN=10 install_conda windows --platform win-64 python=3.11 nodejs=20 m2w64-gcc
    local programs=Z:${tools//\//\\}\\windows
    export WINEPATH="$programs;$programs\\Library\\mingw-w64\\bin"
    export WINEPREFIX=$tools/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # Wine reads the names of files in the locale's encoding.
    export LC_ALL=C.UTF-8
    # Where addresses are random, Wine 8 now and then fails to start a program.
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="setarch --addr-no-randomize wine"
    # Started by a test, Wine's own services would hold its pipes open.
    mkdir -p "$WINEPREFIX"
    wineserver -p600 >/dev/null 2>&1 || true
    winecfg -v win10 >/dev/null 2>&1
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -f $library ]] || python -m ziglang cc -target x86_64-windows-gnu -shared -o "$library" tests/wine/process-prng.c
}

# Debian 12's qemu is too old: it cannot pass on a terminal's modes, and now and then hangs in a fork.
use_qemu() {
    install_conda qemu qemu-execve-aarch64=10.2.2
    export QEMU=$tools/qemu/bin/qemu-execve-aarch64 QEMU_LD_PREFIX=$tools/qemu/aarch64-conda-linux-gnu/sysroot
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=$PWD/scripts/with-qemu
}
