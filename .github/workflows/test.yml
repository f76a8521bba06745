# Runs the tests on each system. On Linux they include the judge's, for four more languages.
name: Test

on: [push, pull_request]

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update
      - run: cargo test --locked --no-fail-fast
      - if: matrix.system == 'ubuntu-latest'
        run: cargo test --locked --test judge -- --ignored languages::{cpp,python,java}
