import { describe, expect, test } from 'vitest';
import { call, finished, interrupted, result, say, started } from '../../support/ag-ui-agent';
import { sse, streamOf } from '../../support/event-stream';
import { setUp } from './set-up';

const weather = (id: string, city: string, parent?: string) => call(id, 'get_weather', { city }, parent);
const DONE = say('done', 'Done.');

test('a request has every field, a new run id, and the instructions as a message and as context', async () => {
  const chat = await setUp([weather('a', 'Oslo'), DONE], { body: { forwardedProps: { plan: 'team' } } });
  chat.agent.updateOptions({ customInstructions: 'Be brief.' });
  await chat.agent.sendMessage('Go');
  expect(chat.inputs[0]).toEqual({
    threadId: chat.agent.getThreadId(),
    runId: expect.any(String),
    messages: [
      { id: expect.any(String), role: 'developer', content: 'Be brief.' },
      { id: expect.any(String), role: 'user', content: 'Go' },
    ],
    tools: expect.arrayContaining([{ name: 'save', description: 'Saves', parameters: expect.any(Object) }]),
    context: [{ description: expect.any(String), value: 'Be brief.' }],
    state: {},
    forwardedProps: { plan: 'team' },
    protocolVersion: '1.0',
  });
  expect(chat.inputs[1]?.runId).not.toBe(chat.inputs[0]?.runId);
});

test('a failure is in both `content` and `error`, under an id that stays the same', async () => {
  const chat = await setUp([call('a', 'save', {}), DONE]);
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('More');
  const text = 'The tool call failed: The disk is full';
  expect(chat.inputs[1]?.messages[2]).toMatchObject({
    role: 'tool',
    toolCallId: 'a',
    content: text,
    error: text,
  });
  expect(chat.inputs[2]?.messages[2]).toEqual(chat.inputs[1]?.messages[2]);
});

test.each([
  ['{"hits": [1]}', { hits: [1] }],
  ['{"id": 12345678901234567890}', '{"id": 12345678901234567890}'],
  ['[draft] 007', '[draft] 007'],
  ['1.10', '1.10'],
])('the server’s result %s is shown exactly, and ends the turn', async (content, shown) => {
  const chat = await setUp([[...call('a', 'search', {}), result('a', content)]]);
  await chat.agent.sendMessage('Go');
  expect(chat.calls()).toMatchObject([{ status: 'completed', runsOn: 'server', result: shown }]);
  expect(chat.inputs).toHaveLength(1);
});

test('a browser tool that the server answered does not run', async () => {
  const chat = await setUp([[...weather('a', 'Oslo'), result('a', 'Cold')]]);
  await chat.agent.sendMessage('Go');
  expect([chat.ran, chat.statuses()]).toEqual([[], ['completed']]);
});

test('a server’s call that the agent talks past is stopped, not blamed on a missing tool', async () => {
  const chat = await setUp([[...call('a', 'log', {}), ...DONE]]);
  await chat.agent.sendMessage('Go');
  expect([chat.statuses(), chat.inputs.length]).toEqual([['stopped'], 1]);
});

test('calls in chunks run, and those without a parent share a group', async () => {
  const chunk = (fields: object) => ({ type: 'TOOL_CALL_CHUNK', ...fields });
  const chat = await setUp([
    [
      chunk({ toolCallId: 'a', toolCallName: 'get_weather', delta: '{"city":' }),
      chunk({ delta: '"Oslo"}' }),
      chunk({ toolCallId: 'b', toolCallName: 'save', delta: '' }),
    ],
  ]);
  await chat.agent.sendMessage('Go');
  expect(chat.ran).toEqual(['get_weather Oslo']);
  expect(chat.agent.getMessages()[1]).toMatchObject({
    blocks: [{ toolCalls: [{ id: 'a' }, { id: 'b', error: 'The disk is full' }] }],
  });
});

