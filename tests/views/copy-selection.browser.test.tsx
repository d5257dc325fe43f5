import { CodeView, DiffView, LogView, MarkdownView } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { userEvent } from 'vitest/browser';
import { CallScope } from '../../src/primitives/call-scope';

const PLAIN = 'def a():\n\n\n\treturn 1  \n\nb = 2';
const ODD = 'a\u200bb\u00a0c\u202e\n\nend';
const numbered = (count) => Array.from({ length: count }, (_, at) => `line ${at}`).join('\n');

/** Copies with the keyboard, and gives what a paste then holds. */
async function copy(select) {
  const target = document.body.appendChild(document.createElement('textarea'));
  const pasted = new Promise((resolve) => {
    target.onpaste = (event) => resolve(event.clipboardData.getData('text/plain'));
  });
  select(getSelection());
  await userEvent.copy();
  target.focus();
  await userEvent.paste();
  target.remove();
  return pasted;
}

const allLines = (selection) =>
  selection.selectAllChildren(document.querySelector('.tc-lines, .tc-log-lines'));

const VIEWS = {
  code: (code) => <CodeView code={code} language="py" />,
  diff: (code) => <DiffView before="" after={`${code}\n`} />,
  log: (code) => <LogView text={code} />,
  markdown: (code) => <MarkdownView text={`\`\`\`\n${code}\n\`\`\``} />,
};

test.each(Object.keys(VIEWS))('the lines of a %s view copy as they were given', async (name) => {
  const view = await render(VIEWS[name](PLAIN));
  expect(await copy(allLines)).toBe(PLAIN);
  // A selection that reaches past the view is the browser's to copy.
  expect(await copy((selection) => selection.selectAllChildren(view.container))).toContain(PLAIN);
  await view.rerender(VIEWS[name](ODD));
  expect(await copy(allLines)).toBe(ODD);
});

test('a part of the lines keeps its line ends, and no label of them', async () => {
  await render(<CodeView code={'one\r\n\r\ntwo\nthree'} />);
  const [first, , last] = [...document.querySelectorAll('.tc-line-piece')].map((piece) => piece.firstChild);
  expect(await copy((selection) => selection.setBaseAndExtent(last, 2, first, 1))).toBe('ne\r\n\r\ntwo\nth');
});

test('a selection across a fold or a cut line has what they stand for, masked', async () => {
  const long = `${'x '.repeat(997)}sk-live-1234 and sk-live-1234 again`;
  const call = {
    id: 'a',
    name: 'edit',
    status: 'completed',
    sensitive: ['token'],
    arguments: { token: 'sk-live-1234' },
  };
  const before = `${numbered(20)}\nsk-live-1234\n${numbered(20)}\nend`;
  const after = `${long}\n${before.replace('\nend', '\nnew\nend')}`;
  await render(
    <CallScope call={call}>
      <DiffView before={before} after={after} />
    </CallScope>,
  );
  expect(document.querySelectorAll('.tc-line-more, .tc-diff-fold')).toHaveLength(2);
  expect(await copy(allLines)).toBe(after.replaceAll('sk-live-1234', '••••••••'));
});

test('without `text-indent: hanging`, a wrapped line is still indented and tabs keep their width', async () => {
  await render(<CodeView code={`abcd|\n\t|\n${'word '.repeat(40)}`} style={{ width: 300 }} />);
  const sheet = [...document.styleSheets].find(({ cssRules }) =>
    [...cssRules].some((rule) => rule.conditionText?.includes('hanging')),
  );
  const index = [...sheet.cssRules].findIndex((rule) => rule.conditionText?.includes('hanging'));
  const { cssText } = sheet.cssRules[index];
  sheet.deleteRule(index);
  const [letters, tab, wrapped] = [...document.querySelectorAll('.tc-line-piece')].map((piece) => [
    ...piece.getClientRects(),
  ]);
  sheet.insertRule(cssText, index);
  expect(tab.at(-1).right).toBeCloseTo(letters[0].right, 0);
  expect(wrapped[0].left).toBe(letters[0].left);
  expect(wrapped.at(-1).left).toBeGreaterThan(wrapped[0].left + 10);
});
