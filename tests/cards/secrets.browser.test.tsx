import { memo } from 'react';
import {
  AgentProvider,
  CodeView,
  DiffView,
  ErrorView,
  ExactText,
  LogView,
  MarkdownView,
  MediaView,
  NoteView,
  TableView,
  ToolCallView,
  ToolCardProvider,
  ValueView,
} from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { userEvent } from 'vitest/browser';
import { useMasking } from '../../src/primitives/call-scope';
import { button, card } from './tool-call-card-harness';

const SECRET = 'abc-123';
const own = { sensitive: ['token'], arguments: { token: SECRET } };
const clipboard = () => vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
const all = (selector) => [...document.querySelectorAll(selector)];
const expectHidden = () => expect(document.body.innerHTML).not.toContain('abc-');

afterEach(() => vi.restoreAllMocks());

test.each([
  ['a result that is JSON text', 'completed', { arguments: {}, result: `{"token":"${SECRET}"}` }],
  ['a field of the result', 'completed', { result: { error: `Bad ${SECRET}` } }],
  ['a table', 'completed', { result: [{ note: `is ${SECRET}` }, { note: 'none' }] }],
  ['a key', 'completed', { result: { [SECRET]: 1, rows: [{ [SECRET]: { a: 1 } }, { [SECRET]: 2 }] } }],
  ['a long text, where it is cut', 'completed', { result: `${'x'.repeat(3995)} ${SECRET} end` }],
  [
    'an argument that quotes the result',
    'completed',
    { arguments: { id: SECRET }, result: { token: SECRET } },
  ],
  ['another argument', 'approval_requested', { arguments: { token: SECRET, run: `login ${SECRET}` } }],
  ['an argument that is still arriving', 'pending', { arguments: { token: SECRET, run: 'login abc-1' } }],
  ['a source', 'completed', { sources: [{ title: SECRET, sourceUrl: `https://example.com/?k=${SECRET}` }] }],
  ['an error', 'error', { error: `Bad ${SECRET}` }],
  ['an input error', 'error', { inputErrors: [{ path: `by.${SECRET}`, message: `Got ${SECRET}` }] }],
  ['progress', 'executing', { progress: { message: `Trying ${SECRET}` } }],
  ['a denial', 'denied', { denialReason: `${SECRET} is live` }],
])('a secret in %s is masked everywhere, and every mask can be revealed', async (_name, status, fields) => {
  const write = clipboard();
  const toolCall = { id: 'a', name: 'login', status, ...own, ...fields };
  await render(card(status, { defaultOpen: true, toolCall }));
  expectHidden();
  await expect.poll(() => all('.tc-value[aria-busy]'), { timeout: 10_000 }).toEqual([]);
  expectHidden();
  for (const raw of button('Raw JSON').all()) await raw.click();
  for (const copy of all('.tc-copy')) await userEvent.click(copy);
  expectHidden();
  expect(write).toHaveBeenCalled();
  expect(write.mock.calls.join()).not.toContain('abc-');

  for (const raw of button('Raw JSON').all()) await raw.click();
  for (const eye of all('.tc-reveal')) await userEvent.click(eye);
  const below = all('.tc-card > :not(.tc-header)').map((part) => part.textContent);
  expect(below.join()).toContain(SECRET);
  expect(below.join()).not.toContain('•');
});

test('a summary shows no part of a secret that another argument holds', async () => {
  const fields = { ...own, arguments: { token: SECRET, run: `login ${SECRET}` } };
  await render(card('completed', { summary: ({ run }) => run.slice(0, 11) }, fields));
  await render(card('completed', { summary: () => `As ${SECRET}` }, fields));
  await render(card('completed', {}, fields));
  expect(all('.tc-summary').map((line) => line.textContent)).toEqual([
    'login •••••',
    'As ••••••••',
    'login ••••••••',
  ]);
});

test('a revealed source is a link to its real address', async () => {
  const sourceUrl = `https://example.com/?k=${SECRET}`;
  await render(card('completed', { defaultOpen: true }, { ...own, sources: [{ title: 'Page', sourceUrl }] }));
  expect(all('a')).toEqual([]);
  await button('Show sensitive values').click();
  expect(all('a').map((link) => link.href)).toEqual([sourceUrl]);
});

test('a revealed object can be copied, as the raw view writes it', async () => {
  const write = clipboard();
  await render(<ValueView value={{ token: { token: SECRET, zero: -0 } }} sensitive={['token']} />);
  await button('Reveal token').click();
  await button('Copy token').click();
  expect(write).toHaveBeenLastCalledWith(`{\n  "token": "${SECRET}",\n  "zero": -0\n}`);
});

test('the prop adds to the call’s sensitive keys, and overrides its tone', async () => {
  const fields = { ...own, tone: 'destructive', arguments: { token: SECRET, pin: 'abc-9' } };
  await render(card('approval_requested', { sensitive: ['pin'] }, fields));
  await render(card('approval_requested', { sensitive: ['pin'], tone: 'default' }, fields));
  expectHidden();
  expect(all('.tc-card').map((each) => each.dataset.tone)).toEqual(['destructive', 'default']);
});

