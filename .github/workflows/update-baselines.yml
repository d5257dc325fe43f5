name: Update baselines

# For contributors who are not on Linux. It gives a patch and pushes nothing, so no baseline lands unseen.
on: workflow_dispatch

permissions:
  contents: read

jobs:
  update:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Report what changed
        run: |
          mkdir "$RUNNER_TEMP/baselines"
          npm run test:visual || cp reports/visual-report.html "$RUNNER_TEMP/baselines"
      - run: npm run test:visual:update
      - name: Make the patch
        run: |
          git add --all tests/visual/baselines
          git diff --cached --binary > "$RUNNER_TEMP/baselines/baselines.patch"
      - uses: actions/upload-artifact@v4
        with:
          name: baselines
          path: ${{ runner.temp }}/baselines
