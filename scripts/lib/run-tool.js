import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** The file behind an installed package's command. @param {string} packageName @returns {string} */
export function toolScript(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/**
 * Runs an installed package's command with no shell between, so that arguments arrive as given.
 * @param {string} packageName @param {string[]} args @returns {boolean} whether it succeeded
 */
export function runTool(packageName, args) {
  const script = toolScript(packageName);
  return spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: 'inherit' }).status === 0;
}
