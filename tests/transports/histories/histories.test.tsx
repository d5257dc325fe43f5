import fc from 'fast-check';
import { renderToString } from 'react-dom/server';
import { AgentTranscript, ToolCallCard, ToolCardProvider } from 'toolcards';
import { messagesFromAnthropic, messagesFromOpenAi, messagesFromUIMessages } from 'toolcards/transports';
import { describe, expect, test } from 'vitest';
import { callsOf, outline } from './outline';

const UNKNOWN = { type: 'later', text: 'Hidden' };
const PICTURE = 'https://pictures.example/a.png';

/** Each format's way to write a question, words, and a step whose calls are `[id, input, result]`. */
const FORMATS = [
  {
    name: 'messagesFromUIMessages',
    convert: messagesFromUIMessages,
    say: (role, text, ...more) => ({ id: 'same', role, parts: [{ type: 'text', text }, ...more] }),
    picture: { type: 'file', mediaType: 'image/png', url: PICTURE },
    step: (...calls) => [
      {
        role: 'assistant',
        parts: calls.map(([toolCallId, input, output]) => ({
          type: 'tool-find',
          toolCallId,
          state: output ? 'output-available' : 'input-available',
          input,
          output,
        })),
      },
    ],
  },
  {
    name: 'messagesFromOpenAi',
    convert: messagesFromOpenAi,
    say: (role, text, ...more) => ({ id: 'same', role, content: [{ type: 'text', text }, ...more] }),
    picture: { type: 'image_url', image_url: { url: PICTURE } },
    step: (...calls) => [
      {
        role: 'assistant',
        tool_calls: calls.map(([id, input]) => ({
          id,
          function: { name: 'find', arguments: JSON.stringify(input) },
        })),
      },
      ...calls
        .filter((call) => call[2])
        .map(([id, , result]) => ({ role: 'tool', tool_call_id: id, content: JSON.stringify(result) })),
    ],
  },
  {
    name: 'messagesFromAnthropic',
    convert: messagesFromAnthropic,
    say: (role, text, ...more) => ({ id: 'same', role, content: [{ type: 'text', text }, ...more] }),
    picture: { type: 'image', source: { type: 'url', url: PICTURE } },
    step: (...calls) => [
      {
        role: 'assistant',
        content: calls.map(([id, input]) => ({ type: 'tool_use', id, name: 'find', input })),
      },
      {
        role: 'user',
        content: calls
          .filter((call) => call[2])
          .map(([id, , result]) => ({
            type: 'tool_result',
            tool_use_id: id,
            content: JSON.stringify(result),
          })),
      },
    ],
  },
];

const draw = (messages) =>
  renderToString(
    <ToolCardProvider tools={[{ name: 'find', sensitive: ['pin'] }]}>
      <AgentTranscript messages={messages} />
    </ToolCardProvider>,
  );

