name: CI

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The slow tests need PulseAudio's virtual devices, so only Linux runs them.
  all-checks:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - run: python scripts/check.py

  quick-checks:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y espeak-ng libportaudio2
      - run: python scripts/check.py --quick

  versions:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install -y espeak-ng libportaudio2
      - run: pip install uv
      - run: python scripts/lock.py --check
      - run: python scripts/check_lowest.py -n 4

  folder:
    strategy:
      fail-fast: false
      matrix:
        # A folder runs on systems as new as the one that built it, so Linux's is built in Debian 12.
        include:
          - { name: linux, os: ubuntu-24.04, container: "python:3.13-bookworm" }
          - { name: linux-arm, os: ubuntu-24.04-arm, container: "python:3.13-bookworm" }
          - { name: windows, os: windows-2025, container: "" }
          - { name: macos, os: macos-15, container: "" }
          - { name: macos-intel, os: macos-15-intel, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python scripts/build_folder.py --out dist/voicegame-${{ matrix.name }} --archive
      - uses: actions/upload-artifact@v7
        with:
          name: voicegame-${{ matrix.name }}
          path: dist/voicegame-${{ matrix.name }}.*
          if-no-files-found: error
          compression-level: 0
          retention-days: 14

  attach:
    if: github.event_name == 'release'
    needs: [all-checks, quick-checks, folder]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release upload "$TAG" dist/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
