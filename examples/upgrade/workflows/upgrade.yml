name: Upgrade

on:
  workflow_dispatch:
    inputs:
      upgrade-from:
        description: The engine that last wrote the state, such as terraform@1.5.7. Leave it empty if a deploy is waiting for this upgrade.

permissions:
  contents: read
  statuses: write

# The deploy's group, so that an upgrade and an apply never overlap.
concurrency: plangate-deploy

jobs:
  upgrade:
    runs-on: ubuntu-latest
    # Limit this environment to the main branch, and keep the credentials that can write state in it.
    environment: production
    steps:
      - uses: actions/checkout@v5
      # Sign in to your cloud here.
      - id: upgrade
        uses: OWNER/plangate@v1
        with:
          command: upgrade
          upgrade-from: ${{ inputs.upgrade-from }}
      # The backups hold every secret of the state, and die with the runner. Never upload them unencrypted:
      # anyone who can read the repository can download an artifact. Use a bucket as private as the state's own.
      - name: Keep the backups
        if: always() && steps.upgrade.outputs.backup-path != ''
        env:
          BACKUPS: ${{ steps.upgrade.outputs.backup-path }}
          BUCKET: ${{ vars.STATE_BACKUP_BUCKET }}
        run: aws s3 cp --recursive "$BACKUPS" "s3://$BUCKET/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT/"
