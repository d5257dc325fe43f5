import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, machine, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/project.js';
import { benchFolder } from './plan.js';

const PACKAGES = {
  'assistant-ui': '@assistant-ui/react',
  copilotkit: '@copilotkit/react-core',
  'mui-x-chat': '@mui/x-chat',
};

/** @param {string[]} path @returns {string} */
const versionIn = (...path) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8')).version;

/** @param {import('playwright').Browser} browser @param {string[]} contenders */
export function describeEnvironment(browser, contenders) {
  const peers = Object.entries(PACKAGES).filter(([name]) => contenders.includes(name));
  return {
    date: new Date().toISOString().slice(0, 10),
    hardware: {
      processor: cpus()[0]?.model,
      cores: availableParallelism(),
      memoryGb: Math.round(totalmem() / 2 ** 30),
      system: `${type()} ${machine()}`,
      loadAtStart: Number(loadavg()[0].toFixed(1)),
    },
    versions: {
      toolcards: versionIn(root),
      ...Object.fromEntries(peers.map(([, name]) => [name, versionIn(benchFolder, 'node_modules', name)])),
      React: versionIn(root, 'node_modules/react'),
      Vite: versionIn(root, 'node_modules/vite'),
      Chromium: browser.version(),
      Node: process.versions.node,
    },
  };
}
