# A tag such as v0.2.0 publishes the Windows installer, and on GitHub Pages the pocket that its
# links and sheets open.
name: release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v5
      - uses: astral-sh/setup-uv@v7
      - uses: mamba-org/setup-micromamba@v2
      - name: The tag names this version
        run: test "$(./run --version)" = "sirag ${GITHUB_REF_NAME#v}"
      - run: sudo apt-get update && sudo apt-get install -y nsis gcc-mingw-w64-x86-64-win32
      - run: uv run --no-dev python -m scripts.windows.build --pocket "$PAGES/"
        env:
          PAGES: ${{ steps.pages.outputs.base_url }}
      - run: ./run pocket site
      - uses: actions/upload-artifact@v4
        with:
          name: installer
          path: dist/*.exe
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  installer:
    # Or arbiters could print codes that open nothing.
    needs: pocket
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: installer
      - run: gh release create "$GITHUB_REF_NAME" ./*.exe --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  pocket:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
