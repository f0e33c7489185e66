name: Bundles

on:
  push:
    tags: ["*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs the glibc that it was built with, so this is the oldest on offer.
          - { os: ubuntu-22.04, name: linux }
          - { os: macos-latest, name: macos }
          - { os: windows-latest, name: windows }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      PYTHON: python
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: echo "MUIMINE_BUNDLE=$(scripts/bundle | tail -n 1)" >>"$GITHUB_ENV"
      - run: test -f "$MUIMINE_BUNDLE"
      - run: python -m pip install --editable ".[dev]"
      - run: python -m pytest -m "not display" tests/e2e/test_bundle.py
      # An archive keeps the links and permissions that an uploaded folder would lose.
      - if: runner.os != 'Windows'
        run: tar -C dist -czf MUIMine-${{ matrix.name }}.tar.gz MUIMine
      - if: runner.os == 'Windows'
        run: python -m zipfile --create MUIMine-windows.zip dist/MUIMine
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: MUIMine-${{ matrix.name }}.*

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" MUIMine-*
        env:
          GH_TOKEN: ${{ github.token }}
