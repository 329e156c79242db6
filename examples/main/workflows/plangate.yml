name: plangate

on:
  pull_request:
  merge_group:
  issue_comment:
    types: [created, edited, deleted]
  pull_request_review:
    types: [submitted, dismissed]
  push:
    branches: [main]
  schedule:
    - cron: '17 5 * * 1-5'
  workflow_dispatch:

permissions: {}

jobs:
  # Plans a pull request, comments, and sets the status "plangate".
  review:
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write, statuses: write, id-token: write }
    concurrency: plangate-review-${{ github.event.pull_request.number || github.sha }}
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_PLAN_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/plangate@v1
        with:
          # The status holds the merge. A job that failed would stay red after an approval.
          fail-on: error

  # Turns the status green when someone approves. It checks nothing out.
  approval:
    if: >-
      github.event_name == 'pull_request_review' || (github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/plangate') || contains(github.event.changes.body.from, '/plangate')))
    runs-on: ubuntu-latest
    permissions: { pull-requests: write, statuses: write }
    concurrency: plangate-approval-${{ github.event.issue.number || github.event.pull_request.number }}
    steps:
      - uses: OWNER/plangate@v1
        with:
          command: gate

  # Applies what was reviewed, one run at a time. If GitHub drops a waiting run, the next one takes over its changes.
  deploy:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write, statuses: write, id-token: write }
    concurrency: plangate-deploy
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_APPLY_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/plangate@v1
        with:
          command: apply
        id: apply
      # State backups would die with the runner. They hold secrets, so they are encrypted before they are kept.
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

  # Keeps an issue open while the infrastructure differs from the code.
  drift:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: write, id-token: write }
    concurrency: plangate-drift
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_PLAN_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/plangate@v1
        with:
          drift-issue: true
          fail-on: error
