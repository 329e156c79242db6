name: Review

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write
  statuses: write

concurrency: plangate-review-${{ github.event.pull_request.number || github.sha }}

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Sign in to your cloud here, with credentials that can only read.
      - id: plan
        uses: OWNER/plangate@v1
        with:
          fail-on: error
          # The plans hold every secret in clear. Keep them out of the checkout, and never upload them.
          plan-folder: ${{ runner.temp }}/plans
      - uses: mamba-org/setup-micromamba@v2
        if: steps.plan.outputs.changes == 'true'
        with:
          environment-name: policy
          create-args: --channel conda-forge conftest=0.68.0
      # A denial fails this job, so require it beside the status "plangate".
      - name: Check the plans
        if: steps.plan.outputs.changes == 'true'
        shell: bash -el {0}
        env:
          PLANS: ${{ runner.temp }}/plans
        run: conftest test --policy policy --output github "$PLANS"
