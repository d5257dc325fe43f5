import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @param {string} folder */
function isInstalled(folder) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (installed[path]?.version === version && existsSync(join(folder, path))),
  );
}

/** Brings node_modules in line with the lockfile. It runs before any install, so it imports only Node. */
export function ensureDependencies(folder = root) {
  if (isInstalled(folder)) return;
  console.log('Installing dependencies.');
  // Without --ignore-scripts, npm would also build the package, which neither command needs.
  const command = 'npm install --include=dev --no-save --ignore-scripts --no-audit --no-fund';
  if (spawnSync(command, { cwd: folder, stdio: 'inherit', shell: true }).status !== 0) {
    throw new Error('Installing the dependencies failed; npm gives the cause above.');
  }
}
