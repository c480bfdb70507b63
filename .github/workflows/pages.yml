# Tests and builds the site, and publishes it on GitHub Pages. docs/deployment.md has the one setting that it needs.
name: Publish the site

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/cache@v6
        with:
          path: ~/.cache/loba
          key: loba-${{ hashFiles('builder/loba_site/runtime/**', 'engine/**') }}
          restore-keys: loba-
      - run: make .venv/installed-dev PYTHON=python
      # The build goes before the tests, since it names the file and line of an error in the content.
      - if: github.event_name == 'pull_request'
        run: .venv/bin/loba build --out site
      - if: github.event_name != 'pull_request'
        id: pages
        uses: actions/configure-pages@v6
      - if: github.event_name != 'pull_request'
        run: .venv/bin/loba build --out site --base-url "$BASE_URL/"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - run: make test-without-browser
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
