name: Review

on:
  pull_request:
  merge_group:

permissions:
  contents: read

concurrency: plangate-review-${{ github.event.pull_request.number || github.sha }}

# A job per set of credentials. Every environment of plangate.yml needs one, or the report is an error.
jobs:
  staging:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pull-requests: read
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.STAGING_PLAN_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - id: plan
        uses: OWNER/plangate@v1
        with:
          environment: staging
          comment: never
          fail-on: error
      - if: ${{ !cancelled() && steps.plan.outputs.report }}
        uses: actions/upload-artifact@v4
        with:
          name: plangate-staging
          path: ${{ steps.plan.outputs.report }}
          overwrite: true

  prod:
    needs: staging
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pull-requests: read
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.PROD_PLAN_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - id: plan
        uses: OWNER/plangate@v1
        with:
          environment: prod
          comment: never
          fail-on: error
      - if: ${{ !cancelled() && steps.plan.outputs.report }}
        uses: actions/upload-artifact@v4
        with:
          name: plangate-prod
          path: ${{ steps.plan.outputs.report }}
          overwrite: true

  # It runs whatever became of the others, so the status always arrives.
  report:
    needs: [staging, prod]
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
