name: Deploy

on:
  push:
    branches: ["**"] # A filter cannot name the default branch, so the job's `if` does.
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  # One job, so that any re-run builds afresh and never publishes what an earlier attempt built.
  deploy:
    name: Build, check and publish
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 25
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.url }}
    env:
      # The browser's Python is compiled, which takes this exact version.
      GBM_PYTHON314: python3.14
    steps:
      - uses: actions/checkout@v5
        with:
          # Runs take turns, but in no promised order, and an old one can be run again. So each
          # takes the branch as it is now, and not the commit that started it.
          ref: ${{ github.ref }}
          persist-credentials: false
      - name: Find the course's address
        id: pages
        run: python3 -m site_src.deploy.pages find
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - uses: ./.github/toolchain
        with:
          cache: deploy
      - name: Build the course
        run: python3 run.py build
        env:
          SITE_URL: ${{ steps.pages.outputs.url }}
      - name: Check its numbers
        run: python3 run.py check
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          # An earlier attempt's artifact stays, and Pages refuses two of one name.
          name: site-${{ github.run_attempt }}
      - uses: actions/deploy-pages@v5
        with:
          artifact_name: site-${{ github.run_attempt }}
      - name: Give the address
        run: python3 -m site_src.deploy.pages announce
        env:
          SITE_URL: ${{ steps.pages.outputs.url }}
