name: Deploy

on:
  push:
    branches: [main]

permissions:
  contents: read
  id-token: write
  pull-requests: write
  statuses: write

concurrency: plangate-deploy

# Each job keeps a ledger of its own, and skips an environment that nothing has touched since its last apply.
jobs:
  staging:
    runs-on: ubuntu-latest
    environment: staging
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.STAGING_DEPLOY_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/plangate@v1
        with:
          command: apply
          environment: staging

  prod:
    needs: staging
    runs-on: ubuntu-latest
    environment: prod
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.PROD_DEPLOY_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/plangate@v1
        with:
          command: apply
          environment: prod
