import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { shotFile } from '../shot-name';

/** A story that no longer matches its baseline. A new story has only `after`. */
export interface Change {
  shot: string;
  scheme: string;
  after: Buffer;
  before?: Buffer;
  difference?: Buffer;
  pixels?: number;
}

/** Any tolerance would let a small change of colour through. */
export const EXACT = { threshold: 0, includeAA: true };

/** Vitest names a changed story's image `-actual`, and a new story's `-reference`. */
const FAILED_SHOT = /^(.+)-(?:actual|reference)\.(\w+)\.png$/;

function padded(image: PNG, width: number, height: number): Buffer {
  const canvas = new PNG({ width, height });
  // Magenta, so that an added strip of plain background also counts as a difference.
  canvas.data.fill(Buffer.from([255, 0, 255, 255]));
  PNG.bitblt(image, canvas, 0, 0, image.width, image.height, 0, 0);
  return canvas.data;
}

/** Vitest draws no difference when the size has changed, which most changes of layout do. */
function compare(beforeFile: Buffer, afterFile: Buffer): Pick<Change, 'difference' | 'pixels'> {
  const before = PNG.sync.read(beforeFile);
  const after = PNG.sync.read(afterFile);
  const width = Math.max(before.width, after.width);
  const height = Math.max(before.height, after.height);
  const difference = new PNG({ width, height });
  const pixels = pixelmatch(
    padded(before, width, height),
    padded(after, width, height),
    difference.data,
    width,
    height,
    EXACT,
  );
  return { difference: PNG.sync.write(difference), pixels };
}

/** The changes that tests have left in the folder `failures` since a time. */
export function findChanges(since: number, failures: string, baselines: string): Change[] {
  const files = existsSync(failures) ? readdirSync(failures, { recursive: true, encoding: 'utf8' }) : [];
  return files.sort().flatMap((file) => {
    const [, shot, scheme] = FAILED_SHOT.exec(file.replaceAll(sep, '/')) ?? [];
    if (!shot || !scheme || statSync(join(failures, file)).mtimeMs < since) return [];
    const change = { shot, scheme, after: readFileSync(join(failures, file)) };
    const baseline = join(baselines, shotFile(shot, scheme));
    if (!existsSync(baseline)) return [change];
    const before = readFileSync(baseline);
    return [{ ...change, before, ...compare(before, change.after) }];
  });
}
