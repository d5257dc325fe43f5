import fc from 'fast-check';
import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { callEvent, FINISH, makeTool, setUp, text } from '../harness';

const reasoning = (delta) => ({ type: 'reasoning', delta }) as const;
const source = (sourceUrl) => ({ type: 'source', source: { title: 'Page', sourceUrl } }) as const;
const PICTURE = { type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AQID' } as const;
const words = ({ parts }) => parts.map(({ type, content }) => `${type}: ${content}`);

function reopen(agent: Agent) {
  const next = setUp();
  next.agent.importConversation(JSON.stringify(agent.exportConversation()));
  return next;
}

/** The page's parts after each commit, and the history of the next request. */
async function play(events) {
  const seen = [];
  let history;
  const agent = new Agent({
    async *transport({ messages }) {
      history = messages;
      for (const event of messages.length === 1 ? events : [text('Again')]) {
        yield event;
        if (messages.length === 1) seen.push(...(agent.getMessages()[1]?.parts ?? []));
      }
      yield FINISH;
    },
  });
  await agent.sendMessage('Go');
  await agent.sendMessage('More');
  return { seen, step: history[1], messages: agent.getMessages() };
}

afterEach(() => void vi.useRealTimers());

describe('reasoning', () => {
  test.each([
    ['text', reasoning('Hm'), text('Yes')],
    ['a call', reasoning('Hm'), callEvent('a', 'read')],
    ['a new step', reasoning('Hm'), { type: 'step' }],
    ['the response’s end', reasoning('Hm'), FINISH],
    ['its closing tag', text('<think>Hm</th'), text('ink>')],
  ])('has no duration until %s ends it', async (_, begin, end) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { agent, send, respond } = setUp();
    await send();
    await respond(begin);
    expect(agent.getMessages()[1].parts).toStrictEqual([{ type: 'reasoning', content: 'Hm' }]);
    vi.advanceTimersByTime(1200);
    await respond(end as never);
    vi.advanceTimersByTime(500);
    agent.stopGeneration();
    expect(agent.getMessages()[1].parts[0]).toEqual({ type: 'reasoning', content: 'Hm', durationMs: 1200 });
  });

  test.each([reasoning('Hm'), text('<think>Hm')])('a save and Stop both end %j', async (event) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { agent, send, respond, lastMessage } = setUp();
    await send();
    await respond(event);
    vi.advanceTimersByTime(700);
    const saved = reopen(agent).lastMessage();
    agent.stopGeneration();
    expect(lastMessage().parts).toEqual([{ type: 'reasoning', content: 'Hm', durationMs: 700 }]);
    expect(saved).toEqual(lastMessage());
  });

  test('is in neither the content nor the history', async () => {
    const { messages, step } = await play([
      reasoning('Hm'),
      text('One'),
      reasoning(' '),
      text(' two'),
      reasoning('So'),
      text('.'),
    ]);
    expect(words(messages[1])).toEqual(['reasoning: Hm', 'text: One two', 'reasoning: So', 'text: .']);
    expect(messages[1].blocks.map(({ type }) => type)).toEqual(['text', 'text']);
    expect(step.parts).toEqual([{ type: 'text', content: 'One two.' }]);
  });

  test.each([
    [reasoning('Hm'), 'The model gave no answer.'],
    [text('<think>Hm</think>\n'), 'The model gave no answer.'],
    [source('/a'), 'The model gave no answer.'],
    [PICTURE, undefined],
  ])('a turn of only %j ends with the error %s', async (event, error) => {
    const { messages } = await play([event]);
    expect(messages.find(({ isError }) => isError)?.content).toBe(error);
  });

  test('after a server’s call it does not stand in for the answer', async () => {
    const { requests, send, respond } = setUp();
    await send();
    await respond(
      callEvent('a', 'search'),
      { type: 'tool_result', id: 'a', result: 1 },
      reasoning('Hm'),
      FINISH,
    );
    expect(requests).toHaveLength(2);
  });
});

