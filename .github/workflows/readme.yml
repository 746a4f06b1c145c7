name: README commands

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  start-and-test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      DISPLAY_WRAPPER: ${{ matrix.os == 'ubuntu-latest' && 'xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24"' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '20.19' # The oldest that the README allows.

      - name: Allow Chromium's sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: npm start
        run: ${{ env.DISPLAY_WRAPPER }} node scripts/try-start.js

      - name: npm test
        if: ${{ !cancelled() }}
        run: ${{ env.DISPLAY_WRAPPER }} npm test
        env:
          # With CI set, a skipped test fails, and a few tests need Linux.
          CI: ${{ runner.os == 'Linux' && 'true' || '' }}
