# npm trusts this workflow by its file name. See tools/packaging/README.md.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  # In the same run as the tests, so the commit that provenance names is the one that was tested.
  release:
    needs: test
    if: vars.RELEASE == 'true'
    runs-on: ubuntu-latest
    concurrency: release
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      # pnpm hands each tarball to npm, which needs 11.5.1 for trusted publishing. Node 24 has it.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run setup
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
