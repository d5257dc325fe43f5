import { existsSync, rmSync } from 'node:fs';
import { REPORT } from './baselines.js';
import { sum } from './tally.js';

/**
 * Runs `steps`, which may take screenshots. If those leave a report, its path is added to the notes.
 * @param {() => Promise<import('./tally.js').Tally[]>} steps @returns {Promise<import('./tally.js').Tally>}
 */
export async function withFailureReport(steps) {
  rmSync(REPORT, { force: true });
  const tally = sum(await steps());
  return existsSync(REPORT) ? { ...tally, report: REPORT } : tally;
}
