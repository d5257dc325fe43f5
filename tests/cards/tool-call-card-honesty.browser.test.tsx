import { AgentProvider, ToolCallView } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { ArgumentText, parseInput } from '../../src/core/values/argument-text';
import { button, card, clipped } from './tool-call-card-harness';

const texts = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent);
const approval = (args, props) => (
  <div style={{ width: 320 }}>{card('approval_requested', props, { arguments: args })}</div>
);

/** The partial arguments after each character of their JSON. */
function* streamed(args) {
  const text = new ArgumentText();
  for (const character of JSON.stringify(args)) {
    text.append(character);
    yield text.preview();
  }
}

afterEach(() => vi.restoreAllMocks());

describe('faults that tool cards are prone to', () => {
  test("an approval shows its own arguments, however like another call's they are", async () => {
    const alike = (middle) => `${'a'.repeat(110)}${middle}${'z'.repeat(110)}`;
    const view = await render(approval({ sql: alike('keep') }));
    await view.rerender(approval({ sql: alike('drop') }));
    await render(approval({ sql: alike('move') }));
    expect(texts('dd')).toEqual([alike('drop'), alike('move')]);
  });

  test('an approval does not cut off a long value or summary', async () => {
    const path = `/srv/${'x'.repeat(200)}/end`;
    const { container } = await render(approval({ path }, { summary: (args) => args.path }));
    expect(texts('.tc-summary, dd')).toEqual([path, path]);
    expect(clipped(container)).toEqual([]);
  });

  test('a card shows arguments at every point of their stream', async () => {
    const props = { defaultOpen: true, summary: (args) => args.to[0].name.trim() };
    const view = await render(card('pending', props, { arguments: {} }));
    for (const args of streamed({ to: [{ name: 'a"\n' }], n: -1.5, ok: null, end: 'last' })) {
      await view.rerender(card('pending', props, { arguments: args }));
      expect(texts('.tc-badge')).toEqual(['Pending']);
    }
    expect(texts('dd')).toContain('last');
  });

  test.each([0, false, '', null, undefined])('a result of %o is shown', async (result) => {
    await render(card('completed', { defaultOpen: true }, { arguments: {}, result }));
    expect(texts('.tc-value-content')).toEqual([result === '' ? '""' : String(result)]);
  });

  test.each([
    ['error', 'Failed'],
    ['denied', 'Denied'],
    ['stopped', 'Stopped'],
  ])('a call that is %s does not look like a success, even with a result', async (status, word) => {
    await render(card('completed'));
    const { container } = await render(card(status, { defaultOpen: true }, { result: 'all good' }));
    const [done, badge] = document.querySelectorAll('.tc-badge');
    expect(badge.textContent).toBe(word);
    expect(getComputedStyle(badge).color).not.toBe(getComputedStyle(done).color);
    expect(badge.firstChild.innerHTML).not.toBe(done.firstChild.innerHTML);
    expect(container.textContent).not.toContain('all good');
  });

  test('neither a BigInt nor a renderer that throws unmounts the app', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const broken = vi.fn(({ result }) => JSON.stringify(result));
    const tool = { name: 'count', description: 'Counts', parameters: {}, execute: () => 0, render: broken };
    await render(
      <AgentProvider transport={scriptedTransport([])} tools={[tool]}>
        <ToolCallView
          toolCall={{
            id: 'a',
            name: 'count',
            status: 'completed',
            arguments: {},
            result: { rows: 2n ** 64n },
          }}
        />
      </AgentProvider>,
    );
    await button(/count/).click();
    expect(broken.mock.results[0].type).toBe('throw');
    expect(texts('dd')).toEqual(['18446744073709551616n']);
  });
});

