# shellcheck shell=bash
# For the other scripts to source: finds the tools that they need, or installs them in a cache.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/tilt2048-tools

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Installs packages from conda-forge into $tools/$1, unless they are there.
install_conda() {
    local prefix=$tools/$1
    shift
    [[ -f $prefix/installed && $(<"$prefix/installed") == "$*" ]] && return
    command -v micromamba >/dev/null || fail "micromamba is needed, to install $*"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
    echo "$*" >"$prefix/installed"
}

install_debian() {
    [[ $EUID == 0 && $(command -v apt-get) ]] || fail "install what Debian calls $*"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@"
}

# Puts these packages from PyPI on the path.
use_pypi() {
    [[ -d $tools/python ]] || python3 -m venv "$tools/python"
    PATH=$tools/python/bin:$tools/python/Scripts:$PATH
    pip install --quiet --disable-pip-version-check "$@"
}

# `cargo-zigbuild` compiles C and links for other systems.
use_zig() {
    use_pypi cargo-zigbuild==0.24.1 ziglang==0.15.2
}

has_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]]
}

# Lets cargo build for a target. Where rustup cannot add it, conda-forge's Rust stands in, which
# compiles the standard library of any target but WebAssembly from its source.
use_rust_for() {
    has_target "$1" && return
    [[ ! -d $tools/rust ]] && rustup target add "$1" 2>/dev/null && return
    command -v micromamba >/dev/null || fail "\`rustup target add $1\` failed. Install rustup or micromamba."
    install_conda rust rust=1.96 rust-src=1.96 rust-std-wasm32-unknown-unknown=1.96
    PATH=$tools/rust/bin:$PATH
    has_target "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}

# A panic names its source file, which would publish this machine's folders. Takes more flags for rustc.
hide_folders() {
    local flags=("$@" "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates" "--remap-path-prefix=$tools=tools")
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
    export CARGO_ENCODED_RUSTFLAGS
}
