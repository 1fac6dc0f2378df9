name: Test

on:
  pull_request:
  # release.yml calls this for each push to main.
  workflow_call:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has the programs that the tests use as packages; Ubuntu's Chromium is a snap.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24, 26]
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # .ci/run takes rosbags from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The recordings that some tests read lie outside the repository. With CI=true, their absence
      # would fail those tests, where here they have to be skipped.
      - run: CI=false .ci/run
