import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { COMPARES_PIXELS, SCHEMES } from './baselines.js';
import { root } from './project.js';
import { runTool } from './run-tool.js';
import { sum, tallyCheck, tallyRun } from './tally.js';

/** @typedef {import('./tally.js').Tally} Tally */

export const VISUAL_PROJECTS = SCHEMES.map((scheme) => `visual-${scheme}`);

/** @param {string} name @param {Parameters<typeof runTool>} tool @returns {Tally} */
function check(name, ...tool) {
  console.log(`\n▸ ${name}`);
  return tallyCheck(name, runTool(...tool));
}

/** @returns {Tally} */
export function lint() {
  return sum([
    check('ESLint', 'eslint', ['.', '--max-warnings=0']),
    check('Formatting', 'oxfmt', ['--check']),
    check('Stylelint', 'stylelint', ['src/**/*.css']),
    check('TypeScript', '@typescript/native', ['--project', 'tsconfig.json'], 'tsc'),
  ]);
}

/** @param {string[]} projects @param {string[]} args @returns {Tally} */
export function vitest(projects, args = []) {
  const name = `Vitest (${projects.join(', ')})`;
  const report = join(root, 'reports', `vitest-${process.pid}.json`);
  console.log(`\n▸ ${name}`);
  const succeeded = runTool('vitest', [
    'run',
    ...args,
    ...projects.map((project) => `--project=${project}`),
    '--reporter=default',
    '--reporter=json',
    `--outputFile.json=${report}`,
  ]);
  const files = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).testResults : [];
  rmSync(report, { force: true });
  return tallyRun(name, files, succeeded);
}

/** Finds or installs Chromium. That needs Playwright, so it is loaded once the dependencies are there. */
export async function prepareBrowser() {
  const { ensureChromium } = await import('./chromium.js');
  process.env.CHROMIUM_PATH = ensureChromium();
}

/** @returns {string[]} what a reader of the totals must know about this system */
export function visualCaveats() {
  return COMPARES_PIXELS
    ? []
    : ['Screenshots were not compared: the baselines hold on Linux only. Every story still ran, with axe.'];
}

/**
 * Runs `steps`, then prints the totals as the last line and sets the exit code.
 * @param {() => Promise<Tally>} steps @param {string[]} notes
 */
export async function report(steps, notes = []) {
  const { passed, failed, skipped, report } = await steps().catch((error) =>
    tallyCheck(error.message, false),
  );
  console.log();
  for (const name of failed) console.log(`FAILED ${name.replace(root, '')}`);
  if (report) console.log(`Report: ${report}`);
  for (const note of notes) console.log(note);
  if (skipped > 0) console.log(`${skipped} skipped`);
  console.log(`${passed} passed, ${failed.length} failed`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}
