name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: write

concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Check that the tag is the package's version
        run: test "v$(node -p 'require("./package.json").version')" = "$GITHUB_REF_NAME"
      - run: bash .ci/run
      - name: Publish the release with the packed CLI
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" "$(npm pack --silent)" --generate-notes --verify-tag
      - name: Move the major tag to the highest release
        run: |
          major=${GITHUB_REF_NAME%%.*}
          highest=$(git tag --list "$major.*.*" --sort=-version:refname | grep -v -- - | head -n 1)
          git tag --force "$major" "$highest^{commit}"
          git push --force origin "refs/tags/$major"
