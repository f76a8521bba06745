# For a tag such as v1.2.3: builds the archives and wheels, tries each on its own system, and drafts
# a release with them. Started by hand, it does all but the last.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-latest }
          - { target: aarch64-unknown-linux-gnu, system: ubuntu-latest }
          - { target: x86_64-pc-windows-gnu, system: ubuntu-latest }
          - { target: aarch64-apple-darwin, system: macos-latest }
          - { target: x86_64-apple-darwin, system: macos-latest }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: The tag is the package's version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup update stable
      - run: scripts/release ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-latest }
          - { target: aarch64-unknown-linux-gnu, system: ubuntu-24.04-arm }
          - { target: x86_64-pc-windows-gnu, system: windows-latest }
          - { target: aarch64-apple-darwin, system: macos-latest }
          - { target: x86_64-apple-darwin, system: macos-15-intel }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
      - run: scripts/check-release ${{ matrix.target }}

  draft:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag dist/*
        env:
          GH_TOKEN: ${{ github.token }}
