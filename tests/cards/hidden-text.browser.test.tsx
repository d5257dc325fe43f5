import { ExactText, ToolCardTheme } from 'toolcards';
import arabic from 'toolcards/locales/ar';
import 'toolcards/styles.css';
import { describe, expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { button, card } from './tool-call-card-harness';

const texts = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent);
const narrow = (status, args, props = {}) => (
  <div style={{ width: 320 }}>{card(status, { defaultOpen: true, ...props }, { arguments: args })}</div>
);
const command = `echo hi${'\n'.repeat(9)}rm -rf ~`;

describe('spaces', () => {
  const args = {
    path: '/a\u00a0b\u202fc\u3000d',
    script: 'a \\ \n  b',
    lead: ' x',
    gap: `a${' '.repeat(20)}b`,
  };

  test('an approval marks those that pass for a space, or that cannot be seen', async () => {
    await render(narrow('approval_requested', args, { displayName: 'Effacer\u00a0?' }));
    expect(texts('.tc-code-point')).toEqual(['U+00A0', 'U+202F', 'U+3000']);
    expect(texts('.tc-spaces')).toEqual([' ', ' ', ' '.repeat(20)]);
  });

  test('the ends of an ExactText, which may be one word of a line, are not marked', async () => {
    await render(
      narrow('approval_requested', {}, { children: <ExactText>{' from\u00a0users '}</ExactText> }),
    );
    expect(texts('.tc-code-point, .tc-spaces')).toEqual(['U+00A0']);
  });

  test('a finished call leaves them alone', async () => {
    await render(narrow('completed', args));
    expect(texts('dd')).toContain(args.path);
    expect(texts('.tc-code-point, .tc-spaces')).toEqual([]);
  });
});

describe('an approval says what is out of view', () => {
  test('the lines below a box’s edge, which one press shows', async () => {
    await render(narrow('approval_requested', { command }));
    await button('Show all (3 lines out of view)').click();
    const box = page.getByRole('group', { name: 'Command' }).element();
    expect(box.scrollHeight).toBe(box.clientHeight);
    expect(box).toHaveFocus();
    expect(texts('.tc-out-of-view')).toEqual([]);
  });

  test.each([
    ['a run of spaces', { command: `echo hi${' '.repeat(900)}rm -rf ~` }, /\d+ lines out of view/],
    ['a long list', { ids: Array.from({ length: 20 }, (_, id) => id) }, /13 lines out of view/],
    ['a wide table', { rows: [{ a: 'x'.repeat(30), b: 'y'.repeat(30), c: 1 }] }, /[23] columns out of view/],
  ])('%s', async (_name, args, note) => {
    await render(narrow('approval_requested', args));
    expect(texts('.tc-out-of-view').join()).toMatch(note);
  });

  test('a folded branch', async () => {
    await render(narrow('approval_requested', { order: { to: { city: 'Lisbon', zip: 1100 } } }));
    expect(texts('.tc-out-of-view')).toEqual([]);
    await page.getByRole('treeitem').first().click();
    expect(texts('.tc-out-of-view')).toEqual(['2 fields out of view']);
  });

  test('the lines below the edge of a field in the editor', async () => {
    const args = { command: `echo hi${'\n'.repeat(30)}rm -rf ~` };
    await render(narrow('approval_requested', args, { approvalOptions: { edit: true } }));
    await button('Edit').click();
    await expect.element(page.getByRole('textbox')).toBeVisible();
    await button(/Show all \(1\d lines/).click();
    const box = page.getByRole('textbox').element();
    expect(box.scrollHeight).toBe(box.clientHeight);
  });

  test('the note goes once the call is decided', async () => {
    const view = await render(narrow('approval_requested', { command }));
    await view.rerender(narrow('executing', { command }));
    expect(texts('dd')).toEqual([command]);
  });
});

test.each([
  ['two conditions', [false, false]],
  ['an empty list', []],
  [
    'an empty fragment',
    <>
      {null} {[false]}
    </>,
  ],
])('children that draw nothing leave the result in view: %s', async (_name, children) => {
  await render(card('completed', { open: true, children }, { result: 'all good' }));
  await expect.element(page.getByText('all good')).toBeVisible();
});

test('a denial’s reason keeps its order under Arabic labels', async () => {
  await render(
    <ToolCardTheme labels={arabic} dir="rtl">
      {card('denied', {}, { denialReason: '+49 30 123 456' })}
    </ToolCardTheme>,
  );
  const text = page.getByText('+49 30 123 456').element().firstChild;
  const lefts = [0, 1, 4, 7, 11].map((offset) => {
    const range = new Range();
    range.setStart(text, offset);
    range.setEnd(text, offset + 1);
    return range.getBoundingClientRect().left;
  });
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test('a window and a DOM node are named, and not opened', async () => {
  await render(card('completed', { open: true }, { arguments: {}, result: { window, node: document.body } }));
  expect(texts('dd')).toEqual(['[Window]', '[HTMLBodyElement]']);
});

test('values are kept from a translator, and survive one that changes them anyway', async () => {
  const states = [
    { a: 'x', b: { c: [1, 2], d: new Date(0) } },
    { a: 'x\u202ey ', b: { c: [1], d: 1 }, e: 'z'.repeat(5000) },
    { a: '', b: [] },
  ];
  const view = await render(narrow('pending', states[0]));
  expect(page.getByText('x', { exact: true }).last().element().translate).toBe(false);
  for (let pass = 0; pass < 2; pass++) {
    for (const args of states) {
      for (const element of view.container.querySelectorAll('.tc-value *')) {
        for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
          node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
        }
      }
      await view.rerender(narrow('pending', args));
    }
    expect(texts('.tc-value-content')).toEqual([pass === 0 ? 'A""B[]' : JSON.stringify(states[2], null, 2)]);
    await button('Raw JSON').click();
  }
});

test('the bare text that a renderer returns has its invisible characters marked', async () => {
  const renderResult = ({ result }) => `Refunded ${result}`;
  await render(card('completed', { renderResult }, { result: '48\u202e.00' }));
  expect(texts('.tc-section .tc-code-point')).toEqual(['U+202E']);
});
