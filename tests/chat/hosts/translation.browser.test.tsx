import fc from 'fast-check';
import { useEffect } from 'react';
import {
  AgentChat,
  AgentProvider,
  TOOL_CALL_STATUSES,
  ToolCallCard,
  ToolCallGroup,
  ToolCardTheme,
  useAgentChat,
} from 'toolcards';
import german from 'toolcards/locales/de';
import 'toolcards/styles.css';
import { beforeAll, expect, test, vi } from 'vitest';
import { cleanup, render } from 'vitest-browser-react';
import { z } from 'zod';
import { MarkdownView } from '../../../src/views/markdown-view/markdown-view';
import { callEvent, FINISH, makeTool, manualTransport, text, tick } from '../../core/harness';
import { expectTwinsAlike, translate, twin, Twins } from '../../support/translate';

const SEED = 1;
const RUNS = 6;
/** Each property draws two copies of a page more than a hundred times. */
const ROOM = { timeout: 300_000 };
const APPROVAL_OPTIONS = { edit: true, reason: true, remember: true };

const MARKDOWN = `## Overdue *invoices*

**Two** are late, ~~not three~~: see \`inv_2038\` &amp; \\*this\\*,  
[the **policy**](https://example.com/policy), https://example.com/help and ![a chart](https://example.com/c.png).

1. Remind them
   - [x] By *mail*
   - [ ] By phone

2. Wait

> They said "soon".

| Invoice | Due |
| - | -: |
| **2038** | May |

~~~sh
send --to ad\u200bmin
~~~

See [the terms].

[the terms]: https://example.com/terms`;

const VALUES = [
  {},
  { path: '/srv/old' },
  { path: '/srv/ne\u200bw', token: 'hunter2', force: true, count: 3, note: null },
  {
    rows: [
      { id: 1, name: 'Ada' },
      { id: 2, name: 'Bo' },
    ],
    tags: ['old', 'unpaid'],
    owner: { team: '' },
  },
  {
    rows: Array.from({ length: 60 }, (_, id) => ({ id })),
    body: 'A line.\n'.repeat(600),
    token: 'swordfish',
  },
];

/** Checks what the last change drew, and then translates it, as the browser does with whatever appears. */
async function checkAndTranslate() {
  await tick();
  await expectTwinsAlike();
  translate(twin('translated'));
}

/** Does the same thing to the same control in both copies. */
function inBoth(selector, index, use) {
  for (const name of ['original', 'translated'] as const) {
    const controls = twin(name).querySelectorAll(selector);
    if (controls.length > 0) use(controls[index % controls.length]);
  }
}

function type(field, value) {
  // React ignores an input event unless the value was set through the prototype.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), 'value').set.call(field, value);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

async function press(name) {
  for (const copy of ['original', 'translated'] as const) {
    const buttons = [...twin(copy).querySelectorAll('button')];
    buttons.findLast((button) => (button.ariaLabel ?? button.textContent) === name).click();
  }
  await checkAndTranslate();
}

// The editor and a result's views load on demand, and would otherwise appear in the middle of a comparison.
beforeAll(async () => {
  await import('../../../src/cards/editor/call-editor');
  await import('../../../src/cards/result-parts');
}, ROOM.timeout);

test('the check notices text that goes stale, and a crash', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const page = (word) => (
    <Twins>
      <p>
        <b>Status</b>
        {word}
      </p>
    </Twins>
  );
  const { rerender } = await render(page('Running'));
  await checkAndTranslate();
  await rerender(page('Done'));
  await expect(expectTwinsAlike()).rejects.toThrow('StatusRunning');
  await rerender(page(null));
  await expect(expectTwinsAlike()).rejects.toThrow('NotFoundError');
});

test('Markdown streams on, wherever in the stream the page is translated', ROOM, async () => {
  const pieces = fc.array(fc.record({ length: fc.integer({ min: 1, max: 25 }), translates: fc.boolean() }), {
    minLength: 40,
    maxLength: 40,
  });
  const page = (end) => (
    <Twins>
      <MarkdownView text={MARKDOWN.slice(0, end)} />
    </Twins>
  );
  await fc.assert(
    fc
      .asyncProperty(pieces, async (steps) => {
        const { rerender } = await render(page(0));
        let end = 0;
        for (const { length, translates } of [...steps, { length: Infinity, translates: true }]) {
          if (translates) translate(twin('translated'));
          await rerender(page((end += length)));
          await expectTwinsAlike();
        }
      })
      .afterEach(cleanup),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );
});

