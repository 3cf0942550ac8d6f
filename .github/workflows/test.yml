# For those who work on the course's code. No deploy waits for it.
name: Test

on:
  push:
    branches: ["**"]
    # What an instructor edits. The suite would refuse, say, a lesson in one language.
    paths-ignore:
      - "*.md"
      - course.yml
      - mkdocs.yml
      - docs/**
      - site_src/content/**
      - site_src/labs/**
      - tests/hand_worked/**
  pull_request:
    paths-ignore: [course.yml]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Test on Python ${{ matrix.python }}
    # A fork is someone's course, and "Sync fork" is a push. Its pull requests are tested upstream.
    if: github.event_name == 'workflow_dispatch' || !github.event.repository.fork
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - python: "3.11"
            tests: --full
          # This one installs XGBoost 3.5. It leaves out what its libraries cannot change.
          - python: "3.14"
            tests: --full @.ci/second-pass
    env:
      GBM_PYTHON314: python3.14
      GBM_CHROMIUM: chromium
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/toolchain
        with:
          cache: test-${{ matrix.python }}
      - name: Install WebKitGTK # The runner has Chromium and Firefox already.
        if: matrix.python == '3.11'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes --no-install-recommends webkit2gtk-driver xvfb
      - run: python${{ matrix.python }} run.py test ${{ matrix.tests }}
