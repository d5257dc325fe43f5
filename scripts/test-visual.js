import { rmSync } from 'node:fs';
import { relative } from 'node:path';
import { auditBaselines, COMPARES_PIXELS } from './lib/baselines.js';
import { prepareBrowser, report, stories, visualCaveats, vitest } from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';
import { withFailureReport } from './lib/failure-report.js';
import { root } from './lib/project.js';

const updating = process.argv.includes('--update');
const filters = process.argv.slice(2).filter((argument) => argument !== '--update');

async function removeOrphans() {
  const { listStories } = await import('./lib/story-index.js');
  for (const file of auditBaselines(await listStories()).orphaned) {
    rmSync(file);
    console.log(`Removed ${relative(root, file)}, which has no story.`);
  }
}

await report(async () => {
  if (updating && !COMPARES_PIXELS) {
    throw new Error(
      'Baselines are drawn on Linux. Run this command there, in a container or in WSL, or start the "Update baselines" workflow on your branch.',
    );
  }
  ensureDependencies();
  await prepareBrowser();
  const whole = filters.length === 0;
  if (updating && whole) await removeOrphans();
  return withFailureReport(async () => [
    await stories(updating ? [...filters, '--update=all'] : filters),
    ...(whole ? [await vitest('Story index', ['tests/visual', '--project=tooling'])] : []),
  ]);
}, visualCaveats());
