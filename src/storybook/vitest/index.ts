import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { ViteUserConfig } from 'vitest/config';
import { requirePackages } from './require-packages';

export interface VisualTestsOptions {
  /** Storybook's folder. Defaults to `.storybook`. */
  configDir?: string;
  /** The folder of the baselines, from the one that holds `configDir`. Defaults to `__screenshots__`. */
  baselines?: string;
  /** Whether each story is also checked in the dark scheme. Defaults to `true`. */
  dark?: boolean;
}

/** The apps whose Vite config is being read. That file may itself call `visualTests`. */
const reading = new Set<string>();

/**
 * A Vitest config, or one project of it, that checks each story of `toolcards/storybook` with axe and compares
 * its screenshots with the baselines. It runs no other story or test.
 */
export async function visualTests({
  configDir = '.storybook',
  baselines = '__screenshots__',
  dark = true,
}: VisualTestsOptions = {}): Promise<ViteUserConfig> {
  const root = dirname(resolve(configDir));
  // Vite and Storybook also load a vite.config.ts, and need none of this.
  if (!process.env.VITEST || reading.has(root)) return {};
  requirePackages();
  const [{ storybookTest }, { mergeConfig }, { steadyChromium }, { screenshotConfig }] = await Promise.all([
    import('@storybook/addon-vitest/vitest-plugin'),
    import('vite'),
    import('./chromium'),
    import('./screenshot-config'),
  ]);
  const configs: ViteUserConfig[] = [
    await appConfig(root),
    screenshotConfig({
      // Each system draws text in its own way.
      baselines: resolve(root, baselines, process.platform),
      failures: join(root, 'reports/visual'),
      report: join(root, 'reports/visual-report.html'),
      updateCommand: 'npx vitest run --update',
    }),
    {
      root,
      // With a warm cache Vite finds a new import only in the middle of a test, which then fails.
      optimizeDeps: { force: true },
      plugins: [await storybookTest({ configDir }), onlySamples(basename(configDir))],
      test: {
        setupFiles: [fileURLToPath(new URL('page/setup.js', import.meta.url))],
        provide: { toolcardsDark: dark },
        browser: steadyChromium(root),
      },
    },
  ];
  return configs.reduce((merged, next) => mergeConfig(merged, next));
}

/** Storybook uses the aliases and plugins of the app's own Vite config, so the tests of its stories must too. */
async function appConfig(root: string): Promise<ViteUserConfig> {
  reading.add(root);
  try {
    const { loadConfigFromFile } = await import('vite');
    const loaded = await loadConfigFromFile({ command: 'serve', mode: 'test' }, undefined, root);
    const {
      test: _test,
      base: _base,
      server: _server,
      build: _build,
      ...config
    }: ViteUserConfig = loaded?.config ?? {};
    return config;
  } finally {
    reading.delete(root);
  }
}

/** Storybook's plugin makes a test of every stories file. */
function onlySamples(configDir: string): Plugin {
  function handler({ test = {} }: ViteUserConfig): void {
    test.include = test.include?.filter((glob) => glob.includes('.samples.'));
    if (!test.include?.length) {
      throw new Error(
        `visualTests() found no glob of *.samples.* files. Add 'toolcards/storybook' to \`addons\` in ${configDir}/main.`,
      );
    }
  }
  return { name: 'toolcards:only-samples', config: { order: 'post', handler } };
}
