import { HttpAgent } from '@ag-ui/client';
import type { RunAgentInput } from '@ag-ui/core';
import { describe, expect, test, vi } from 'vitest';
import {
  agUiAgent,
  by,
  call,
  finished,
  interrupted,
  result,
  say,
  started,
  subagent,
  type Run,
} from '../../support/ag-ui-agent';
import { sse, streamOf } from '../../support/event-stream';
import { serve } from '../../support/loopback';
import { NOTED, PNG, pngFile, screenshotTool, SHOWN } from '../../support/pictures';
import { fromAgUiInput } from '../../support/prompts';
import { StrictProvider } from '../../support/strict-provider';
import { setUp } from './set-up';

const SOURCE = { type: 'data', value: PNG, mimeType: 'image/png' };
const ATTACHED = { type: 'image', source: SOURCE, metadata: { filename: 'shot.png' } };
const REFUSAL = [{ type: 'RUN_ERROR', message: 'This model takes no images' }];
const NOT_TEXT = {
  type: 'string_type',
  loc: ['body', 'messages', 2, 'tool', 'content'],
  msg: 'Input should be a valid string',
};

const think = (messageId: string, delta: string) => [
  { type: 'REASONING_START', messageId },
  { type: 'REASONING_MESSAGE_START', messageId, role: 'reasoning' },
  { type: 'REASONING_MESSAGE_CONTENT', messageId, delta },
  { type: 'REASONING_MESSAGE_END', messageId },
  { type: 'REASONING_END', messageId },
];
const outline = ({ agent }) =>
  agent.getMessages()[1].parts.map(({ type, content }) => `${type} ${content?.trim() ?? ''}`.trim());

function faultsIn(inputs: RunAgentInput[]) {
  const provider = new StrictProvider();
  return inputs.flatMap((input) => provider.check(fromAgUiInput(input)));
}

describe('reasoning', () => {
  test('shows in its place, and goes back as its own messages after a reload', async () => {
    const chat = await setUp([
      [
        ...think('r1', 'One.'),
        ...think('r2', 'Two.'),
        ...call('a', 'search', {}, 'm1'),
        result('a', 'Found'),
        ...think('r3', 'Three.'),
        ...say('m2', 'Done.'),
      ],
      say('m3', 'Yes.'),
    ]);
    await chat.agent.sendMessage('Go');
    const next = chat.reopen();
    await next.agent.sendMessage('More');
    expect(outline(next)).toEqual(['reasoning One.\n\nTwo.', 'tool_calls', 'reasoning Three.', 'text Done.']);
    expect(chat.inputs[1]?.messages.filter(({ role }) => role === 'reasoning')).toEqual(
      ['One.', 'Two.', 'Three.'].map((content, index) => ({
        id: `r${index + 1}`,
        role: 'reasoning',
        content,
      })),
    );
  });

  test("a sub-agent's is not shown as the agent's", async () => {
    const chat = await setUp([[...subagent('s', {}, by('s', think('r', 'Mine.'))), ...say('m', 'Done.')]]);
    await chat.agent.sendMessage('Go');
    expect(outline(chat)).toEqual(['tool_calls', 'text Done.']);
  });

  test("an older server's THINKING events show what `HttpAgent` reads in them", async () => {
    const thinking = (delta: string) => [
      { type: 'THINKING_TEXT_MESSAGE_START' },
      { type: 'THINKING_TEXT_MESSAGE_CONTENT', delta },
      { type: 'THINKING_TEXT_MESSAGE_END' },
    ];
    const events = [
      { type: 'THINKING_START' },
      ...thinking('One.'),
      ...thinking('Two.'),
      { type: 'THINKING_END' },
    ];
    const run = () => streamOf([sse(started, ...events, ...say('m', 'Done.'), finished())]);
    vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    const reference = new HttpAgent({ url: await serve(agUiAgent([run]).handler), threadId: 'thread' });
    await reference.runAgent({ runId: 'run' });
    const thoughts = reference.messages.flatMap(({ role, content }) => (role === 'reasoning' ? content : []));
    const chat = await setUp([run]);
    await chat.agent.sendMessage('Go');
    expect(outline(chat)).toEqual([`reasoning ${thoughts.join('\n\n')}`, 'text Done.']);
  });
});

