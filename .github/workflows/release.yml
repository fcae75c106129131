name: Release

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install .
      - name: Write a UF2 for each board, and the notices that go with them
        run: |
          boards=$(python -c 'from mouthful.image.boards import BOARDS; print(*(b.option for b in BOARDS))')
          for board in $boards; do
            mouthful image --board "$board" --out "dist/mouthful-$board.uf2"
          done
          cp LICENSE THIRD-PARTY.md dist/
          tag=$(python -c 'from mouthful.image.boards import RELEASE_TAG; print(RELEASE_TAG)')
          curl --fail --silent --show-error --output dist/LICENSE-MicroPython \
            "https://raw.githubusercontent.com/micropython/micropython/$tag/LICENSE"
      - uses: actions/upload-artifact@v7
        with:
          name: images
          path: dist
          if-no-files-found: error

  # A job of its own, so that nothing which pip installs runs with the right to write.
  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: images
          path: dist
      - run: gh release upload --clobber -- "$TAG" dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