const optional = (...values) => fc.constantFrom(undefined, ...values);
const anyCall = fc.record({
  status: fc.constantFrom(...TOOL_CALL_STATUSES, 'approval_requested'),
  displayName: optional('Wipe', 'Wi\u200bpe all'),
  arguments: fc.constantFrom(...VALUES),
  result: optional('Gone', '', 4, [], ...VALUES),
  error: optional('No route', 'Bad token hunter2\n'.repeat(20)),
  canRetry: fc.boolean(),
  startedAt: optional(8e15),
  durationMs: optional(320, 4500),
  denialReason: optional('Not now', 'Never'),
  progress: optional(
    { message: 'Reading' },
    { value: 1, total: 4, message: 'Writing' },
    { value: 3, total: 4 },
  ),
  inputErrors: optional([{ path: 'path', message: 'No such folder.' }], [{ path: '', message: 'Too big.' }]),
  sources: optional(
    [{ title: 'Keys', sourceUrl: 'https://example.com/keys' }],
    [
      { title: 'Plans', sourceUrl: 'https://example.org/plans' },
      { title: '', sourceUrl: 'file.md' },
    ],
  ),
});
const anyStep = fc.oneof(
  fc.record({ calls: fc.array(anyCall, { minLength: 2, maxLength: 3 }) }),
  fc.record({ status: fc.constantFrom(...TOOL_CALL_STATUSES) }),
  { arbitrary: fc.record({ press: fc.nat(100) }), weight: 3 },
  fc.record({ field: fc.nat(10), value: fc.constantFrom('', 'new', '{', '12') }),
  fc.record({ labels: optional(german) }),
);

const ignore = () => {};
const card = (toolCall) => (
  <ToolCallCard
    toolCall={toolCall}
    sensitive={['token']}
    approvalOptions={APPROVAL_OPTIONS}
    defaultOpen
    onApprove={ignore}
    onReject={ignore}
    onCancel={ignore}
    onRetry={ignore}
  />
);

test.each([
  ['card', (calls) => card(calls[0])],
  [
    'group',
    (calls) => (
      <ToolCallGroup toolCalls={calls} onApprove={ignore} onReject={ignore}>
        {card}
      </ToolCallGroup>
    ),
  ],
])('a translated %s follows any change to its calls, its labels and its controls', ROOM, async (_, draw) => {
  const page = ({ calls, labels }) => (
    <ToolCardTheme labels={labels}>
      <Twins>
        {draw(
          calls.map((call, index) => ({ ...call, id: `call-${index}`, name: 'wipe', input: call.arguments })),
        )}
      </Twins>
    </ToolCardTheme>
  );
  await fc.assert(
    fc
      .asyncProperty(anyCall, fc.array(anyStep, { minLength: 20, maxLength: 20 }), async (first, steps) => {
        const state = { calls: [first, first], labels: undefined };
        const { rerender } = await render(page(state));
        for (const step of steps) {
          await checkAndTranslate();
          if ('press' in step)
            inBoth('button:not(.tc-copy), [type=checkbox]', step.press, (control) => control.click());
          else if ('field' in step)
            inBoth('textarea, input:not([type=checkbox])', step.field, (field) => type(field, step.value));
          else if ('status' in step) state.calls = state.calls.with(0, { ...state.calls[0], ...step });
          else Object.assign(state, step);
          await rerender(page(state));
        }
        await checkAndTranslate();
      })
      .afterEach(cleanup),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );
});

