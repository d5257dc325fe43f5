import { ensureDependencies } from '../../scripts/lib/dependencies.js';
import { HELP, readOptions } from './lib/options.js';
import { benchFolder, PEERS } from './lib/plan.js';

try {
  const options = readOptions();
  if (options.help) {
    console.log(HELP);
  } else {
    ensureDependencies();
    if (options.contenders.some((name) => PEERS.includes(name))) ensureDependencies(benchFolder);
    // Loaded late, since it imports what was just installed.
    const { main } = await import('./lib/main.js');
    await main(options);
  }
} catch (error) {
  console.error(error.message, error.cause?.message ?? '');
  process.exitCode = 1;
}
