import { fileURLToPath } from 'node:url';
import { report, vitest } from '../../scripts/lib/checks.js';
import { ensureDependencies } from '../../scripts/lib/dependencies.js';

await report(async () => {
  ensureDependencies();
  ensureDependencies(fileURLToPath(new URL('.', import.meta.url)));
  return vitest('Frameworks', [...process.argv.slice(2), '--config=tests/frameworks/vitest.config.ts']);
});
