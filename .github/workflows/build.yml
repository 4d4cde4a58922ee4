name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The packages need the builder's glibc and name its libraries' packages. Debian 12 keeps both
    # older than the runner's, whichever runner it is.
    container: python:3.14-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Test, build and try the bundle
        run: .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: fcptrainer-Linux
          path: dist/

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-15]  # Apple silicon: numba has no wheel for Intel Macs
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test, build and try the bundle
        run: |
          python -m pip install uv
          python -m uv run pytest
          python packaging/build.py
          build/native/frozen/fcptrainer/fcp self-test
      - uses: actions/upload-artifact@v6
        with:
          name: fcptrainer-${{ runner.os }}
          path: dist/
