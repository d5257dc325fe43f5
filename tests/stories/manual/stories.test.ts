import { chromium, type Browser } from 'playwright';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { launchOptions } from '../../../scripts/lib/chromium.js';
import { misfitsFor, valuesFor } from './control-values';
import { openExamples, outline, type Example } from './draw-code';
import { openStories, type Args, type Drawn } from './open-story';
import { PATIENCE, WHOLE_WALK } from './patience';

const { url, entries } = inject('storybook');
// The stories that the addon makes of samples are tested in tests/storybook.
const stories = entries.filter(
  ({ type, importPath }) => type === 'story' && !importPath.includes('.samples.'),
);
const isModule = (code: string) => /^export (function Example|const card)\b/m.test(code);

let browser: Browser;
let preview: Awaited<ReturnType<typeof openStories>>;
const codes = new Map<string, string>();
const outlines = new Map<string, string>();
const misfitsTried = new Set<string>();
const faults = { crashes: [] as string[], idle: [] as string[], staleCode: [] as string[] };
const operated: string[] = [];

async function operateControls(id: string, first: Drawn) {
  for (const control of await preview.controls()) {
    const label = `${id}: ${control.name}`;
    const set = async (value: unknown) => {
      const drawn = await preview.set(id, { [control.name]: value } as Args);
      if (drawn.crashed) faults.crashes.push(`${label} = ${JSON.stringify(value)}`);
      return drawn;
    };
    const before = await preview.reset(id);
    if (before.crashed || before.html.includes('controls-refused')) faults.crashes.push(`${id}: Reset`);
    let changed: Drawn | undefined;
    for (const value of valuesFor(control)) {
      const drawn = await set(value);
      if (drawn.html !== before.html && !drawn.html.includes('controls-refused')) changed = drawn;
      if (changed && !control.options) break;
    }
    if (!changed) faults.idle.push(label);
    else if (changed.code === first.code && isModule(first.code)) faults.staleCode.push(label);
    // A misfit does the same to every story of a component.
    const prop = `${id.split('--')[0]}: ${control.name}`;
    if (!misfitsTried.has(prop)) for (const value of misfitsFor(control)) await set(value);
    misfitsTried.add(prop);
    operated.push(label);
  }
}

beforeAll(async () => {
  browser = await chromium.launch(launchOptions());
  preview = await openStories(browser, url);
  for (const { id } of stories) {
    const first = await preview.show(id);
    codes.set(id, first.code);
    if (first.crashed) faults.crashes.push(id);
    else if (isModule(first.code)) outlines.set(id, await preview.page.evaluate(outline, '.story-frame'));
    const before = operated.length;
    await operateControls(id, first);
    if (operated.length > before && (await preview.reset(id)).crashed) faults.crashes.push(`${id}: Reset`);
  }
}, WHOLE_WALK);

afterAll(() => browser.close());

test('no value of a control crashes its story', () => {
  expect(operated).toContain('primitives-valueview--sensitive: sensitive');
  expect(faults.crashes).toEqual([]);
});

test('every control changes its story, and the code with it', () => {
  expect(operated).toContain('primitives-statusheader--not-collapsible: collapsible');
  expect({ idle: faults.idle, staleCode: faults.staleCode }).toEqual({ idle: [], staleCode: [] });
});

test('every story offers code, or says that it has none, and a primitive or a view always has a module', () => {
  const lacking = [...codes].filter(([id, code]) =>
    /^(primitives|views)-/.test(id) ? !isModule(code) : !code,
  );
  expect(lacking.map(([id]) => id)).toEqual([]);
});

test('the module that a story offers compiles, and draws that story', { timeout: WHOLE_WALK }, async () => {
  const examples: Example[] = stories
    .map(({ id, importPath }) => ({ id, importPath, code: codes.get(id)! }))
    .filter(({ code }) => isModule(code));
  const { page, draw } = await openExamples(browser, examples);
  for (const [index, { id }] of examples.entries()) {
    await draw(index);
    if ((await page.evaluate(outline, 'main')) === outlines.get(id)) continue;
    await preview.show(id);
    // Either side may still be loading a part on demand.
    const read = () =>
      Promise.all([page.evaluate(outline, 'main'), preview.page.evaluate(outline, '.story-frame')]);
    let [drawn, story] = await read();
    for (const end = Date.now() + PATIENCE; drawn !== story && Date.now() < end;) {
      await page.waitForTimeout(100);
      [drawn, story] = await read();
    }
    expect.soft(drawn, id).toBe(story);
  }
});
