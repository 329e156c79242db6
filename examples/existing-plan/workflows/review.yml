name: Review

on: pull_request

permissions:
  contents: read
  pull-requests: write
  statuses: write

concurrency: plangate-review-${{ github.event.pull_request.number }}

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/plangate@v1
        with:
          command: install
          tofu-version: 1.11.5
      # Your own way to plan. A failed plan can still save a file, so the JSON is written only after a good one.
      - working-directory: infra
        run: |
          tofu init -input=false
          tofu plan -input=false -lock=false -out="$RUNNER_TEMP/tfplan" >/dev/null
          tofu show -json "$RUNNER_TEMP/tfplan" >"$RUNNER_TEMP/plan.json"
      # Without the file this is an error, and the status says so.
      - if: ${{ !cancelled() }}
        uses: OWNER/plangate@v1
        with:
          command: report
          plan-file: infra=${{ runner.temp }}/plan.json
          fail-on: error