describe("the person's files", () => {
  test('go as content parts, and text as text', async () => {
    const chat = await setUp([say('m1', 'Read.'), say('m2', 'Yes.')]);
    const files = [
      pngFile(),
      new File(['%PDF'], 'a.pdf', { type: 'application/pdf' }),
      new File(['Hi'], 'a.txt', { type: 'text/plain' }),
    ];
    await chat.agent.sendMessage('', { files });
    await chat.reopen().agent.sendMessage('More');
    expect(chat.inputs[1]?.messages[0]?.content).toEqual([
      ATTACHED,
      {
        type: 'document',
        source: { type: 'data', value: btoa('%PDF'), mimeType: 'application/pdf' },
        metadata: { filename: 'a.pdf' },
      },
      { type: 'text', text: '<file name="a.txt" type="text/plain">\nHi\n</file>' },
    ]);
    expect(faultsIn(chat.inputs)).toEqual([]);
  });

  test.each([
    ['drops them', () => 'See'],
    ['hands them back', (content) => content],
  ])('stay, and are saved once, where a snapshot %s', async (_name, stored) => {
    const snapshot: Run = ({ messages: [own] }) => [
      {
        type: 'MESSAGES_SNAPSHOT',
        messages: [
          { id: 's', role: 'system', content: 'Be brief.' },
          { ...own, content: stored(own!.content) },
          { id: 'm1', role: 'assistant', content: 'Seen.' },
        ],
      },
    ];
    const chat = await setUp([snapshot, say('m2', 'Yes.')]);
    await chat.agent.sendMessage('See', { files: [pngFile()] });
    await chat.reopen().agent.sendMessage('More');
    expect(chat.inputs[1]?.messages[1]?.content).toEqual([ATTACHED, { type: 'text', text: 'See' }]);
    expect(JSON.stringify(chat.agent.exportConversation()).split(PNG)).toHaveLength(2);
  });

  test('one that is refused stays behind on the thread that LangGraph has stored it in', async () => {
    const poisoned = new Set<string>();
    const graph: Run = ({ threadId, runId, messages }) => {
      if (JSON.stringify(messages).includes(PNG)) poisoned.add(threadId);
      return poisoned.has(threadId) ? REFUSAL : say(`lc_run-${runId}`, 'Yes.');
    };
    const chat = await setUp(Array(4).fill(graph));
    await chat.agent.sendMessage('Hi');
    await chat.agent.sendMessage('See', { files: [pngFile()] });
    await chat.agent.sendMessage('Never mind');
    const next = chat.reopen();
    await next.agent.sendMessage('More');
    expect([next.errors(), next.answer()]).toEqual([
      ['The server reported an error: This model takes no images'],
      'Yes.',
    ]);
    expect(chat.inputs.map(({ threadId }) => poisoned.has(threadId))).toEqual([true, true, false, false]);
    expect(chat.inputs[3]?.threadId).toBe(chat.inputs[2]?.threadId);
  });
});

describe("a tool's picture", () => {
  async function shoot(runs: Run[], toolPictures?: boolean) {
    const chat = await setUp([call('a', 'screenshot', {}, 'm1'), ...runs], { toolPictures });
    chat.agent.updateOptions({ tools: [screenshotTool()] });
    await chat.agent.sendMessage('Look');
    return { ...chat, results: () => chat.inputs.slice(1).map(({ messages }) => messages[2]?.content) };
  }
  const PARTS = [
    { type: 'text', text: SHOWN },
    { type: 'image', source: SOURCE },
  ];

  test.each([
    [undefined, NOTED],
    [true, PARTS],
  ])('with `toolPictures: %s`, also after a reload', async (toolPictures, content) => {
    const chat = await shoot([say('m2', 'Seen.'), say('m3', 'Yes.')], toolPictures);
    await chat.reopen().agent.sendMessage('More');
    expect([chat.results(), faultsIn(chat.inputs)]).toEqual([[content, content], []]);
  });

  test('that a snapshot hands back leaves its card and the history as they were', async () => {
    const snapshot: Run = ({ messages }) => [
      ...say('lc_run-2', 'Seen.'),
      {
        type: 'MESSAGES_SNAPSHOT',
        messages: [...messages, { id: 'lc_run-2', role: 'assistant', content: 'Seen.' }],
      },
    ];
    const chat = await shoot([snapshot, say('m3', 'Yes.')], true);
    await chat.agent.sendMessage('More');
    expect([chat.results(), chat.statuses(), faultsIn(chat.inputs)]).toEqual([
      [PARTS, PARTS],
      ['completed'],
      [],
    ]);
  });

  test.each<[string, Run]>([
    ['the model', REFUSAL],
    ['a server that takes only text there', () => Response.json({ detail: [NOT_TEXT] }, { status: 422 })],
  ])('that is refused by %s becomes a note', async (_name, refusal) => {
    const chat = await shoot([refusal, say('m2', 'Blind.'), say('m3', 'Yes.')], true);
    await chat.agent.sendMessage('More');
    expect([chat.results(), chat.errors()]).toEqual([[PARTS, NOTED, NOTED], []]);
  });

  test.each<[string, Run]>([
    ['its answer has begun', [...call('b', 'search', {}, 'm2'), ...REFUSAL]],
    ['the agent may have run it', () => new Response('', { status: 502 })],
  ])('is not sent again where %s', async (_name, failure) => {
    const chat = await shoot([failure], true);
    expect([chat.inputs.length, chat.errors().length]).toEqual([2, 1]);
  });

  test('never makes an Allow go twice', async () => {
    const asks = [
      ...call('a', 'screenshot', {}, 'm1'),
      ...call('b', 'drop', {}, 'm1'),
      interrupted({ id: 'i', reason: 'tool_call', toolCallId: 'b' }),
    ];
    const chat = await setUp([asks, REFUSAL], { toolPictures: true });
    chat.agent.updateOptions({ tools: [screenshotTool()] });
    const turn = chat.agent.sendMessage('Look');
    await chat.reaches('completed', 'approval_requested');
    chat.agent.approveToolCall('b');
    await turn;
    expect([chat.inputs.length, JSON.stringify(chat.inputs[1]).includes(PNG)]).toEqual([2, true]);
  });
});
