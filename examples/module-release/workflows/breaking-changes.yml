name: Breaking changes

on:
  pull_request:
    # Adding or removing the label runs the check again.
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read

jobs:
  diff-module:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Check out the last release
        run: git worktree add --detach "$RUNNER_TEMP/released" "$(git describe --tags --abbrev=0)"
      - name: Compare with it
        env:
          MAJOR: ${{ contains(github.event.pull_request.labels.*.name, 'major') }}
        run: |
          status=0
          npx --yes github:OWNER/plangate#v1 diff-module "$RUNNER_TEMP/released" . --format markdown >> "$GITHUB_STEP_SUMMARY" || status=$?
          # 2 is a breaking change, which a major release may have. 1 is a check that could not run.
          if [ "$status" = 2 ] && [ "$MAJOR" = true ]; then exit 0; fi
          exit "$status"
