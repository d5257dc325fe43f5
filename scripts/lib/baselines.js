import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

export const SCHEMES = ['light', 'dark'];

/** The baselines are drawn on Linux; macOS and Windows draw text differently. */
export const COMPARES_PIXELS = process.platform === 'linux';

export const BASELINE_FOLDER = join(root, 'tests/visual/baselines');

/** Where Vitest leaves the images of a failed comparison. */
export const FAILURE_FOLDER = join(root, 'reports/visual');

export const REPORT = join(root, 'reports/visual-report.html');

/**
 * The stories without a baseline in some scheme, and the baselines without a story, both as paths.
 * @param {{ id: string }[]} stories
 */
export function auditBaselines(stories, folder = BASELINE_FOLDER) {
  const wanted = stories.flatMap(({ id }) =>
    SCHEMES.map((scheme) => join(folder, `${id.replace('--', '/')}.${scheme}.png`)),
  );
  const present = (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .filter((file) => file.endsWith('.png'))
    .map((file) => join(folder, file));
  return {
    missing: wanted.filter((file) => !present.includes(file)),
    orphaned: present.filter((file) => !wanted.includes(file)),
  };
}