describe.each(FORMATS)('$name', ({ convert, say, step, picture }) => {
  test('skips an unknown block, and what only the model is told', () => {
    expect(
      outline(
        convert([say('system', 'Hidden'), say('user', 'Hi', UNKNOWN), say('assistant', 'Yes', UNKNOWN)]),
      ),
    ).toEqual([
      ['user', 'Hi'],
      ['assistant', 'Yes'],
    ]);
  });

  test('gives unique ids, and each call its own result, whatever ids the history has', () => {
    const ids = fc.array(fc.constantFrom('a', 'a#2', '', 'call', undefined, 1), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.property(fc.array(fc.tuple(ids, fc.boolean())), (steps) => {
      let n = 0;
      const history = steps.flatMap(([own, isAnswered]) => [
        say('user', 'Go'),
        ...step(...own.map((id) => [id, { n: ++n, isAnswered }, isAnswered ? { n } : undefined])),
      ]);
      const messages = convert(history);
      const calls = callsOf(messages);
      expect(new Set(messages.map(({ id }) => id)).size).toBe(steps.length * 2);
      expect(new Set(calls.map(({ id }) => id)).size).toBe(n);
      for (const { arguments: args, status, result } of calls)
        expect([status, result]).toEqual(
          args.isAnswered ? ['completed', { n: args.n }] : ['stopped', undefined],
        );
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('keeps the objects that have not changed, also where the last message is a copy', () => {
    const start = [say('user', 'Go'), ...step(['a', {}, { n: 1 }]), say('user', 'More')];
    const before = convert([...start, ...step(['a', {}, { n: 2 }], ['b', { n: 1 }])]);
    const history = [...start, ...step(['a', {}, { n: 2 }], ['b', { n: 1 }, { n: 3 }])];
    const after = convert(history);
    expect(after.map((message, index) => message === before[index])).toEqual([true, true, true, false]);
    expect(callsOf(after).map((call, index) => call === callsOf(before)[index])).toEqual([true, true, false]);
    expect(convert(history).at(-1)).toBe(after.at(-1));
  });

  test('follows a last message that grows in place', () => {
    const history = [say('user', 'Go'), say('assistant', 'One')];
    convert(history);
    Object.assign(history[1], say('assistant', 'One two'));
    expect(convert(history)[1].content).toBe('One two');
  });

  test('names the place where a history is malformed', () => {
    expect(() => convert({})).toThrow('messages must be a list');
    expect(() => convert([say('user', 'Go'), null])).toThrow('messages[1] must be an object');
    expect(() => convert([{}])).toThrow('messages[0].role must be text');
    expect(() => convert([{ role: 'user' }])).toThrow(/messages\[0\]\.(parts|content) must be a list/);
    expect(() => convert([say('user', 'Go'), say('assistant', 7)])).toThrow(
      /messages\[1\]\.\w+\[0\]\.text must be text/,
    );
  });

  test.each(['user', 'assistant'])('loads no remote picture of the %s', (role) => {
    const html = draw(convert([say(role, 'See', picture)]));
    expect(html).toContain('pictures.example');
    expect(html).not.toMatch(/<img|<link/);
  });
});

test('a result that answers no call is an error, rather than a loss', () => {
  const [, { step }, anthropic] = FORMATS;
  const [call, result] = step(['a', {}, { n: 1 }]);
  expect(() => messagesFromOpenAi([call, result, result])).toThrow('messages[2] is a result');
  expect(() => messagesFromAnthropic(anthropic.step(['a', {}, { n: 1 }]).slice(1))).toThrow(
    'messages[0].content[0] is a result',
  );
});

test('a failure that is an object is masked by its keys', () => {
  const html = draw(
    messagesFromOpenAi(FORMATS[1].step(['a', {}, { error: { why: 'Locked', pin: 'swordfish-42' } }])),
  );
  expect(html).toContain('Locked');
  expect(html).not.toContain('swordfish-42');
});

test.each([1, 2])('arguments that are not JSON are shown, and masked (%i messages)', (length) => {
  const history = FORMATS[1].step(['a', {}, 'Try again']).slice(0, length);
  history[0].tool_calls[0].function.arguments = '{"city":"Oslo","pin":"swordfish-42';
  const [call] = callsOf(messagesFromOpenAi(history));
  const open = (sensitive) =>
    renderToString(<ToolCallCard toolCall={call} sensitive={sensitive} defaultOpen />);
  expect(open([])).toContain('Oslo');
  expect(open(['pin'])).not.toContain('swordfish-42');
});

describe('under useChat', () => {
  const part = (state) => ({ type: 'tool-find', toolCallId: 'a', state, input: {}, approval: { id: 'p' } });
  const answer = (...parts) => ({ id: 'm', role: 'assistant', parts });
  const statuses = (...values) => callsOf(messagesFromUIMessages(...values)).map(({ status }) => status);

  test('only the calls of the last message are still at work', () => {
    const first = answer(part('input-available'), { ...part('approval-requested'), toolCallId: 'b' });
    expect(statuses([first], { status: 'streaming' })).toEqual(['executing', 'approval_requested']);
    expect(statuses([first])).toEqual(['stopped', 'approval_requested']);
    expect(statuses([first], { status: 'ready', browserTools: ['find'] })[0]).toBe('executing');
    expect(statuses([first, answer(part('input-streaming'))], { status: 'streaming' })).toEqual([
      'stopped',
      'stopped',
      'pending',
    ]);
  });

  test('an answer that was cut off says so, and an error is a failed request', () => {
    const history = [answer({ type: 'text', text: 'Half', state: 'streaming' })];
    expect(messagesFromUIMessages(history, { status: 'streaming' })[0]).not.toHaveProperty('isStopped');
    expect(messagesFromUIMessages(history, { status: 'ready' })[0].isStopped).toBe(true);
    const chat = { status: 'error', error: new Error('Gateway timeout') };
    const [, failure] = messagesFromUIMessages(history, chat);
    expect(failure).toMatchObject({ isError: true, content: 'Gateway timeout' });
    expect(messagesFromUIMessages(history, chat)[1]).toBe(failure);
  });

  test("a repeated id is unique in a sub-agent's calls too, and a part of an older SDK is refused", () => {
    const parent = () => answer({ ...part('output-available'), output: answer(part('input-available')) });
    const calls = callsOf(messagesFromUIMessages([parent(), parent()]));
    expect(calls.map(({ subCalls }) => subCalls[0].id)).toEqual(['a/a', 'a#2/a']);
    expect(() => messagesFromUIMessages([answer({ type: 'tool-invocation' })])).toThrow(
      'messages[0].parts[0] is not a tool part of ai 6 or 7',
    );
  });
});
