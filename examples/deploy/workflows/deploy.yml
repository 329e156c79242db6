name: Deploy

on:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  statuses: write

# One deploy at a time. If GitHub drops a waiting run, the next one applies its changes too.
concurrency: plangate-deploy

jobs:
  apply:
    runs-on: ubuntu-latest
    # Limit this environment to the main branch, and keep the credentials that can write in it.
    environment: production
    steps:
      - uses: actions/checkout@v5
      # Sign in to your cloud here.
      - id: apply
        uses: OWNER/plangate@v1
        with:
          command: apply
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
          name: state-backups-${{ github.run_attempt }}
          path: ${{ runner.temp }}/states.tgz.gpg
