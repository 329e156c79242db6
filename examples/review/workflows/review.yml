name: Review

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write
  statuses: write

# Plans of one pull request take turns. A cancelled plan would leave no status.
concurrency: plangate-review-${{ github.event.pull_request.number || github.sha }}

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Sign in to your cloud here, with credentials that can only read.
      - uses: OWNER/plangate@v1
        with:
          # The required status "plangate" holds the merge. A job that failed would stay red after an approval.
          fail-on: error
          labels: true
