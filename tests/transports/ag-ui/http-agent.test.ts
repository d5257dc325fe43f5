import { HttpAgent } from '@ag-ui/client';
import type { RunAgentInput } from '@ag-ui/core';
import { expect, test } from 'vitest';
import {
  agUiAgent,
  by,
  call,
  finished,
  MISSED_TURN,
  result,
  say,
  started,
  subagent,
  transcript,
  type AgUiEvent,
} from '../../support/ag-ui-agent';
import { serve } from '../../support/loopback';
import { setUp } from './set-up';

const search = (id: string, parent?: string) => call(id, 'search', { query: id }, parent);
const snapshot = (...messages: object[]) => ({ type: 'MESSAGES_SNAPSHOT', messages });
const encrypted = (subtype: string, entityId: string) => ({
  type: 'REASONING_ENCRYPTED_VALUE',
  subtype,
  entityId,
  encryptedValue: `secret of ${entityId}`,
});
const reasoning = [
  { type: 'REASONING_START', messageId: 'r' },
  { type: 'REASONING_MESSAGE_START', messageId: 'r', role: 'reasoning' },
  { type: 'REASONING_MESSAGE_CONTENT', messageId: 'r', delta: 'Let me ' },
  { type: 'REASONING_MESSAGE_CONTENT', messageId: 'r', delta: 'think.' },
  { type: 'REASONING_MESSAGE_END', messageId: 'r' },
  { type: 'REASONING_END', messageId: 'r' },
];
const wireCall = { id: 'a', type: 'function', function: { name: 'search', arguments: '{"query":"a"}' } };

