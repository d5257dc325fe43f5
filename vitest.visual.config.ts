import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { defineConfig } from 'vitest/config';
import { COMPARES_PIXELS, FAILURE_FOLDER, shotPath } from './scripts/lib/baselines.js';
import { DELIBERATE_ERROR } from './scripts/lib/deliberate-error.js';
import { chromium, fixedDependencies } from './tests/support/browser-config.ts';

/** The harness names a screenshot `<scheme>/<shot>`. */
function pathOf(name: string, folder?: string): string {
  const [scheme = '', ...shot] = name.split('/');
  return shotPath(shot.join('/'), scheme, folder);
}

// The visual tests have their own config, so that other test runs need not wait for Storybook to load.
export default defineConfig({
  plugins: [storybookTest(), fixedDependencies('visual')],
  test: {
    name: 'visual',
    // A missing baseline fails on every machine; only --update writes one.
    update: 'none',
    onConsoleLog: (log) => !log.includes(DELIBERATE_ERROR),
    testTimeout: 120_000,
    hookTimeout: 60_000,
    setupFiles: ['tests/support/release-files.ts', 'tests/visual/harness/each-scheme.ts'],
    provide: { comparesPixels: COMPARES_PIXELS },
    browser: {
      ...chromium(),
      // Storybook's plugin otherwise keeps Vitest from saving screenshots.
      api: { allowWrite: true },
      expect: {
        toMatchScreenshot: {
          comparatorName: 'pixelmatch',
          comparatorOptions: { threshold: 0, includeAA: true },
          resolveScreenshotPath: ({ arg }) => pathOf(arg),
          resolveDiffPath: ({ arg }) => pathOf(arg, FAILURE_FOLDER),
        },
      },
    },
  },
});
