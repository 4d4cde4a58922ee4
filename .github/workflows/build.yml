name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test, build and try the bundle
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test, build and try the bundle
        if: runner.os != 'Linux'
        run: |
          python -m pip install uv
          python -m uv run pytest
          python packaging/build.py
          build/native/frozen/fcptrainer/fcp self-test
      - uses: actions/upload-artifact@v4
        with:
          name: fcptrainer-${{ runner.os }}
          path: dist/
