import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';
import { root } from '../../../scripts/lib/project.js';

const FOLDER = join(root, 'storybook-static');

export type Entry = { id: string; type: 'docs' | 'story'; importPath: string; tags: string[] };

async function build() {
  // With Vitest's variables, the build would be one for tests.
  const env = { ...process.env, VITEST: undefined, NODE_ENV: undefined };
  await promisify(execFile)('npm run build:storybook', { cwd: root, env, shell: true }).catch((cause) => {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  });
}

/** Builds the Storybook that gets published, and serves it. `REUSE_STORYBOOK=1` serves the last build. */
export async function serveStorybook() {
  if (!process.env.REUSE_STORYBOOK) await build();
  const entries: Record<string, Entry> = JSON.parse(
    await readFile(join(FOLDER, 'index.json'), 'utf8'),
  ).entries;
  const server = createServer(sirv(FOLDER)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { entries, server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
