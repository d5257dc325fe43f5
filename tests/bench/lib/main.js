import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { root } from '../../../scripts/lib/project.js';
import { launch, serve } from './browser.js';
import { buildPage, buildToolcards } from './build.js';
import { measureTimings } from './timings.js';

/** @param {ReturnType<typeof import('./options.js').readOptions>} options */
export async function main(options) {
  const out = resolve(options.out);
  await mkdir(dirname(out), { recursive: true });
  await mkdir(join(root, '.cache'), { recursive: true });
  const folder = await mkdtemp(join(root, '.cache/bench-'));
  const browser = await launch();
  const server = await serve(join(folder, 'site'));
  try {
    await buildToolcards(folder);
    for (const name of options.contenders) await buildPage(folder, name, !options.profile);
    const profileFolder = options.profile ? dirname(out) : undefined;
    const timings = await measureTimings(browser, server.origin, { ...options, profileFolder });
    await writeFile(out, JSON.stringify({ timings }, null, 2));
    console.table(
      Object.entries(timings).flatMap(([id, { by }]) =>
        Object.entries(by).map(([name, { ms, ...rest }]) => ({ id, name, ...ms, ...rest })),
      ),
    );
  } finally {
    server.close();
    await browser.close();
    await rm(folder, { recursive: true });
  }
}
