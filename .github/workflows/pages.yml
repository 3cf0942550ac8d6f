name: Test and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # The release build compiles the browser's Python, which takes this exact version.
  GBM_PYTHON314: python3.14

jobs:
  test:
    name: Test on Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - python: "3.11"
            tests: --full
            tests-in-a-fork: tests/browser/test_numbers.py
          # This one installs XGBoost 3.5. It leaves out what its libraries cannot change.
          - python: "3.14"
            tests: --full @.ci/second-pass
            tests-in-a-fork: tests/labs/test_hand_worked.py
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/toolchain
      # A fork may leave lessons out, so it checks only the numbers.
      - run: python${{ matrix.python }} run.py test ${{ github.event.repository.fork && matrix.tests-in-a-fork || matrix.tests }}
        env:
          GBM_CHROMIUM: chromium

  deploy:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/toolchain
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build with --strict
        run: python3 run.py build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
