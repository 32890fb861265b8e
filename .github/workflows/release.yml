# Builds the wheels and the plain commands. A tag gets them in a draft release, for a person to publish.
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
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build the command
        if: runner.os != 'Linux'
        run: .github/build-command "$TARGET"
      - name: Build the wheel, and on Linux the command
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          # A program needs a glibc as recent as its builder's, and this container has 2.17.
          manylinux: "2014"
          before-script-linux: .github/build-command ${{ matrix.target }}
          args: --locked --release --out dist
      - name: The command needs no later glibc
        if: runner.os == 'Linux'
        run: |
          needed=$(objdump -T "target/archive/outplay-$TARGET/outplay" | grep -o 'GLIBC_[0-9.]*' | sort -uV)
          printf '%s\n' "$needed" GLIBC_2.17 | sort --check -V
      - name: Try the command, and pack it
        run: |
          name=outplay-$TARGET
          if [ "$RUNNER_OS" = Windows ]; then format=zip; else format=gztar; fi
          "target/archive/$name/outplay" check tests/programs/archery/right.py --budget 5
          python -c "import shutil; shutil.make_archive('dist/$name', '$format', 'target/archive', '$name')"
      - name: Try the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          python -c "import outplay; print(outplay.archery(5, [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]).allocation)"
          outplay check tests/programs/archery/right.py --budget 5
          python -m zipfile --list dist/*.whl | grep -F licenses/THIRD-PARTY-NOTICES.txt
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  source:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - name: The tag names the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" <(sed '/^$/q' Cargo.toml)
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v6
        with:
          name: source
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [build, source]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum outplay-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes outplay-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
