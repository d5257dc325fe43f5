import { lint, report } from './lib/checks.js';
import { ensureDependencies } from './lib/dependencies.js';

await report(async () => {
  ensureDependencies();
  return lint();
});
