name: Approval

on:
  issue_comment:
    # An approval falls when its comment is edited or deleted.
    types: [created, edited, deleted]

permissions:
  pull-requests: write
  statuses: write

jobs:
  gate:
    if: >-
      github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/plangate') || contains(github.event.changes.body.from, '/plangate'))
    runs-on: ubuntu-latest
    # Each run counts all comments anew, so it does no harm when a newer run replaces one that waits.
    concurrency: plangate-approval-${{ github.event.issue.number }}
    steps:
      - uses: OWNER/plangate@v1
        with:
          command: gate
