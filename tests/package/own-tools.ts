import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { launchOptions } from '../../scripts/lib/chromium.js';
import { root } from '../../scripts/lib/project.js';
import { codeBlocks } from '../stories/docs/code-blocks';
import { installedVersion, run } from './install';

const PAGE = 'stories/testing/own-tools.mdx';
const text = await readFile(join(root, PAGE), 'utf8');

/** The page's files by their titles, word for word. */
const PAGE_FILES = Object.fromEntries(
  codeBlocks({ path: PAGE, text }).flatMap(({ title, fenceLine, code }) => {
    // `code` has its imports rewritten for the compiler's test.
    const lines = text.split('\n').slice(fenceLine, fenceLine + code.split('\n').length);
    return title ? [[title, lines.join('\n')]] : [];
  }),
);

/** What the page's command installs, in the versions of this checkout. */
export function ownToolsPackages() {
  const listed = /npm install --save-dev ([^`]+)/.exec(text)![1]!.match(/[^\s\\]+/g)!;
  const names = ['react', 'react-dom', 'zod', ...listed.map((name) => name.replace(/@\d+$/, ''))];
  return Promise.all(names.map(async (name) => `${name}@${await installedVersion(root, name)}`));
}

async function writeFiles(app: string, files: Record<string, string>) {
  for (const [file, code] of Object.entries(files)) {
    await mkdir(dirname(join(app, file)), { recursive: true });
    await writeFile(join(app, file), code);
  }
}

/** Runs the app's own Vitest, and gives the names of its tests by their outcome. */
async function runVitest(app: string, ...args: string[]) {
  const results = join(app, 'results.json');
  const reporter = ['--reporter=json', `--outputFile=${results}`];
  const env = ['STORYBOOK_DISABLE_TELEMETRY=1', `CHROMIUM_PATH=${launchOptions().executablePath}`];
  const exit = await run(app, 'env', ...env, 'npx', 'vitest', 'run', ...reporter, ...args).catch(
    (error: Error) => error,
  );
  const { testResults } = JSON.parse(await readFile(results, 'utf8').catch(() => Promise.reject(exit)));
  const tests: { title: string; status: string }[] = testResults.flatMap(
    (file: { assertionResults: unknown[] }) => file.assertionResults,
  );
  const named = (wanted: string) => tests.filter(({ status }) => status === wanted).map(({ title }) => title);
  return { succeeded: !(exit instanceof Error), passed: named('passed'), failed: named('failed') };
}

async function listBaselines(app: string) {
  const files = await readdir(join(app, '__screenshots__', process.platform), { recursive: true });
  return files.filter((file) => file.endsWith('.png'));
}

const TOOL = 'src/refund-order.tsx';
const MAIN = '.storybook/main.ts';
const readReport = (app: string) => readFile(join(app, 'reports/visual-report.html'), 'utf8');

/** Follows the page in a new app. Each test goes on from the one before. */
export function testOwnTools(installed: () => Promise<string>) {
  test('two short config files and one expression give a shot of each story in each scheme', async () => {
    const app = await installed();
    expect(Object.keys(PAGE_FILES).slice(0, 4)).toEqual([
      MAIN,
      'vitest.config.mts',
      TOOL,
      'src/tools.samples.tsx',
    ]);
    for (const file of [MAIN, 'vitest.config.mts'])
      expect(PAGE_FILES[file]!.split('\n').length).toBeLessThan(10);
    await writeFiles(app, PAGE_FILES);
    const { succeeded, passed } = await runVitest(app, '--update');
    expect(succeeded).toBe(true);
    expect(passed).toEqual(expect.arrayContaining(['Refund: Live', 'Refund: Denied', 'Refund: Narrow']));
    expect(await listBaselines(app)).toHaveLength(passed.length * 2);
  });

  test("a changed word fails only the shots that show it, and the app's other stories do not run", async () => {
    const app = await installed();
    await writeFiles(app, {
      [TOOL]: PAGE_FILES[TOOL]!.replace('Refunded', 'Paid back'),
      [MAIN]: PAGE_FILES[MAIN]!.replace('stories: []', "stories: ['../src/*.stories.js']"),
    });
    const { succeeded, failed } = await runVitest(app);
    const showing = [
      'Completed',
      'Long values',
      'Empty values',
      'Right to left',
      'Hidden characters',
      'Narrow',
    ];
    expect([succeeded, failed]).toEqual([false, showing.map((name) => `Refund: ${name}`)]);
    const report = await readReport(app);
    expect(report).toContain('12 changed, 0 new');
    expect(report).toContain('Failed tests (6)');
  });

  test('a fault that axe finds fails even an update', async () => {
    const app = await installed();
    await writeFiles(app, { [TOOL]: PAGE_FILES[TOOL]!.replace('`Refunded ${result.amount}`', '<input />') });
    expect((await runVitest(app, '--update', '-t', 'Completed')).failed).toEqual(['Refund: Completed']);
    expect(await readReport(app)).toContain('label: &lt;input&gt;');
  });
}
