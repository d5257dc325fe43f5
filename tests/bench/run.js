import { ensureDependencies } from '../../scripts/lib/dependencies.js';
import { HELP, readOptions } from './lib/options.js';

try {
  const options = readOptions();
  if (options.help) {
    console.log(HELP);
  } else {
    ensureDependencies();
    // Loaded late, since it imports what was just installed.
    const { main } = await import('./lib/main.js');
    await main(options);
  }
} catch (error) {
  console.error(error.message, error.cause?.message ?? '');
  process.exitCode = 1;
}