test.each([
  [['b'], ['stopped', 'completed']],
  [[], ['completed', 'completed']],
])('with pendingToolCallIds %j the calls end as %j', async (pendingToolCallIds, statuses) => {
  const end = finished({ type: 'success', pendingToolCallIds });
  const chat = await setUp([[...weather('a', 'Oslo'), ...weather('b', 'Rome'), end]]);
  await chat.agent.sendMessage('Go');
  expect(chat.statuses()).toEqual(statuses);
});

test('a cancelled run runs nothing, even where another run follows', async () => {
  const cancelled = [...weather('a', 'Oslo'), finished({ type: 'cancelled' })];
  const chat = await setUp([cancelled, [...weather('b', 'Rome'), ...cancelled.slice(-1), started, ...DONE]]);
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('Again');
  expect([chat.ran, chat.statuses()]).toEqual([[], ['stopped', 'stopped']]);
  expect(chat.errors()).toEqual(['The server cancelled the run.']);
});

test('a replayed call does not run again, but a new one with its id does', async () => {
  const oslo = weather('0', 'Oslo', 'm1');
  const chat = await setUp([
    oslo,
    [...oslo, ...DONE],
    weather('0', 'Oslo', 'm2'),
    weather('0', 'Rome', 'm2'),
  ]);
  await chat.agent.sendMessage('Go');
  expect(chat.ran).toEqual(['get_weather Oslo']);
  await chat.agent.sendMessage('Again');
  expect(chat.ran).toEqual(['get_weather Oslo', 'get_weather Oslo', 'get_weather Rome']);
  expect(chat.heard().filter((line) => line.startsWith('result 0'))).toHaveLength(3);
  expect(new Set(chat.inputs.at(-1)?.messages.map(({ id }) => id)).size).toBe(9);
});

test('a call that another message repeats with other arguments gets a new card, and only that runs', async () => {
  const chat = await setUp([[...weather('a', 'Oslo', 'm1'), ...weather('a', 'Rome', 'm2')]]);
  await chat.agent.sendMessage('Go');
  expect([chat.ran, chat.statuses()]).toEqual([['get_weather Rome'], ['stopped', 'completed']]);
  expect(chat.heard()).toHaveLength(3);
});

describe.each([undefined, 'm1'])('calls that share an id, in the message %s', (parent) => {
  const CITIES = ['Oslo', 'Rome', 'Bern'];
  const inBrowser = CITIES.flatMap((city) => weather('a', city, parent));
  const onServer = CITIES.flatMap((city) => call('a', 'search', { city }, parent));
  const shown = (chat) => chat.calls().map((card) => [card.arguments.city, card.result]);

  test('each run once, also when they are replayed, and go back under ids of their own', async () => {
    const end = finished({ type: 'success', pendingToolCallIds: ['a'] });
    const chat = await setUp([
      [...inBrowser, end],
      [...inBrowser, ...DONE],
    ]);
    await chat.agent.sendMessage('Go');
    expect(chat.ran).toEqual(CITIES.map((city) => `get_weather ${city}`));
    const [, { toolCalls }, ...results] = chat.inputs[1].messages;
    expect(new Set(toolCalls.map(({ id }) => id)).size).toBe(3);
    expect(results.map(({ toolCallId }) => toolCallId)).toEqual(toolCalls.map(({ id }) => id));
  });

  test('get the server’s results in order, where it answers them itself', async () => {
    const chat = await setUp([[...inBrowser, ...CITIES.map((city) => result('a', `In ${city}`)), ...DONE]]);
    await chat.agent.sendMessage('Go');
    expect(shown(chat)).toEqual(CITIES.map((city) => [city, `In ${city}`]));
  });

  test('replace each other on the server, and the last never shows another’s result', async () => {
    const chat = await setUp([[...onServer, ...CITIES.map((city) => result('a', `In ${city}`)), ...DONE]]);
    await chat.agent.sendMessage('Go');
    expect(chat.statuses()).toEqual(['stopped', 'stopped', 'completed']);
    expect(shown(chat).at(-1)).toEqual(['Bern', 'In Bern']);
  });

  test('get their results from a snapshot', async () => {
    const toolCalls = CITIES.map((city) => ({
      id: 'a',
      type: 'function',
      function: { name: 'get_weather', arguments: JSON.stringify({ city }) },
    }));
    const stored = [
      { id: parent ?? 'a', role: 'assistant', toolCalls },
      ...CITIES.map((city) => ({ id: city, role: 'tool', toolCallId: 'a', content: `In ${city}` })),
    ];
    const chat = await setUp([
      ({ messages }) => [...inBrowser, { type: 'MESSAGES_SNAPSHOT', messages: [...messages, ...stored] }],
    ]);
    await chat.agent.sendMessage('Go');
    expect(shown(chat)).toEqual(CITIES.map((city) => [city, `In ${city}`]));
  });

  test('do not run or ask where an interrupt names that id', async () => {
    const chat = await setUp([
      [...inBrowser, interrupted({ id: 'i', reason: 'tool_call', toolCallId: 'a' })],
    ]);
    void chat.agent.sendMessage('Go');
    await chat.reaches('stopped', 'stopped', 'stopped', 'approval_requested');
    expect([chat.calls().at(-1).name, chat.ran]).toEqual(['agent_question', []]);
  });
});

