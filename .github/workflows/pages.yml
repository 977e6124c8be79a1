name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: python3 dev.py test
      - id: site
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - name: Build the site
        run: |
          read -ra relays <<< "${SKULL_RELAY//[$'\r\n']/ }"
          python3 dev.py build dist ${SITE_URL:+--url "$SITE_URL"} "${relays[@]/#/--relay=}"
        env:
          SKULL_RELAY: ${{ vars.SKULL_RELAY }}
          SITE_URL: ${{ steps.site.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
