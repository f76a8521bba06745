fn main() -> std::process::ExitCode {
    tilt2048::cli::main()
}
