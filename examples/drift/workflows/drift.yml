name: Drift

on:
  schedule:
    - cron: '17 5 * * 1-5'
  workflow_dispatch:

permissions:
  contents: read
  issues: write

concurrency: plangate-drift

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Sign in to your cloud here, with credentials that can only read.
      - uses: OWNER/plangate@v1
        with:
          drift-issue: true
          fail-on: error
