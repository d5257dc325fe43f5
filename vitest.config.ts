import { join } from 'node:path';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import type { Plugin } from 'vite';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { COMPARES_PIXELS, FAILURE_FOLDER, SCHEMES, shotPath } from './scripts/lib/baselines.js';
import { claimCacheSlot } from './scripts/lib/cache-slot.js';
import { launchOptions } from './scripts/lib/chromium.js';
import { DELIBERATE_ERROR } from './scripts/lib/deliberate-error.js';
import { aliases, manifest } from './scripts/lib/project.js';
import { tablerImports } from './scripts/lib/tabler-imports.js';
import { emulateMedia, parkPointer } from './tests/visual/harness/commands.ts';

const cacheSlot = claimCacheSlot();
const launch = launchOptions();
const resolve = { alias: aliases };

/** Bundled before a browser test starts. A package that is CommonJS, or has many files, belongs here. */
const PREBUNDLED = [
  ...Object.keys(manifest.dependencies),
  '@ai-sdk/react',
  '@heroicons/react/24/outline',
  'ai',
  'ai/test',
  'diff',
  'fast-check',
  'lucide-react',
  'react',
  'react/jsx-runtime',
  'react/jsx-dev-runtime',
  'react-dom',
  'react-dom/client',
  'react-dom/server',
  'vitest-browser-react',
  'zod',
  'zod/mini',
  'zod/v4/core',
  'zod3',
];

/** With discovery off, Vite never finds a dependency late and reloads the page under a running test. */
function fixedDependencies(project: string): Plugin {
  return {
    name: 'toolcards:fixed-dependencies',
    config: {
      order: 'post',
      handler: () => ({
        cacheDir: join(cacheSlot, project),
        optimizeDeps: { noDiscovery: true, include: PREBUNDLED },
      }),
    },
  };
}

function chromium(): BrowserConfigOptions {
  return {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: { width: 1200, height: 900 },
    instances: [{ browser: 'chromium' }],
    commands: { emulateMedia, parkPointer },
    provider: playwright({
      launchOptions: launch,
      // Vitest scales down a test frame that is larger than the window around it.
      contextOptions: {
        viewport: { width: 1280, height: 2400 },
        deviceScaleFactor: 1,
        locale: 'en-US',
        timezoneId: 'UTC',
      },
    }),
  };
}

function visualProject(scheme: string): TestProjectInlineConfiguration {
  const name = `visual-${scheme}`;
  return {
    plugins: [storybookTest({ initialGlobals: { scheme } }), fixedDependencies(name)],
    test: {
      name,
      // One page for all story files: loading Storybook again for each would take longer than its stories.
      isolate: false,
      testTimeout: 60_000,
      hookTimeout: 60_000,
      setupFiles: ['tests/visual/harness/screenshot.ts'],
      provide: { comparesPixels: COMPARES_PIXELS },
      browser: {
        ...chromium(),
        expect: {
          toMatchScreenshot: {
            comparatorName: 'pixelmatch',
            comparatorOptions: { threshold: 0, includeAA: true },
            resolveScreenshotPath: ({ arg }) => shotPath(arg, scheme),
            resolveDiffPath: ({ arg }) => shotPath(arg, scheme, FAILURE_FOLDER),
          },
        },
      },
    },
  };
}

export default defineConfig({
  test: {
    // A missing baseline or snapshot fails on every machine; only --update writes one.
    update: 'none',
    onConsoleLog: (log) => !log.includes(DELIBERATE_ERROR),
    projects: [
      {
        resolve,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['**/node_modules/**', '**/*.browser.test.*', 'tests/{package,bench,visual,manual}/**'],
          testTimeout: 30_000,
        },
      },
      {
        resolve,
        plugins: [tablerImports(), fixedDependencies('browser')],
        test: {
          name: 'browser',
          include: ['tests/**/*.browser.test.{ts,tsx}'],
          exclude: ['**/node_modules/**', 'tests/{package,bench}/**'],
          testTimeout: 30_000,
          setupFiles: ['tests/support/park-pointer.ts'],
          browser: chromium(),
        },
      },
      {
        test: {
          name: 'types',
          typecheck: {
            enabled: true,
            only: true,
            include: ['tests/**/*.test-d.{ts,tsx}'],
            exclude: ['**/node_modules/**', 'tests/{package,bench}/**'],
            tsconfig: 'tests/tsconfig.json',
          },
        },
      },
      {
        test: {
          name: 'package',
          include: ['tests/package/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 1_200_000,
        },
      },
      {
        test: {
          name: 'manual',
          include: ['tests/manual/*.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 400_000,
        },
      },
      { test: { name: 'story-index', include: ['tests/visual/*.test.ts'] } },
      ...SCHEMES.map(visualProject),
    ],
  },
});
