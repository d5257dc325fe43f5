import { lint, prepareBrowser, report, VISUAL_PROJECTS, visualCaveats, vitest } from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';
import { withFailureReport } from './lib/failure-report.js';

await report(async () => {
  if (process.argv.length > 2)
    throw new Error('npm test runs everything. For one file: npx vitest run <file>');
  ensureDependencies();
  await prepareBrowser();
  // One group after another: a browser that competes with a compiler for the processor misses its timeouts.
  return withFailureReport(() => [
    lint(),
    vitest(['unit', 'types', 'story-index', 'package'], ['--maxWorkers=100%']),
    vitest(['manual']),
    vitest(['browser']),
    vitest(VISUAL_PROJECTS),
  ]);
}, visualCaveats());
