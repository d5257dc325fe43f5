import { ensureDependencies } from './lib/dependencies.js';
import { runTool } from './lib/run-tool.js';

ensureDependencies();
const served = runTool('storybook', ['dev', '--port=6006', '--no-version-updates', ...process.argv.slice(2)]);
process.exitCode = served ? 0 : 1;
