import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withStylesheet } from '../../../.storybook/code/with-stylesheet';
import { root } from '../../../scripts/lib/project.js';
import { checkPages } from '../docs/check-pages';
import type { Example } from './draw-code';

/** Compiles each example with TypeScript. One that shows a file stands beside it, and any other beside its story. */
export function checkCode(examples: Example[]): string[] {
  const files = new Map(
    readdirSync(join(root, 'stories'), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => join('stories', file))
      .map((path) => [withStylesheet(readFileSync(join(root, path), 'utf8')), path]),
  );
  // Many stories share their code.
  const distinct = new Map(examples.map((example) => [example.code, example]));
  return checkPages(
    [...distinct.values()].map(({ id, importPath, code }) => ({
      path: join(dirname(files.get(code) ?? importPath), id),
      text: `~~~~~~tsx\n${code}\n~~~~~~`,
    })),
  );
}
