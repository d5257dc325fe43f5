import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { COMPARES_PIXELS } from './baselines.js';
import { root } from './project.js';
import { toolScript } from './run-tool.js';
import { inForeground } from './runners.js';
import { sum, tallyCheck, tallyRun } from './tally.js';

/** @typedef {import('./tally.js').Tally} Tally */
/** @typedef {import('./runners.js').Runner} Runner */

/** @typedef {[name: string, packageName: string, args: string[], command?: string]} Linter */

/** Each of these takes a few seconds. @type {Linter[]} */
export const QUICK_LINTERS = [
  ['Formatting', 'oxfmt', ['--check']],
  ['Stylelint', 'stylelint', ['src/**/*.css']],
  ['TypeScript', '@typescript/native', ['--project', 'tsconfig.json'], 'tsc'],
];

/** @type {Linter[]} */
const LINTERS = [['ESLint', 'eslint', ['.', '--max-warnings=0']], ...QUICK_LINTERS];

/** @param {Runner} run @param {Linter[]} linters @returns {Promise<Tally>} */
export async function lint(run = inForeground, linters = LINTERS) {
  const tallies = [];
  for (const [name, packageName, args, command] of linters) {
    tallies.push(tallyCheck(name, await run(name, [toolScript(packageName, command), ...args])));
  }
  return sum(tallies);
}

/** @param {string} name @param {string[]} args @param {Runner} run @returns {Promise<Tally>} */
export async function vitest(name, args, run = inForeground) {
  const report = join(root, 'reports', `vitest-${randomUUID()}.json`);
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const succeeded = await run(name, [toolScript('vitest'), 'run', ...args, ...reporters]);
  const files = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).testResults : [];
  rmSync(report, { force: true });
  return tallyRun(name, files, succeeded);
}

/** @param {string[]} args @returns {Promise<Tally>} */
export function stories(args = []) {
  return vitest('Stories', [...args, '--config=vitest.visual.config.ts']);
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