const RUNS: Record<string, (input: RunAgentInput) => AgUiEvent[]> = {
  'two messages': () => [...say('m1', 'One.'), ...say('m2', 'Two.', { name: 'editor' })],
  'calls under one parent': () => [
    ...say('m1', 'Looking.'),
    ...search('a', 'm1'),
    ...search('b', 'm1'),
    result('a', '{ "hits": 1.0 }'),
    result('b', 'None'),
    ...say('m2', 'Done.'),
  ],
  'calls without a parent': () => [
    ...search('a'),
    ...search('b'),
    result('a', '{"hits":1}'),
    result('b', ''),
  ],
  'a call whose parent is an earlier message': () => [
    ...say('m1', 'One.'),
    ...say('m2', 'Two.'),
    ...search('a', 'm1'),
    result('a', 'A'),
  ],
  'a result in parts': () => [...search('a', 'm1'), result('a', [{ type: 'text', text: 'Hit' }])],
  chunks: () => [
    { type: 'REASONING_MESSAGE_CHUNK', messageId: 'r', delta: 'Hm' },
    { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm1', delta: 'Look' },
    { type: 'TEXT_MESSAGE_CHUNK', delta: 'ing.' },
    { type: 'TOOL_CALL_CHUNK', toolCallId: 'a', toolCallName: 'search', parentMessageId: 'm1', delta: '' },
    { type: 'TOOL_CALL_CHUNK', delta: '{"query"' },
    { type: 'TOOL_CALL_CHUNK', toolCallId: 'a', delta: ':"a"}' },
    result('a', 'A'),
  ],
  'a repeated start': () => [...search('a', 'm1'), ...search('a', 'm1'), result('a', 'A')],
  'a repeated start with other arguments': () => [
    ...search('a', 'm1'),
    ...call('a', 'search', {}, 'm1'),
    result('a', 'A'),
  ],
  'reasoning, encrypted values and metadata': () => [
    ...reasoning,
    encrypted('message', 'r'),
    ...say('m1', 'Looking.', { metadata: { model: 'small' } }),
    ...search('a', 'm1').map((event, index) => ({ ...event, metadata: { [`k${index}`]: index } })),
    { ...result('a', 'A'), metadata: { cached: true } },
    ...say('m2', 'Done.'),
    encrypted('tool-call', 'a'),
    encrypted('message', 'm1'),
  ],
  'sub-agents at two depths': () => [
    ...search('p', 'm1'),
    ...subagent('s', { parentToolCallId: 'p' }, [
      ...by('s', [...reasoning, ...say('s1', 'Looking.'), ...search('a', 's1')]),
      ...subagent('t', { parentToolCallId: 'a', parentSubagentRunId: 's' }, [
        ...by('t', [...search('b'), result('b', 'B'), ...say('t1', 'Found.')]),
      ]),
      ...by('s', [result('a', 'A'), ...say('s2', 'Found too.')]),
    ]),
    result('p', 'P'),
    ...say('m2', 'Done.'),
  ],
  'a sub-agent with no call, whose later events have no tag': () => [
    ...say('m1', 'One.'),
    ...subagent('s', {}, [
      ...say('s1', 'Looking.', { subagentRunId: 's' }),
      ...say('m2', 'Two.'),
      ...search('a', 's1'),
      result('a', 'A'),
    ]),
    ...say('m3', 'Done.'),
  ],
  'chunks of two sub-agents in turn': () => [
    ...by('s', [{ type: 'TEXT_MESSAGE_CHUNK', messageId: 's1', delta: 'Look' }]),
    ...by('t', [{ type: 'TEXT_MESSAGE_CHUNK', messageId: 't1', delta: 'Wait' }]),
    ...by('s', [{ type: 'TEXT_MESSAGE_CHUNK', delta: 'ing.' }]),
    ...by('s', [{ type: 'TOOL_CALL_CHUNK', toolCallId: 'a', toolCallName: 'search', delta: '{"query"' }]),
    ...by('t', [{ type: 'TOOL_CALL_CHUNK', toolCallId: 'b', toolCallName: 'search', delta: '{}' }]),
    ...by('t', [result('b', 'B')]),
    ...by('s', [{ type: 'TOOL_CALL_CHUNK', delta: ':"a"}' }, result('a', 'A')]),
    ...say('m1', 'Done.'),
  ],
  'a snapshot with a sub-agent': ({ messages }) => [
    snapshot(
      ...messages,
      { id: 's1', role: 'assistant', content: 'Looking.', toolCalls: [wireCall], subagentRunId: 's' },
      { id: 't', role: 'tool', toolCallId: 'a', content: 'A', subagentRunId: 's' },
      { id: 'm2', role: 'assistant', content: 'Done.' },
    ),
  ],
  'a message in another role': () => [...say('s', 'Be brief.', { role: 'developer' }), ...say('m1', 'Yes.')],
  'events that hold no history': () => [
    { type: 'STEP_STARTED', stepName: 'plan' },
    { type: 'ACTIVITY_SNAPSHOT', messageId: 'x', activityType: 'plan', content: {} },
    { type: 'CUSTOM', name: 'ping', value: 1 },
    { type: 'RAW', event: {} },
    { type: 'STEP_FINISHED', stepName: 'plan' },
    ...say('m1', 'Yes.'),
  ],
  'several runs': () => [...say('m1', 'One.'), finished(), started, ...say('m2', 'Two.')],
  'state and patches': () => [
    { type: 'STATE_SNAPSHOT', snapshot: { todo: ['a'], 'x/y': 1 } },
    ...say('m1', 'Noted.'),
    {
      type: 'STATE_DELTA',
      delta: [
        { op: 'add', path: '/todo/-', value: 'b' },
        { op: 'move', from: '/x~1y', path: '/count' },
      ],
    },
  ],
  'a snapshot alone': ({ messages }) => [
    snapshot(
      ...messages,
      { id: 'm1', role: 'assistant', toolCalls: [wireCall] },
      { id: 't', role: 'tool', toolCallId: 'a', content: 'No index', error: 'No index' },
      { id: 'x', role: 'activity', activityType: 'plan', content: {} },
      { id: 'm2', role: 'assistant', content: 'Sorry.' },
    ),
  ],
  'a snapshot without the streamed reasoning': ({ messages }) => [
    ...reasoning,
    ...say('m1', 'Yes.'),
    snapshot(...messages, { id: 'm1', role: 'assistant', content: 'Yes.' }),
    ...say('m2', 'And more.'),
  ],
  'snapshots that shorten the history': ({ messages }) => [
    ...search('a', 'm1'),
    result('a', 'A'),
    snapshot(...messages, { id: 'm2', role: 'assistant', content: 'Searched.' }),
    snapshot({ id: 's', role: 'system', content: 'They searched.' }),
  ],
};

test.each(Object.entries(RUNS))(
  'after %s, the next request is HttpAgent’s, also from a saved chat',
  async (_, run) => {
    const chat = await setUp([run, say('z', 'Next.'), say('z', 'Next.')]);
    await chat.agent.sendMessage('Go');
    const copy = chat.reopen();
    await chat.agent.sendMessage('Next');
    await copy.agent.sendMessage('Next');
    expect([chat.errors(), copy.errors(), chat.inputs.length]).toEqual([[], [], 3]);

    const peer = agUiAgent([run]);
    const reference = new HttpAgent({
      url: await serve(peer.handler),
      initialMessages: chat.inputs[0]?.messages,
    });
    await reference.runAgent();
    await reference.runAgent();
    for (const { messages, state } of chat.inputs.slice(1)) {
      // Where the run ended without an answer, we add a message so that the roles alternate.
      const written = messages.slice(0, -1).filter((message) => transcript([message])[0] !== MISSED_TURN);
      expect(written).toEqual(peer.inputs[1]?.messages);
      expect(state).toEqual(peer.inputs[1]?.state);
    }
  },
);
