# Builds the site and publishes it. Under Settings > Pages, set the source to "GitHub Actions".
# For games between friends, put a room server's address in the repository's variable PARLOUR_SERVER.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.PARLOUR_SERVER }}
        run: ./play web --out site --address "$ADDRESS" ${SERVER:+--server "$SERVER"}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
