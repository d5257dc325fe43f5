import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { fromTaggedJson, toTaggedJson } from '../../../src/core/values/tagged-json';
import { callEvent, FINISH, makeTool, setUp, text, tick } from '../harness';

const VERSION_1 = readFileSync(new URL('fixtures/conversation-v1.json', import.meta.url), 'utf8');

async function savedWhile(tool, input = { id: 'inv_1' }) {
  const chat = setUp({ tools: [tool] });
  await chat.send();
  await chat.respond(callEvent('a', tool.name, input), FINISH);
  await vi.waitUntil(() => chat.statuses()[0] !== 'pending');
  return chat.agent.exportConversation();
}

describe('the version 1 file', () => {
  const open = (execute = vi.fn(() => 'deleted')) => ({
    execute,
    ...setUp({
      tools: [makeTool('remove', { needsApproval: true, execute })],
      initialConversation: VERSION_1,
    }),
  });

  test('opens whole, and runs and sends nothing', async () => {
    const chat = open();
    await tick();
    expect(chat.agent.getThreadId()).toBe(JSON.parse(VERSION_1).threadId);
    expect(chat.agent.getMessages().map(({ content, isError }) => [content, isError])).toEqual([
      ['Which invoices are overdue?', undefined],
      ['Let me look.\n\nOne is overdue.', undefined],
      ['Remind them', undefined],
      ['The server answered 503.', true],
      ['Clean up', undefined],
      ['Removing them.', undefined],
    ]);
    expect(chat.calls()).toMatchObject([
      {
        status: 'completed',
        runsOn: 'server',
        sources: [{ title: 'Invoices', sourceUrl: 'https://example.com/invoices' }],
      },
      {
        status: 'completed',
        result: { due: new Date('2026-01-02'), cents: 120000n, tags: new Set(['late']) },
      },
      { status: 'error', error: expect.stringContaining('no tool named "fnid"') },
      { status: 'denied', denialReason: 'Keep it' },
      { status: 'stopped', startedAt: expect.any(Number), canRetry: true },
      { status: 'approval_requested', arguments: { id: 'inv_3' } },
    ]);
    expect([chat.requests, chat.execute.mock.calls, chat.events]).toEqual([[], [], []]);
  });

  test('goes on after the decision, with what the server needs echoed', async () => {
    const chat = open();
    expect(chat.agent.getIsStreaming()).toBe(true);
    chat.agent.approveToolCall(chat.calls().at(-1).id);
    await vi.waitUntil(() => chat.requests.length === 1);
    expect(chat.execute.mock.calls.map(([args]) => args)).toEqual([{ id: 'inv_3' }]);
    expect(chat.requests[0].messages[1].echo).toEqual({ reasoning: 'Search first' });
    expect(chat.answers()).toMatchObject([
      { id: 'call_0', echo: { signature: 'abc' }, output: [{ title: 'Invoices' }] },
      { id: 'call_1', output: { due: '2026-01-02T00:00:00.000Z', cents: '120000', tags: ['late'] } },
      { status: 'error' },
      { id: 'call_0', output: expect.stringContaining('Keep it') },
      { output: expect.stringContaining('may have taken effect') },
      { output: 'deleted' },
    ]);
    await chat.respond(text('Done'), FINISH);
    expect(chat.agent.getIsStreaming()).toBe(false);
  });

  test.each([
    ['a byte order mark and CRLF', `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`],
    ['its own export', open().agent.exportConversation()],
  ])('reads the same from %s', (_name, saved) => {
    const chat = setUp({ tools: [makeTool('remove', { needsApproval: true })] });
    chat.agent.importConversation(saved);
    expect(chat.agent.getMessages()).toEqual(open().agent.getMessages());
  });
});

const changed = (change) => {
  const saved = JSON.parse(VERSION_1);
  change(saved, saved.messages[1].steps[0].calls);
  return saved;
};

test.each([
  [changed((saved) => (saved.version = 3)), 'version 3, from a newer toolcards'],
  [[], 'no known `version`'],
  [undefined, 'no known `version`'],
  [VERSION_1.slice(0, 500), 'JSON'],
  [changed((saved) => delete saved.messages), 'messages must be a list'],
  [changed((_, calls) => (calls[1].status = 'done')), 'messages[1].steps[0].calls[1].status must be one of'],
  [changed((_, calls) => (calls[0].sources = [null])), 'calls[0].sources[0] must be an object'],
  [changed((_, calls) => (calls[1].id = calls[0].id)), 'two calls have the id "call_0"'],
  [changed((_, calls) => (calls[1].result = { $type: 'Promise' })), 'unknown type "Promise"'],
])('a bad file is refused with the cause, and the turn under way goes on (%#)', async (saved, cause) => {
  const chat = setUp();
  await chat.send();
  const before = chat.agent.getMessages();
  expect(() => chat.agent.importConversation(saved)).toThrow(cause);
  expect(chat.agent.getMessages()).toBe(before);
  expect(chat.requests[0].signal.aborted).toBe(false);
});

