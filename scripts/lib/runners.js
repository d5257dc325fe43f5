import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { root } from './project.js';

/** Runs a Node script under a heading, and tells whether it succeeded. @typedef {(name: string, args: string[]) => Promise<boolean>} Runner */

/** @param {string} name */
const heading = (name) => `\n▸ ${name}\n`;

/** @param {import('node:child_process').ChildProcess} child */
async function succeeds(child) {
  const [status] = await once(child, 'close');
  return status === 0;
}

/** @type {Runner} */
export function inForeground(name, args) {
  process.stdout.write(heading(name));
  return succeeds(spawn(process.execPath, args, { cwd: root, stdio: 'inherit' }));
}

/** A runner that takes only the processor time that others leave, and holds its output until `print`. */
export function createBackground() {
  /** @type {Buffer[]} */
  const output = [];
  return {
    /** @type {Runner} */
    run(name, args) {
      output.push(Buffer.from(heading(name)));
      const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
      if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
      return succeeds(child);
    },
    print: () => process.stdout.write(Buffer.concat(output)),
  };
}
