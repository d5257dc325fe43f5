import { ensureDependencies } from './lib/dependencies.js';
import { runTool } from './lib/run-tool.js';

const HOW_TO_GET_A_TOKEN = `CHROMATIC_PROJECT_TOKEN is not set, so nothing was uploaded. To get a token:
  1. Sign in at https://www.chromatic.com/start and add this repository as a project.
  2. Copy the project token from the project's Manage page, under Configure.
  3. Run: CHROMATIC_PROJECT_TOKEN=<token> npm run chromatic
For CI, save it as a repository secret of the same name.
npm run test:visual compares screenshots with no account.`;

if (process.env.CHROMATIC_PROJECT_TOKEN) {
  ensureDependencies();
  process.env.DISABLE_ERROR_MONITORING = 'true';
  process.exitCode = runTool('chromatic', process.argv.slice(2)) ? 0 : 1;
} else {
  console.error(HOW_TO_GET_A_TOKEN);
  process.exitCode = 1;
}