test('the editor masks a secret that a field quotes, and shows the rest of that field', async () => {
  const fields = { ...own, arguments: { token: SECRET, run: `login ${SECRET} && reboot` } };
  await render(card('approval_requested', { approvalOptions: { edit: true } }, fields));
  await button('Edit').click();
  await expect.poll(() => all('.tc-editor')).toHaveLength(1);
  expectHidden();
  expect(all('textarea').map((box) => [box.value, box.readOnly])).toEqual([
    ['login •••••••• && reboot', true],
  ]);
  await button('Reveal run').click();
  expect(all('textarea').map((box) => box.value)).toEqual([`login ${SECRET} && reboot`]);
});

test('parts in a provider’s own card mask and reveal without being told the keys', async () => {
  const Card = ({ toolCall, tone }) => (
    <div data-tone={tone}>
      <ValueView value={toolCall.arguments} />
      <ExactText>{toolCall.arguments.token}</ExactText>
      <NoteView>Tried {toolCall.arguments.token}</NoteView>
      <ErrorView error={toolCall.error} />
    </div>
  );
  const fields = { ...own, tone: 'destructive', error: 'Bad ••••••••', unmasked: { error: `Bad ${SECRET}` } };
  await render(
    <AgentProvider transport={scriptedTransport([])} card={Card}>
      <ToolCallView toolCall={{ id: 'a', name: 'gone', status: 'error', ...fields }} />
    </AgentProvider>,
  );
  expectHidden();
  expect(all('[data-tone=destructive]')).toHaveLength(1);
  await button('Show sensitive values').last().click();
  expect(all('.tc-error-text')[0].textContent).toBe(`Bad ${SECRET}`);
});

test.each([
  ['a field', (text) => <ValueView value={{ token: text }} />],
  ['a quote', (text) => <ValueView value={{ text }} />],
  ['a text', (text) => <ExactText>{text}</ExactText>],
  ['code', (text) => <CodeView code={text} />],
  ['a diff', (text) => <DiffView before="" after={text} />],
  ['a log', (text) => <LogView text={text} />],
  ['a table', (text) => <TableView rows={[{ text }]} />],
  ['a file', (text) => <MediaView mediaType="text/plain" url="data:," name={text} />],
  ['Markdown', (text) => <MarkdownView text={text} />],
])(
  '%s stays revealed while its secret stays, and is masked again once that is replaced',
  async (_name, draw) => {
    const fields = { ...own, arguments: { token: ['old-123', SECRET] } };
    const holding = (text) => card('completed', { children: draw(text) }, fields);
    const screen = await render(holding('old-123'));
    await userEvent.click(all('.tc-reveal')[0]);
    await screen.rerender(holding('old-123'));
    expect(document.body.textContent).toContain('old-123');
    await screen.rerender(holding(SECRET));
    expectHidden();
  },
);

test.each([
  ['abc\\-123', '••••••••'],
  ['**abc-123** ok', '•••••••• ok'],
  ['abc-`123` ok', '••••••••` ok'],
  ['abc&#45;12&#51; ok', '•••••••• ok'],
  ['**Token:** abc-999', 'Token: ••••••••'],
])('a secret that Markdown puts together from %s is masked', async (text, shown) => {
  await render(card('completed', { children: <MarkdownView text={text} /> }, own));
  expect(all('.tc-markdown')[0].textContent).toBe(shown);
});

test.each([
  ['its own keys', { sensitive: ['token'] }, []],
  ["its tool's keys", {}, [{ name: 'login', sensitive: ['token'] }]],
])(
  'with no runtime, a sub-call shares what it holds under %s with its family',
  async (_name, keys, tools) => {
    const sub = (id, fields) => ({ id, name: id, status: 'completed', ...fields });
    const subCalls = [
      sub('login', { ...keys, arguments: { token: SECRET } }),
      sub('say', { arguments: { text: `Use ${SECRET}` } }),
    ];
    const fields = { subCalls, progress: { message: `Got ${SECRET}` } };
    await render(
      <ToolCardProvider tools={tools}>{card('executing', { defaultOpen: true }, fields)}</ToolCardProvider>,
    );
    expect(document.body.textContent).toContain('Use ••••••••');
    expectHidden();
  },
);

test('the parts of a card are not drawn again for each piece of its arguments', async () => {
  const Part = memo(vi.fn(() => void useMasking()));
  const arriving = (text) =>
    card('pending', { children: <Part /> }, { ...own, arguments: { token: SECRET, text } });
  const screen = await render(arriving('a'));
  Part.type.mockClear();
  await screen.rerender(arriving('ab'));
  expect(Part.type).not.toHaveBeenCalled();
  await screen.rerender(card('pending', { children: <Part /> }, { ...own, arguments: { token: 'new-123' } }));
  expect(Part.type).toHaveBeenCalled();
});

test('a card draws a failed call whose schema made its arguments undefined', async () => {
  const fields = { sensitive: ['token'], arguments: undefined, input: { token: SECRET }, runsOn: 'browser' };
  await render(
    card('error', { defaultOpen: true }, { ...fields, output: `Sent ${SECRET}\n`, error: 'Down' }),
  );
  await expect.poll(() => document.body.textContent).toContain('Sent ••••••••');
  expectHidden();
});

test('a diff shows the lines after code that only builds an address with a token', async () => {
  const before = 'url = base + "?token=" + token\nsend(url)\n';
  const children = <DiffView before={before} after={`${before}wipe()\n`} />;
  await render(card('completed', { children }, own));
  expect(all('.tc-line-text').map((line) => line.textContent)).toEqual(`${before}wipe()`.split('\n'));
});
