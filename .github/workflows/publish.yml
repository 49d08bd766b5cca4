name: Publish

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  pages:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target wasm32-unknown-unknown
      - run: CI=true tools/test --install-only
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/dist/web
      - id: deploy
        uses: actions/deploy-pages@v4
