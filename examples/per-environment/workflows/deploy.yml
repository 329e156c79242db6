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
      - id: apply
        uses: OWNER/plangate@v1
        with:
          command: apply
          environment: staging
      # A state that the backend refused, or one from before an engine change, would die with the runner. It holds
      # secrets, and anyone who can read the repository can download an artifact, so it is encrypted first.
      - id: encrypt
        name: Encrypt the state backups
        if: always() && steps.apply.outputs.backup-path != ''
        shell: bash
        env:
          BACKUPS: ${{ steps.apply.outputs.backup-path }}
          PASSPHRASE: ${{ secrets.STATE_BACKUP_PASSPHRASE }}
        run: |
          : "${PASSPHRASE:?Set the secret STATE_BACKUP_PASSPHRASE to a long random text.}"
          tar -czC "$BACKUPS" . | gpg --batch --symmetric --passphrase-fd 3 --output "$RUNNER_TEMP/states.tgz.gpg" 3<<<"$PASSPHRASE"
      - uses: actions/upload-artifact@v4
        if: always() && steps.encrypt.outcome == 'success'
        with:
          name: state-backups-staging-${{ github.run_attempt }}
          path: ${{ runner.temp }}/states.tgz.gpg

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
      - id: apply
        uses: OWNER/plangate@v1
        with:
          command: apply
          environment: prod
      - id: encrypt
        name: Encrypt the state backups
        if: always() && steps.apply.outputs.backup-path != ''
        shell: bash
        env:
          BACKUPS: ${{ steps.apply.outputs.backup-path }}
          PASSPHRASE: ${{ secrets.STATE_BACKUP_PASSPHRASE }}
        run: |
          : "${PASSPHRASE:?Set the secret STATE_BACKUP_PASSPHRASE to a long random text.}"
          tar -czC "$BACKUPS" . | gpg --batch --symmetric --passphrase-fd 3 --output "$RUNNER_TEMP/states.tgz.gpg" 3<<<"$PASSPHRASE"
      - uses: actions/upload-artifact@v4
        if: always() && steps.encrypt.outcome == 'success'
        with:
          name: state-backups-prod-${{ github.run_attempt }}
          path: ${{ runner.temp }}/states.tgz.gpg
