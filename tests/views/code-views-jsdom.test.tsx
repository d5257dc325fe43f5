// @vitest-environment jsdom
import { act } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { CodeView, DiffView } from 'toolcards';
import { expect, test, vi } from 'vitest';
import { CallScope } from '../../src/primitives/call-scope';
import { splitLines } from '../../src/views/code-lines/lines';

function draw(view, secret) {
  const call = {
    id: 'a',
    name: 'edit',
    status: 'completed',
    sensitive: ['token'],
    arguments: { token: secret },
  };
  const page = document.createElement('div');
  page.innerHTML = renderToString(secret ? <CallScope call={call}>{view}</CallScope> : view);
  const texts = (selector) => [...page.querySelectorAll(selector)].map((each) => each.textContent);
  return { page, texts, lines: texts('.tc-line-text'), changed: texts('[data-changed]') };
}

test('what a server drew hydrates, and then gains its colours', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const views = (
    <>
      <CodeView code="select 1" language="SQL" />
      <DiffView before="let a = 1" after="let a = 2" path="src/a.mts" />
    </>
  );
  const { page, texts } = draw(views);
  const onRecoverableError = vi.fn();
  const root = await act(async () => hydrateRoot(page, views, { onRecoverableError }));
  await act(() => vi.dynamicImportSettled());
  expect(texts('[data-color=magenta]')).toEqual(['select', 'let', 'let']);
  expect(onRecoverableError).not.toHaveBeenCalled();
  await act(async () => root.unmount());
});

test('a line that would be slow to highlight stays plain', async () => {
  const { colorsOf } = await import('../../src/views/code-lines/highlight');
  const lines = splitLines(`# a\n# ${'['.repeat(41)}\n# ${'a'.repeat(500)}`);
  expect(lines.map((line) => colorsOf(line, 'md').length > 0)).toEqual([true, false, false]);
});

test('hidden characters are marked, and markup stays text', () => {
  const { lines } = draw(<CodeView code={'a\u202eb\rc\r\r\n<img src=x> 👩‍💻\n'} />);
  expect(lines).toEqual(['aU+202EbU+000DcU+000DCRLF', '<img src=x> 👩‍💻']);
});

test.each([
  ['line ends', 'a\r\n', 'a\n', ['aCRLF', 'aLF']],
  ['a lost final newline', 'a\n', 'a', ['a', 'aNo newline at end']],
  ['a gained final newline', 'a', 'a\n', ['aNo newline at end', 'a']],
  ['a no-break space', 'a b', 'a\u00a0b', ['a b', 'aU+00A0b']],
  ['an added line, in excerpts', 'a', 'a\nb', ['a', 'b']],
])('a change of %s is visible', (_name, before, after, expected) => {
  expect(draw(<DiffView before={before} after={after} />).lines).toEqual(expected);
});

test('changed spaces and tabs are drawn', () => {
  const { texts } = draw(<DiffView before={'\tgo()\n'} after={'    go() \n'} />);
  expect(texts('[data-changed][data-blank=tab]')).toEqual(['\t']);
  expect(texts('[data-changed][data-blank=space]')).toEqual(['    ', ' ']);
});

test('a change that is only inside a secret shows as a change', () => {
  const { lines, changed } = draw(
    <DiffView before={'token = "old-1"\n'} after={'token = "new-2"\n'} />,
    'other',
  );
  expect(lines).toEqual(['token = "••••••••"', 'token = "••••••••"']);
  expect(changed).toEqual(['••••••••', '••••••••']);
});

const KEY = 'first-part\nsecond-part\nthird-part';

test.each([
  ['code', <CodeView key="" code={`key(\`${KEY}\`)`} />],
  ['two texts', <DiffView key="" before="" after={KEY} />],
  ['a patch', <DiffView key="" patch={'@@ -0,0 +1,3 @@\n+first-part\n+second-part\n+third-part\n'} />],
  [
    'a hunk that starts in it',
    <DiffView key="" patch={'@@ -5,2 +5,3 @@\n second-part\n third-part\n+x\n'} />,
  ],
  ['an unreadable patch', <DiffView key="" patch={'@@\n+first-part\n+second-part\n+third-part\n'} />],
  ['a path', <DiffView key="" before="a" after="b" path={KEY} />],
])('a secret of several lines is masked in %s', (_name, view) => {
  const { page } = draw(view, KEY);
  expect(page.innerHTML).not.toContain('-part');
  expect(page.querySelector('[aria-label="Show sensitive values"]')).not.toBeNull();
});

test('a large input draws one page, and counts the rest', () => {
  const text = (word) => Array.from({ length: 20_000 }, (_, index) => `${word} ${index}\n`).join('');
  const diff = draw(<DiffView before={text('old')} after={text('new')} />);
  expect(diff.lines).toHaveLength(100);
  expect(diff.texts('.tc-out-of-view')).toEqual(['Show more (39,900 lines left)']);
  expect(draw(<CodeView code={'x'.repeat(1_000_000)} />).lines).toEqual([
    `${'x'.repeat(2000)}Show more (998,000 characters left)`,
  ]);
});

test('arguments that have not arrived, and equal texts, draw a quiet panel', () => {
  expect(draw(<CodeView />).lines).toEqual([]);
  expect(draw(<DiffView before="a" after="a" />).texts('.tc-panel-note')).toEqual(['No changes']);
});
