import { lint, prepareBrowser, QUICK_LINTERS, report, vitest } from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';
import { inForeground } from './lib/runners.js';
import { sum } from './lib/tally.js';

const filters = process.argv.slice(2);

/** All the browser tests together take too long for a quick run, so they run only for a given path. */
async function runTests() {
  if (filters.length === 0) return vitest('Unit tests', ['--project=unit', '--maxWorkers=100%']);
  await prepareBrowser();
  return vitest('Unit and browser tests', [...filters, '--project=unit', '--project=browser']);
}

await report(async () => {
  ensureDependencies();
  return sum([await lint(inForeground, QUICK_LINTERS), await runTests()]);
}, ['This was the quick run. `npm test` runs everything.']);
