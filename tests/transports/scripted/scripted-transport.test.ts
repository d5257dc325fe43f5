import { scriptedTransport, type Script } from 'toolcards/transports';
import { afterEach, expect, test, vi } from 'vitest';
import { collect } from '../../support/event-stream';
import { startChat } from '../chat';

const WEATHER = { toolCalls: [{ name: 'get_weather', input: { city: 'Oslo' } }] };
const request = (signal = new AbortController().signal) => ({
  threadId: 't',
  messages: [],
  tools: [],
  signal,
});

afterEach(() => void vi.useRealTimers());

test('keeps its place when recreated, and starts over after a reset', async () => {
  const script: Script = [WEATHER, 'Cold.', 'Bye.'];
  const chat = startChat((each) => scriptedTransport(script)(each));
  await chat.agent.sendMessage('Weather?');
  await chat.agent.sendMessage('Thanks');
  expect(chat.answer()).toBe('Bye.');
  chat.agent.resetConversation();
  await chat.agent.sendMessage('Weather?');
  expect([chat.answer(), chat.ran.length]).toEqual(['Cold.', 2]);
});

test('streams text and arguments in pieces, and loses nothing', async () => {
  const input = { city: '🗼🗼🗼🗼 Tokyo' };
  const transport = scriptedTransport([{ text: ' Two\n\nwords ', toolCalls: [{ name: 'x', input }] }]);
  const events = await collect(transport(request()));
  const deltas = (type: string) =>
    events.flatMap((event) => (event.type === type && 'delta' in event ? event.delta : []));
  expect(deltas('text')).toEqual([' ', 'Two\n\n', 'words ']);
  expect(deltas('tool_call_delta')).toEqual(['{"city":', '"🗼🗼🗼🗼 To', 'kyo"}']);
});

test.each<[string, Script, string[]]>([
  ['at once', [{ error: 'Down' }, 'Back.'], []],
  ['after a result', [WEATHER, { error: 'Down' }, 'Back.'], ['completed']],
  ['after its calls', [{ ...WEATHER, error: 'Down' }, 'Back.'], ['stopped']],
])('goes on past a response that fails %s', async (_, script, statuses) => {
  const chat = startChat(scriptedTransport(script));
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('Again');
  expect([chat.errors(), chat.statuses(), chat.answer()]).toEqual([['Down'], statuses, 'Back.']);
});

test('plays the outcomes and approvals of server calls', async () => {
  const sources = [{ title: 'Refunds', sourceUrl: 'https://example.com' }];
  const toolCalls = [
    { name: 'a', server: { result: 0, sources } },
    { name: 'b', server: { error: 'Broken' } },
    { name: 'c', id: 'c', server: { needsApproval: true, result: 'Sent', sources } },
    { name: 'd', id: 'd', server: { needsApproval: true, result: 'Sent' } },
  ];
  const chat = startChat(scriptedTransport([{ toolCalls }, 'Done.']));
  const turn = chat.agent.sendMessage('Go');
  await chat.reaches('completed', 'error', 'approval_requested', 'approval_requested');
  chat.agent.approveToolCall('c');
  chat.agent.rejectToolCall('d');
  await turn;
  expect(chat.calls()).toMatchObject([
    { result: 0, sources },
    { error: 'Broken' },
    { result: 'Sent', sources },
    { status: 'denied' },
  ]);
  expect(chat.answer()).toBe('Done.');
});

test('a function answers from the request, as the script or as one response', async () => {
  const count = ({ messages }: { messages: readonly unknown[] }) => `${messages.length} so far`;
  for (const [script, answer] of [
    [count, '1 so far'],
    [[WEATHER, count], '2 so far'],
  ] as const) {
    const chat = startChat(scriptedTransport(script));
    await chat.agent.sendMessage('Go');
    expect(chat.answer()).toBe(answer);
  }
});

test('says when the script has run out', async () => {
  const chat = startChat(scriptedTransport([WEATHER]));
  await chat.agent.sendMessage('Go');
  expect(chat.errors()).toEqual([
    'The script has run out: this conversation needs response 2, and it has 1.',
  ]);
});

test('waits between pieces, and an abort ends the wait', async () => {
  vi.useFakeTimers();
  const stop = new AbortController();
  const events = scriptedTransport(['One two'], { delayMs: 50 })(request(stop.signal))[
    Symbol.asyncIterator
  ]();
  const received = vi.fn();
  void events.next().then(received);
  await vi.advanceTimersByTimeAsync(49);
  expect(received).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(received).toHaveBeenCalledOnce();
  const second = events.next();
  await vi.advanceTimersByTimeAsync(1);
  stop.abort();
  await expect(second).rejects.toMatchObject({ name: 'AbortError' });
  expect(vi.getTimerCount()).toBe(0);
});

test('goes on past an empty response', async () => {
  const chat = startChat(scriptedTransport([WEATHER, '', 'Back.']));
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('Again');
  expect(chat.answer()).toBe('Back.');
});
