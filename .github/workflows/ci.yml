name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

env:
  PYTHONUTF8: "1"

jobs:
  # The slow tests need PulseAudio's virtual devices, so only Linux runs them.
  all-checks:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: python scripts/check.py

  quick-checks:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y espeak-ng libportaudio2
      - run: python scripts/check.py --quick

  wheels:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv
      - run: python scripts/check_wheels.py

  folder:
    strategy:
      fail-fast: false
      matrix:
        # A folder runs on systems as new as the one that built it, so these are old ones.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y espeak-ng libportaudio2
      - run: python scripts/build_folder.py --out dist/voicegame
      # An artefact loses the right to execute, which a tar file keeps.
      - if: runner.os != 'Windows'
        run: tar -C dist -czf dist/voicegame.tar.gz voicegame
      - uses: actions/upload-artifact@v4
        with:
          name: voicegame-${{ matrix.os }}
          path: ${{ runner.os == 'Windows' && 'dist/voicegame' || 'dist/voicegame.tar.gz' }}
          if-no-files-found: error
          retention-days: 14
