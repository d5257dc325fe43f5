import { join } from 'node:path';
import type { ViteUserConfig } from 'vitest/config';
import { version } from 'vitest/node';
import { setColorScheme, setWindowHeight } from './commands';
import { EXACT } from './report/changes';
import { reportFailures, type ReportSettings } from './report/reporter';
import { shotFile } from './shot-name';

/** `shootEachScheme` names a screenshot `<scheme>/<shot>`. */
function pathOf(name: string, folder: string): string {
  const [scheme = '', ...shot] = name.split('/');
  return join(folder, shotFile(shot.join('/'), scheme));
}

/** What Vitest needs to run `shootEachScheme`, and to report on it. */
export function screenshotConfig(settings: ReportSettings): ViteUserConfig {
  // Storybook's plugin otherwise keeps Vitest from saving screenshots. Vitest 5 moved the option out of `browser`.
  const writes = { api: { allowWrite: true } };
  const isVitest4 = version.startsWith('4.');
  return {
    plugins: [
      {
        name: 'toolcards:report',
        // A project cannot list a reporter in its config.
        configureVitest: ({ vitest, project }) =>
          void vitest.config.reporters.push(reportFailures(project, settings)),
      },
    ],
    optimizeDeps: { include: ['axe-core'] },
    test: {
      name: 'visual',
      // A missing baseline fails on every machine; only --update writes one.
      update: 'none',
      testTimeout: 120_000,
      hookTimeout: 120_000,
      ...(!isVitest4 && writes),
      browser: {
        ...(isVitest4 && writes),
        commands: { setColorScheme, setWindowHeight },
        expect: {
          toMatchScreenshot: {
            comparatorName: 'pixelmatch',
            comparatorOptions: EXACT,
            resolveScreenshotPath: ({ arg }) => pathOf(arg, settings.baselines),
            resolveDiffPath: ({ arg }) => pathOf(arg, settings.failures),
          },
        },
      },
    },
  };
}
