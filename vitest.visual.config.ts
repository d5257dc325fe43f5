import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { defineConfig, mergeConfig } from 'vitest/config';
import { BASELINE_FOLDER, COMPARES_PIXELS, FAILURE_FOLDER, REPORT } from './scripts/lib/baselines.js';
import { DELIBERATE_ERROR } from './scripts/lib/deliberate-error.js';
import { screenshotConfig } from './src/storybook/vitest/screenshot-config.ts';
import { chromium, fixedDependencies } from './tests/support/browser-config.ts';

// The visual tests have their own config, so that other test runs need not wait for Storybook to load.
export default mergeConfig(
  screenshotConfig({
    baselines: BASELINE_FOLDER,
    failures: FAILURE_FOLDER,
    report: REPORT,
    updateCommand: 'npm run test:visual:update',
  }),
  defineConfig({
    plugins: [storybookTest(), fixedDependencies('visual')],
    test: {
      onConsoleLog: (log) => !log.includes(DELIBERATE_ERROR),
      setupFiles: ['tests/support/release-files.ts', 'tests/visual/harness/each-scheme.ts'],
      provide: { comparesPixels: COMPARES_PIXELS },
      browser: chromium(),
    },
  }),
);
