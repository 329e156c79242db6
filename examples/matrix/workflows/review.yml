name: Review

on:
  pull_request:
  merge_group:

permissions:
  contents: read

concurrency: plangate-review-${{ github.event.pull_request.number || github.sha }}

jobs:
  list:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      environments: ${{ steps.list.outputs.environments }}
    steps:
      - uses: actions/checkout@v5
      - id: list
        uses: OWNER/plangate@v1
        with:
          command: list

  plan:
    needs: list
    # An empty matrix is an error in GitHub.
    if: needs.list.outputs.environments != '[]'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix:
        environment: ${{ fromJSON(needs.list.outputs.environments) }}
    steps:
      - uses: actions/checkout@v5
      # Sign in to your cloud here, with credentials that can only read.
      - id: plan
        uses: OWNER/plangate@v1
        with:
          environment: ${{ matrix.environment }}
          comment: never
          fail-on: error
      # A Report holds no secret. An environment's name may hold a slash, which an artifact's may not.
      - if: ${{ !cancelled() && steps.plan.outputs.report }}
        uses: actions/upload-artifact@v4
        with:
          name: plangate-${{ strategy.job-index }}
          path: ${{ steps.plan.outputs.report }}
          overwrite: true

  # It runs whatever became of the others, so the status always arrives.
  report:
    needs: [list, plan]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        continue-on-error: true
        with:
          pattern: plangate-*
          path: ${{ runner.temp }}/reports
      - uses: OWNER/plangate@v1
        with:
          command: report
          reports: ${{ runner.temp }}/reports/**/report.json
          fail-on: error
