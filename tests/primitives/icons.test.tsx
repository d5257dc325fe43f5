import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';

const icons = Object.values(import.meta.glob('../../src/*/icons.ts', { eager: true })).flatMap(
  Object.entries,
);

test.each(icons)('%s is hidden from screen readers', (_name, Icon) => {
  expect(renderToStaticMarkup(<Icon />)).toMatch(/^<svg [^>]*aria-hidden="true"/);
});