describe('an approval hides nothing silently', () => {
  test('keys that would get the same label stay distinct', async () => {
    await render(approval({ userId: 1, user_id: 2, 'user id': 3 }));
    expect(new Set(texts('dt')).size).toBe(3);
  });

  test('a text can be told from the value it spells', async () => {
    await render(approval({ a: '1', b: 1, c: 'null', d: null, e: 'x ', f: '' }));
    expect(texts('dd')).toEqual(['"1"', '1', '"null"', 'null', '"x "', '""']);
  });

  test('invisible characters show in the title, the summary, keys and values', async () => {
    const { container } = await render(
      approval({ 'to\u200b': 'a\u202etxt.exe' }, { displayName: 'Send\u2066', summary: () => 'x\u0000' }),
    );
    expect(texts('.tc-code-point')).toEqual(['U+2066', 'U+0000', 'U+200B', 'U+202E']);
    expect(container.textContent).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  test('a huge value says that there is more, offers it, and leaves the next key in sight', async () => {
    await render(approval({ body: `${'word '.repeat(1000)}the end`, force: true }));
    expect(texts('dd')[1]).toBe('true');
    await button(/Show more \([\d,]+ characters left\)/).click();
    expect(texts('dd')[0]).toContain('the end');
  });

  test('a custom body does not replace the arguments', async () => {
    await render(approval({ table: 'users' }, { children: 'Nothing to see' }));
    await expect.element(page.getByText('users')).toBeVisible();
  });
});

describe('a sensitive value is in no text or attribute', () => {
  const SECRET = 'hunter2 "&/x';
  const props = { sensitive: ['token'], defaultOpen: true };
  const args = { token: SECRET, auth: { Token: [SECRET] }, table: 'users' };
  const expectHidden = () => expect(document.body.innerHTML).not.toContain('hunt');

  test.each([
    ['the arguments', 'approval_requested', {}],
    ['the result', 'completed', { result: [{ token: SECRET }] }],
    ['an error', 'error', { error: `Bad key ${SECRET}.` }],
    ['an error that quotes JSON', 'error', { error: `Bad body ${JSON.stringify(args)}` }],
    ['an error that quotes a URL', 'error', { error: `GET /?t=${encodeURIComponent(SECRET)}` }],
    [
      'an input error',
      'error',
      { arguments: {}, input: args, inputErrors: [{ path: 'token', message: `Got ${SECRET}` }] },
    ],
    ['progress', 'executing', { progress: { message: `Trying ${SECRET}` } }],
    ['a denial', 'denied', { denialReason: `${SECRET} is live` }],
  ])('%s, in either view or on the clipboard', async (_name, status, fields) => {
    const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await render(card(status, props, { arguments: args, ...fields }));
    expectHidden();
    for (const raw of button('Raw JSON').all()) await raw.click();
    for (const copy of document.querySelectorAll('.tc-copy')) await userEvent.click(copy);
    expectHidden();
    expect(write.mock.calls.join()).toContain('users');
    expect(write.mock.calls.join()).not.toContain('hunt');
  });

  test("a tool's own summary", async () => {
    const summary = ({ token, headers }) => `${token.slice(0, 4)} ${headers[0][1].slice(0, 4)}`;
    await render(
      card('completed', { ...props, summary }, { arguments: { ...args, headers: [['Token', SECRET]] } }),
    );
    expect(texts('.tc-summary')).toEqual(['•••• ••••']);
    expectHidden();
  });

  test('arguments that are still streaming', async () => {
    const view = await render(card('pending', props));
    for (const partial of streamed(args)) {
      await view.rerender(card('pending', props, { arguments: partial }));
      expectHidden();
    }
  });

  test('arguments that were not valid JSON, until revealed', async () => {
    const { input, errors } = parseInput('{"token": hunter2}');
    const problem = errors[0].message;
    expect(problem).toContain('hunter2');
    await render(
      card('error', props, { arguments: {}, input, inputErrors: [{ path: '', message: problem }] }),
    );
    expectHidden();
    expect(texts('.tc-error')[0]).toContain('not valid JSON');
    await button(/Reveal/).click();
    expect(texts('dd')[0]).toContain(input);
  });

  test('the rest of an error stays readable, even beside a very short secret', async () => {
    await render(card('error', props, { arguments: { token: 5 }, error: 'Token 5 got a 503.' }));
    expect(texts('.tc-error-text')).toEqual(['Token •••••••• got a 503.']);
  });
});
