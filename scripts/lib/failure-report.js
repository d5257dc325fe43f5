import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './project.js';
import { sum } from './tally.js';

const REPORT = join(root, 'reports/visual-report.html');

/**
 * Runs `steps`, which may take screenshots. If one fails, writes the report and adds its path to the notes.
 * @param {() => Promise<import('./tally.js').Tally[]>} steps @returns {Promise<import('./tally.js').Tally>}
 */
export async function withFailureReport(steps) {
  const started = Date.now();
  rmSync(REPORT, { force: true });
  const tally = sum(await steps());
  if (tally.failed.length === 0) return tally;

  // These need packages, which a fresh checkout lacks when this file is loaded.
  const { findChanges } = await import('./visual-changes.js');
  const { reportPage } = await import('./report-page.js');
  const failures = tally.failed.map((name) => name.replace(root, ''));
  mkdirSync(dirname(REPORT), { recursive: true });
  writeFileSync(REPORT, reportPage(findChanges(started), failures));
  return { ...tally, report: REPORT };
}
