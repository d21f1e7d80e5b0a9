name: Release

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20.19
      # The corpus cannot be redistributed, so its tests skip here and say so.
      - run: npm test
      - run: npm run check-release

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: publish
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: pnpm install --frozen-lockfile && pnpm run ws:build
      # Provenance requires each package to name the repository that built it.
      - name: Name the repository
        run: |
          for manifest in packages/*/package.json; do
            (cd "$(dirname "$manifest")" && npm pkg set repository.type=git \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" \
              repository.directory="$(dirname "$manifest")")
          done
      # Opens a pull request with versions and changelogs; once that is merged, publishes.
      - uses: changesets/action@v1
        with:
          publish: pnpm exec changeset publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          # pnpm does not read NPM_CONFIG_PROVENANCE.
          PNPM_CONFIG_PROVENANCE: true

  bench:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    environment: github-pages
    permissions:
      contents: read
      pages: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run build-storybook
      - uses: actions/upload-pages-artifact@v3
        with:
          path: packages/bench/storybook-static
      - uses: actions/deploy-pages@v4
