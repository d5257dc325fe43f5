import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { BASELINE_FOLDER, FAILURE_FOLDER, shotPath } from './baselines.js';

/**
 * A story that no longer matches its baseline. A new story has only `after`.
 * @typedef {{ shot: string, scheme: string, after: Buffer, before?: Buffer, difference?: Buffer, pixels?: number }} Change
 */

/** Vitest names a changed story's image `-actual`, and a new story's `-reference`. */
const FAILED_SHOT = /^(?<shot>.+)-(?:actual|reference)\.(?<scheme>\w+)\.png$/;

/** @param {PNG} image @param {number} width @param {number} height */
function padded(image, width, height) {
  const canvas = new PNG({ width, height });
  // Magenta, so that an added strip of plain background also counts as a difference.
  canvas.data.fill(Buffer.from([255, 0, 255, 255]));
  PNG.bitblt(image, canvas, 0, 0, image.width, image.height, 0, 0);
  return canvas.data;
}

/** Vitest draws no difference when the size has changed, which most changes of layout do. @param {Buffer[]} files */
function compare(...files) {
  const [before, after] = files.map((file) => PNG.sync.read(file));
  const width = Math.max(before.width, after.width);
  const height = Math.max(before.height, after.height);
  const difference = new PNG({ width, height });
  const pixels = pixelmatch(
    padded(before, width, height),
    padded(after, width, height),
    difference.data,
    width,
    height,
    {
      threshold: 0,
      includeAA: true,
    },
  );
  return { difference: PNG.sync.write(difference), pixels };
}

/** The changes that tests have found since a time. @param {number} since @returns {Change[]} */
export function findChanges(since, failures = FAILURE_FOLDER, baselines = BASELINE_FOLDER) {
  const files = existsSync(failures) ? readdirSync(failures, { recursive: true, encoding: 'utf8' }) : [];
  return files.sort().flatMap((file) => {
    const name = FAILED_SHOT.exec(file.replaceAll(sep, '/'))?.groups;
    if (!name || statSync(join(failures, file)).mtimeMs < since) return [];
    const change = { shot: name.shot, scheme: name.scheme, after: readFileSync(join(failures, file)) };
    const baseline = shotPath(name.shot, name.scheme, baselines);
    if (!existsSync(baseline)) return [change];
    const before = readFileSync(baseline);
    return [{ ...change, before, ...compare(before, change.after) }];
  });
}