// The texts are those that the frameworks' sources write. Neither stream has any other mark.
test.each([
  ['No such order.\n\nFix the errors and try again.', 'No such order.'],
  ['Error: Requested function "find" not found.', 'Error: Requested function "find" not found.'],
])('the result %j fails its card, and goes back as it came', async (content, error) => {
  const chat = await setUp([[...call('a', 'find', {}), result('a', content), ...DONE], DONE]);
  await chat.agent.sendMessage('Go');
  expect(chat.calls()).toMatchObject([{ status: 'error', error }]);
  await chat.reopen().agent.sendMessage('More');
  expect(chat.inputs[1].messages[2]).toEqual({ id: 'result-a', role: 'tool', toolCallId: 'a', content });
});

test('a result that only quotes those words is data', async () => {
  const chat = await setUp([
    [...call('a', 'lint', {}), result('a', 'It said: Fix the errors and try again.')],
  ]);
  await chat.agent.sendMessage('Go');
  expect(chat.statuses()).toEqual(['completed']);
});

test('nulls, comments and events of older servers are passed over', async () => {
  const events = weather('a', 'Oslo').map((event) => ({ ...event, parentMessageId: null, metadata: null }));
  const thinking = { type: 'THINKING_TEXT_MESSAGE_CONTENT', delta: 'Hm' };
  const body = sse(started, thinking, ...events, { ...finished(), outcome: null });
  const chat = await setUp([() => streamOf([': ping\n\n', body]), DONE]);
  await chat.agent.sendMessage('Go');
  expect([chat.ran, chat.answer()]).toEqual([['get_weather Oslo'], 'Done.']);
});

test.each([
  [[{ type: 'RUN_ERROR', message: 'No quota' }], 'The server reported an error: No quota'],
  [[finished(), started], 'closed before the response was complete'],
  [['[DONE]'], 'closed before the response was complete'],
  [[{ type: 'text-delta' }], 'not an AG-UI stream'],
  [[{ type: 'TOOL_CALL_CHUNK', delta: '{' }], 'TOOL_CALL_CHUNK event without a valid toolCallId'],
  [[{ type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta: {} }], 'without a valid delta'],
  [[{ type: 'MESSAGES_SNAPSHOT' }], 'without a valid list of messages'],
  [[finished({ type: 'paused' })], 'without a valid outcome'],
])('%j after a call runs nothing and names the cause', async (events, cause) => {
  const chat = await setUp([() => streamOf([sse(started, ...weather('a', 'Oslo'), ...events)])]);
  await chat.agent.sendMessage('Go');
  expect([chat.ran, chat.errors()]).toEqual([[], [expect.stringContaining(cause)]]);
});
