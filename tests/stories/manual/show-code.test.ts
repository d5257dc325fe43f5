import { chromium } from 'playwright';
import { beforeAll, expect, inject, test } from 'vitest';
import { launchOptions } from '../../../scripts/lib/chromium.js';
import { checkCode } from './check-code';
import type { Example } from './draw-code';
import { openStories } from './open-story';
import { WHOLE_WALK } from './patience';

const { url, entries } = inject('storybook');
// A story that is not in the sidebar is a part of a page, such as a diagram.
const listed = entries.filter(({ type, tags }) => type === 'story' && tags.includes('dev'));
// The addon's stories show their samples file, so one story stands for each file.
const samples = new Map(
  listed.filter(({ tags }) => tags.includes('toolcards')).map((each) => [each.importPath, each]),
);
const stories = [...listed.filter(({ importPath }) => !samples.has(importPath)), ...samples.values()];
const examples: Example[] = [];

beforeAll(async () => {
  const browser = await chromium.launch(launchOptions());
  const preview = await openStories(browser, url);
  for (const { id, importPath } of stories)
    examples.push({ id, importPath, code: (await preview.show(id)).code });
  await browser.close();
}, WHOLE_WALK);

const isTheme = ({ id }: Example) => /^theming-themes--(console|journal|shadcn)$/.test(id);
const idsOf = (isFaulty: (code: string) => boolean) =>
  examples.filter((example) => !isTheme(example) && isFaulty(example.code)).map(({ id }) => id);

test('every story offers a whole module that imports the stylesheet, or else a theme’s CSS', () => {
  expect(examples.length).toBeGreaterThan(200);
  expect(idsOf((code) => !/^export /m.test(code))).toEqual([]);
  // A samples file needs none, since the addon loads it.
  expect(idsOf((code) => !/import 'toolcards\/styles.css';|toolSample\(/.test(code))).toEqual([]);
  expect(examples.filter(isTheme).map(({ code }) => /--tc-|@import/.test(code))).toEqual([true, true, true]);
});

test('no code imports a fixture, or anything above its own folder', () => {
  expect(idsOf((code) => /from '(\.\.\/|[^']*fixtures)/.test(code))).toEqual([]);
});

test('all the code compiles, and a mistake would be named', () => {
  const wrong = { id: 'wrong', importPath: 'stories/x', code: 'export const card = <ToolCallCard />;' };
  expect(checkCode([...examples.filter((example) => !isTheme(example)), wrong])).toEqual([
    "stories/wrong:2: Cannot find name 'ToolCallCard'.",
  ]);
});