describe('a think block', () => {
  test('split anywhere, it shows as reasoning without a trace of its tags, and goes back as written', async () => {
    const written = '\n<think>\nIs 1 < 2?\n</think>\n\nYes.';
    const cuts = fc.uniqueArray(fc.nat(written.length)).map((list) => [0, ...list.sort((a, b) => a - b)]);
    await fc.assert(
      fc.asyncProperty(cuts, async (starts) => {
        const { seen, step, messages } = await play(
          starts.map((start, index) => text(written.slice(start, starts[index + 1]))),
        );
        expect(words(messages[1])).toEqual(['reasoning: Is 1 < 2?', 'text: Yes.']);
        for (const { type, content } of seen)
          expect((type === 'text' ? 'Yes.' : 'Is 1 < 2?').startsWith(content)).toBe(true);
        expect([step.content, step.parts]).toEqual([written, [{ type: 'text', content: written }]]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each([
    [['<thi', 'ng>']],
    [['<thi']],
    [['Use ', '<think>a</think>']],
    [['  ', ' code']],
    [['<thinking>a</thinking>']],
  ])('%j is only text', async (deltas) => {
    const { messages } = await play(deltas.map(text));
    expect(words(messages[1])).toEqual([`text: ${deltas.join('')}`]);
  });

  test('only the first is reasoning, in each step', async () => {
    const { messages } = await play([
      text('<think>a</think>b<think>c</think>'),
      { type: 'step' },
      text('<think>d</think>e'),
    ]);
    expect(words(messages[1])).toEqual([
      'reasoning: a',
      'text: b<think>c</think>',
      'reasoning: d',
      'text: e',
    ]);
  });

  test('an empty one shows nothing', async () => {
    const { messages } = await play([text('<think>\n\n</think>\n\nHi')]);
    expect(words(messages[1])).toEqual(['text: Hi']);
  });
});

describe('files and sources', () => {
  test('a source splits neither a sentence nor a group of calls, and shows once', async () => {
    const { send, respond, lastMessage } = setUp({ tools: [makeTool('read')] });
    await send();
    await respond(
      text('High '),
      source('/a'),
      text('tide.'),
      source('/a'),
      callEvent('a', 'read'),
      source('/b'),
      callEvent('b', 'read'),
    );
    expect(lastMessage().parts.map(({ type }) => type)).toEqual(['text', 'source', 'tool_calls', 'source']);
    expect(lastMessage().content).toBe('High tide.');
  });

  test('a file that is only a link shows, and goes back as a note', async () => {
    const { messages, step } = await play([PICTURE, { ...PICTURE, url: '/files/a.png' }]);
    const note = { type: 'text', content: expect.stringContaining('it is only a link') };
    expect([messages[1].parts.length, step.parts]).toEqual([2, [PICTURE, note]]);
  });

  test.each([
    ['text_reset', ['reasoning', 'file', 'source']],
    ['content_reset', undefined],
  ])('%s leaves %j', async (type, left) => {
    const { agent, send, respond } = setUp();
    await send();
    await respond(reasoning('Hm'), text('A'), PICTURE, source('/a'), { type } as never);
    expect(agent.getMessages()[1]?.parts.map((part) => part.type)).toEqual(left);
  });

  test('a server’s wrong fields cannot spoil the saved conversation', async () => {
    const { agent, send, respond } = setUp();
    await send();
    await respond(
      ...([
        { ...PICTURE, mediaType: 7, name: {} },
        { type: 'source', source: { title: 7 } },
        { type: 'source' },
        { type: 'file' },
      ] as never[]),
    );
    expect(agent.getMessages().at(-1).content).toBe('The server sent a file with no URL.');
    expect(reopen(agent).agent.getMessages()).toEqual(agent.getMessages());
  });

  test.each([
    ['5,000 files', 5000, (index) => [reasoning('a'), text(`${index}`)]],
    ['50,000,000 characters', 5, () => [{ ...PICTURE, url: 'a'.repeat(10_000_000) }]],
  ])('a response may hold %s, and no more', async (limit, count, make) => {
    for (const extra of [0, 1]) {
      const agent = new Agent({
        async *transport() {
          for (let index = 0; index < count + extra; index++) yield* make(index);
          yield FINISH;
        },
      });
      await agent.sendMessage('Go');
      const errors = agent.getMessages().flatMap(({ isError, content }) => (isError ? content : []));
      expect(errors).toEqual(extra ? [expect.stringContaining(limit)] : []);
    }
  });

  test('a script gives all of them, and a saved conversation keeps them', async () => {
    const { type: _, ...file } = PICTURE;
    const transport = scriptedTransport([
      { reasoning: 'Let me see.', text: 'Here.', files: [file], sources: [source('/a').source] },
      { files: [file] },
      '<think>Hm</think>Third',
    ]);
    const agent = new Agent({ transport });
    for (const message of ['One', 'Two', 'Three']) await agent.sendMessage(message);
    const [, first, , second, , third] = agent.getMessages();
    expect(first.parts).toEqual([
      { type: 'reasoning', content: 'Let me see.', durationMs: expect.any(Number) },
      { type: 'text', content: 'Here.' },
      PICTURE,
      source('/a'),
    ]);
    expect([second.parts, third.content]).toEqual([[PICTURE], 'Third']);
    expect(reopen(agent).agent.getMessages()).toEqual(agent.getMessages());
  });
});
