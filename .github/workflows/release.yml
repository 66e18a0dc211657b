# Keeps a pull request that turns the changesets into versions and changelogs. Once that is merged, it publishes the
# packages, if the repository has an NPM_TOKEN secret.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      TURBO_TELEMETRY_DISABLED: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci && npm test
      # A published package names the repository that it was really built from, also in a fork.
      - run: npm pkg set --workspaces --include-workspace-root "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - uses: changesets/action@v1
        with:
          version: npm run version-packages
          publish: ${{ secrets.NPM_TOKEN && 'npx changeset publish' || '' }}
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
