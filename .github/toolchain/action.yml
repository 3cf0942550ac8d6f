name: Toolchain
description: Node, the oldest Python that run.py takes, Python 3.14, and the last run's downloads.

inputs:
  cache:
    description: A name for this job's cache, since each job installs other packages.
    required: true

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        # The last one becomes python3.
        python-version: |
          3.14
          3.11
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - uses: actions/cache@v5
      with:
        # .cache holds the browser's wheels and the build's slow steps, each named after its inputs.
        path: |
          ~/.cache/pip
          ~/.npm
          .cache
        key: ${{ inputs.cache }}-${{ hashFiles('requirements/*', 'package-lock.json', 'gbm_pure/**', 'site_src/**') }}
        restore-keys: ${{ inputs.cache }}-