test('a translated chat goes through streaming, editing, every status, a failed request and a new chat', async () => {
  const { transport, requests, response } = manualTransport();
  const runs = [];
  const wipe = makeTool('wipe', {
    parameters: z.object({ path: z.string().min(2), tags: z.array(z.string()).optional() }),
    needsApproval: true,
    approvalOptions: APPROVAL_OPTIONS,
    execute: (args, _context, handle) =>
      new Promise((resolve, reject) => runs.push({ args, handle, resolve, reject })),
  });
  const app = { chat: undefined };
  function Expose() {
    const chat = useAgentChat();
    useEffect(() => void (app.chat = chat));
    return null;
  }
  const page = (labels?) => (
    <AgentProvider transport={transport} tools={[wipe]} theme={{ labels }}>
      <Expose />
      <Twins>
        <AgentChat branding={{ description: 'Billing', examplePrompts: ['Clean up'] }} />
      </Twins>
    </AgentProvider>
  );
  async function after(action) {
    await action();
    await checkAndTranslate();
  }
  const send = (event) =>
    after(async () => {
      response().enqueue(event);
      // Deltas reach the page once a frame.
      await new Promise(requestAnimationFrame);
    });
  const untilRequest = (count) => after(() => vi.waitUntil(() => requests.length === count));
  const untilStatuses = (...expected) =>
    after(() =>
      expect
        .poll(() =>
          [...twin('translated').querySelectorAll('.tc-card .tc-badge')].map((badge) => badge.textContent),
        )
        .toEqual(expected),
    );

  const { rerender } = await render(page());
  await checkAndTranslate();
  void app.chat.sendMessage('Clean up');
  await untilRequest(1);
  await after(() => rerender(page(german)));
  await after(() => rerender(page()));
  for (const piece of MARKDOWN.match(/[^]{1,30}/g)) await send(text(piece));

  const input = { path: '/srv/ol\u200bd', tags: ['a', 'b'] };
  await send({ type: 'tool_call_start', id: 'a', name: 'wipe' });
  await untilStatuses('Pending');
  await after(() => inBoth('.tc-header', 0, (header) => header.click()));
  for (const delta of JSON.stringify(input).match(/.{1,4}/g))
    await send({ type: 'tool_call_delta', id: 'a', delta });
  await send(callEvent('a', 'wipe', input));
  await send(FINISH);
  await untilStatuses('Needs approval');

  await press('Edit');
  await after(() =>
    vi.waitUntil(() => twin('translated').querySelector('.tc-card textarea, .tc-card input[type=text]')),
  );
  for (const value of ['', '/srv/new']) {
    await after(() =>
      inBoth('.tc-card textarea, .tc-card input[type=text]', 0, (field) => type(field, value)),
    );
  }
  await press('Allow');
  await untilStatuses('Running');
  expect(runs.map(({ args }) => args.path)).toEqual(['/srv/new']);
  for (const value of [1, 2])
    await after(() => runs[0].handle.reportProgress({ value, total: 2, message: `File ${value}` }));
  runs[0].resolve({ removed: 2 });
  await untilStatuses('Done');

  await untilRequest(2);
  for (const id of ['b', 'c', 'd']) await send(callEvent(id, 'wipe', { path: `/${id}` }));
  await send(FINISH);
  await untilStatuses('Done', 'Needs approval', 'Needs approval', 'Needs approval');
  await after(() => inBoth('.tc-group-header[aria-expanded=false]', 0, (header) => header.click()));
  await after(() => app.chat.rejectToolCall('b', { reason: 'Not that one' }));
  for (const id of ['c', 'd']) await after(() => app.chat.approveToolCall(id));
  await untilStatuses('Done', 'Denied', 'Running', 'Running');
  await after(() => runs[1].reject(new Error('Read-only')));
  await press('Cancel');
  await untilStatuses('Done', 'Denied', 'Failed', 'Stopped');

  await untilRequest(3);
  response().error(new Error('Offline'));
  await after(() => expect.poll(() => twin('translated').textContent).toContain('Offline'));
  await after(() => rerender(page(german)));
  await press(german.newChat);
  expect(twin('translated').textContent).toContain(german.chatGreeting);
});

test('a translator leaves values and code alone, and reaches the words around them', async () => {
  const call = { id: 'a', name: 'wipe', status: 'approval_requested', arguments: { folder: 'old drafts' } };
  const { container } = await render(
    <>
      {card(call)}
      <MarkdownView text={'Run `make clean`\n\n~~~\nmake all\n~~~'} />
    </>,
  );
  translate(container);
  const translated = [...container.querySelectorAll('font font')].map((font) => font.textContent.trim());
  expect(translated).toEqual(expect.arrayContaining(['Needs approval', 'Allow', 'Run']));
  expect(translated.filter((words) => /old drafts|make/.test(words))).toEqual([]);
});
