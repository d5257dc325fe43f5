import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** @param {string} lock */
function releaseIfAbandoned(lock) {
  try {
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH') rmSync(lock, { force: true });
  }
}

/**
 * A cache folder that no other running process uses, and that stays warm for the next one.
 * Vite replaces its dependency cache in place, which would break a test run going on beside this one.
 * @returns {string}
 */
export function claimCacheSlot() {
  for (let slot = 0; ; slot++) {
    const folder = join(root, 'node_modules/.cache/toolcards', `slot-${slot}`);
    const lock = join(folder, 'pid');
    mkdirSync(folder, { recursive: true });
    releaseIfAbandoned(lock);
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      return folder;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
  }
}