test('a save made by a listener before the tool starts cannot offer the approval again', async () => {
  let saved;
  let savedAtStart;
  const execute = vi.fn(() => new Promise(() => (savedAtStart = saved)));
  const tools = [makeTool('remove', { needsApproval: true, execute })];
  const chat = setUp({ tools, onMessagesChange: () => (saved = chat.agent.exportConversation()) });
  await chat.send();
  await chat.respond(callEvent('a', 'remove'), FINISH);
  chat.agent.approveToolCall('a');
  await tick();

  const reloaded = setUp({ tools, initialConversation: savedAtStart });
  reloaded.agent.approveToolCall('a');
  await tick();
  expect(reloaded.calls()).toMatchObject([{ status: 'stopped', startedAt: expect.any(Number) }]);
  expect(reloaded.agent.getIsStreaming()).toBe(false);
  expect(execute).toHaveBeenCalledOnce();
});

test('a call from a response that had not ended comes back stopped, with no retry', async () => {
  const tools = [makeTool('remove')];
  const chat = setUp({ tools });
  await chat.send();
  await chat.respond(
    callEvent('a', 'remove'),
    { ...callEvent('s', 'wipe'), runsOn: 'server' },
    { type: 'approval_request', id: 's' },
  );
  const calls = setUp({ tools, initialConversation: chat.agent.exportConversation() }).calls();
  expect(calls.map((call) => [call.status, call.canRetry])).toEqual([
    ['stopped', undefined],
    ['stopped', undefined],
  ]);
});

test('"don\'t ask again" does not survive an import', async () => {
  const chat = setUp({
    tools: [makeTool('remove', { needsApproval: true, approvalOptions: { remember: true } })],
  });
  await chat.send();
  await chat.respond(callEvent('a', 'remove'), FINISH);
  chat.agent.approveToolCall('a', { remember: true });
  await tick();
  chat.agent.importConversation(chat.agent.exportConversation());
  await chat.send();
  await chat.respond(callEvent('b', 'remove'), FINISH);
  expect(chat.statuses()).toEqual(['completed', 'approval_requested']);
});

describe('a restored approval runs only what its card shows', () => {
  const remove = (parameters, execute = vi.fn()) =>
    makeTool('remove', { needsApproval: true, parameters, execute });

  test('a JSON Schema tool can be allowed straight after the import', async () => {
    const tool = remove({ type: 'object' });
    const chat = setUp({ tools: [tool], initialConversation: await savedWhile(tool) });
    chat.agent.approveToolCall('a');
    await vi.waitFor(() => expect(tool.execute).toHaveBeenCalledOnce());
  });

  test('it asks again where the schema now derives other arguments', async () => {
    const chat = setUp({ initialConversation: await savedWhile(remove(z.object({ id: z.string() }))) });
    const tool = remove(z.object({ id: z.string(), cascade: z.boolean().default(true) }));
    chat.agent.updateOptions({ tools: [tool] });
    chat.agent.approveToolCall('a');
    await tick();
    expect(tool.execute).not.toHaveBeenCalled();
    expect(chat.calls()).toMatchObject([{ status: 'approval_requested', arguments: { cascade: true } }]);
    chat.agent.approveToolCall('a');
    await vi.waitFor(() => expect(tool.execute.mock.calls[0][0]).toEqual({ id: 'inv_1', cascade: true }));
  });

  test('it fails on Allow, not on import, where the schema now refuses the input', async () => {
    const tool = remove(z.object({ id: z.number() }));
    const chat = setUp({
      tools: [tool],
      initialConversation: await savedWhile(remove(z.object({ id: z.string() }))),
    });
    await tick();
    expect(chat.requests).toEqual([]);
    chat.agent.approveToolCall('a');
    expect(chat.calls()).toMatchObject([{ status: 'error', inputErrors: [{ path: 'id' }] }]);
  });
});

test('a conversation with odd fields from a server still reopens', async () => {
  const chat = setUp();
  await chat.send();
  await chat.respond(
    { ...callEvent('s', 'find'), runsOn: 'server' },
    { type: 'tool_sources', id: 's', sources: [{ title: 7, sourceUrl: null }] },
    { type: 'tool_denied', id: 's', reason: null },
    callEvent(undefined, 'find'),
  );
  expect(chat.lastMessage().content).toContain('without an id or a name');
  const reopened = setUp({ initialConversation: chat.agent.exportConversation() });
  expect(reopened.agent.getMessages()).toEqual(chat.agent.getMessages());
});

test('values keep their types through JSON text', () => {
  const leaves = [
    fc.constantFrom(undefined, null, NaN, Infinity, true, new Uint8Array([1])),
    fc.integer(),
    fc.string(),
  ];
  const values = fc.anything({
    key: fc.constantFrom('a', '$type', 'value'),
    values: [...leaves, fc.bigInt(), fc.date()],
    withMap: true,
    withSet: true,
  });
  fc.assert(
    fc.property(values, (value) => {
      expect(fromTaggedJson(JSON.parse(JSON.stringify(toTaggedJson(value))))).toEqual(value);
    }),
    { seed: 3, numRuns: 500 },
  );
});
