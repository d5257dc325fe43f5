import { lint, prepareBrowser, report, stories, visualCaveats, vitest } from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';
import { withFailureReport } from './lib/failure-report.js';
import { createBackground } from './lib/runners.js';

/** These tests have short timeouts, so they run at normal priority. */
async function runTests() {
  return [
    await vitest('Unit tests', ['--project=unit', '--maxWorkers=100%']),
    await vitest('Browser tests', ['--project=browser']),
    await stories(),
  ];
}

/** These checks mostly compile and install. They run at low priority, beside the tests. @param {import('./lib/runners.js').Runner} run */
async function runBuilds(run) {
  return [
    await lint(run),
    await vitest('The installed package', ['--project=package'], run),
    await vitest('Types and tooling', ['--project=types', '--project=tooling'], run),
    await vitest('The built manual', ['--project=manual'], run),
  ];
}

await report(async () => {
  if (process.argv.length > 2)
    throw new Error('npm test runs everything. For a file or a folder: npm run test:quick -- <path>');
  ensureDependencies();
  await prepareBrowser();
  return withFailureReport(async () => {
    const background = createBackground();
    const tallies = await Promise.all([runTests(), runBuilds(background.run)]);
    background.print();
    return tallies.flat();
  });
}, visualCaveats());
