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
      - uses: OWNER/plangate@v1
        with:
          command: apply
