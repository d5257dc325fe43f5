import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @param {string} command @returns {string | undefined} */
export function onPath(command) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((file) => existsSync(file));
}

/** Ubuntu's package is a stub that only points to a snap, so a file on PATH may not start. @param {string | undefined} file */
export function starts(file) {
  return file !== undefined && spawnSync(file, ['--version']).status === 0;
}

/** @returns {boolean} */
export function canUseApt() {
  return process.getuid?.() === 0 && onPath('apt-get') !== undefined;
}

/** @param {string[]} packages */
export function aptInstall(packages) {
  console.log(`Installing ${packages.join(' and ')} with apt.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...packages]]) {
    spawnSync('apt-get', args, { stdio: 'inherit', env });
  }
}
