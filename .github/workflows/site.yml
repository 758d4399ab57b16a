# Publishes the app to GitHub Pages. It has not been run on GitHub.
# In the repository's Settings > Pages, set Source to "GitHub Actions". Then run it from the Actions tab.
# Lessons in site/lessons/ and packs in site/packs/*.toml are published with it.
name: Publish the site

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install ".[site]"
      - name: Build
        shell: bash
        run: |
          shopt -s nullglob
          own=()
          if [ -d site/lessons ]; then own+=(--lessons site/lessons); fi
          for pack in site/packs/*.toml; do own+=(--pack "$pack"); done
          scopa-learn site "$RUNNER_TEMP/site" "${own[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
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
