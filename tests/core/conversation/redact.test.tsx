import fc from 'fast-check';
import { renderToString } from 'react-dom/server';
import { ToolCallCard } from 'toolcards';
import { redactMessages, TOOL_CALL_STATUSES } from 'toolcards/core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { callEvent, callsOf, FINISH, makeTool, setUp, text } from '../harness';

const SECRET = 'sk_live_51HxQ9';
const MASK = '••••••••';
const KEYS = { deploy: ['token'] };
const call = (fields) => ({ id: 'a', name: 'deploy', status: 'completed', arguments: {}, ...fields });

function reply(toolCalls, ...others) {
  const blocks = [{ type: 'tool_calls', toolCalls }];
  return { id: 'm', role: 'assistant', content: '', blocks, parts: [...blocks, ...others] };
}
const redactCall = (fields, keys = KEYS) => callsOf(redactMessages([reply([call(fields)])], keys))[0];

test('a real turn keeps no trace of its secret, and the agent keeps its own', async () => {
  const deploy = makeTool('deploy', {
    parameters: z.object({ token: z.string(), service: z.string() }),
    sensitive: ['token'],
    execute({ token }, _context, { reportOutput }) {
      reportOutput(`using ${token}\n`);
      throw new Error(`${token} has expired`);
    },
  });
  const { agent, send, respond, calls } = setUp({ tools: [deploy, makeTool('note')] });
  await send(`Deploy with ${SECRET}`);
  await respond(
    callEvent('a', 'deploy', { token: SECRET, service: 'api' }),
    callEvent('b', 'note', { id: SECRET }),
    FINISH,
  );
  await expect.poll(() => calls().map(({ status }) => status)).toEqual(['error', 'completed']);
  await respond(text('The key **sk\\_live\\_**51HxQ9 has expired.'), FINISH);

  const messages = redactMessages(agent.getMessages(), {});
  expect(JSON.stringify(messages)).not.toMatch(/51HxQ9|unmasked|secrets/);
  expect(messages[0].content).toBe(`Deploy with ${MASK}`);
  expect(callsOf(messages)[0]).toMatchObject({
    arguments: { token: MASK, service: 'api' },
    output: `using ${MASK}\n`,
    error: `${MASK} has expired`,
  });
  expect(messages[1].parts[0].toolCalls[0]).toBe(messages[1].blocks[0].toolCalls[0]);
  expect(calls()[0].arguments.token).toBe(SECRET);
});

const quoting = (quote) => ({
  result: { rows: [{ [quote]: quote }] },
  partialResult: new Map([['key', quote]]),
  resultAsReturned: { text: quote, value: new Error(quote) },
  input: { link: new URL(`https://example.com/?key=${quote}`) },
  proposedInput: { old: quote },
  metadata: { trace: quote },
  displayName: quote,
  error: `No ${quote}`,
  inputErrors: [{ path: 'a', message: quote, params: { value: quote } }],
  approvalReason: quote,
  denialReason: quote,
  output: `\u001b[31m${quote}\u001b[0m\n`,
  progress: { message: quote },
  sources: [{ title: quote, sourceUrl: `https://example.com/${quote}` }],
  question: { message: quote, schema: { title: quote } },
  answers: [{ message: quote, value: quote }],
  subCalls: [call({ id: 'b', name: 'other', arguments: { nested: quote } })],
});

test('no field keeps a secret, in any status', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[a-z]{2,6}[_-]\d{4}[A-Za-z\d]{4,20}$/),
      fc.constantFrom(...TOOL_CALL_STATUSES),
      (token, status) => {
        const file = { type: 'file', mediaType: 'text/plain', url: `data:text/plain;base64,${btoa(token)}` };
        const source = { type: 'source', source: { title: token, sourceUrl: token } };
        const toolCall = call({ status, arguments: { token }, ...quoting(token) });
        const [message] = redactMessages(
          [reply([toolCall], { type: 'reasoning', content: token }, source, file)],
          KEYS,
        );
        expect(JSON.stringify(message)).not.toContain(token);
        expect(message.parts.at(-1).url).toBe('');
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('a sub-call has the keys of its own tool and of its parent', () => {
  const subCalls = [call({ id: 'b', name: 'login', arguments: { token: 'abc-1234', password: 'def-5678' } })];
  const redacted = redactCall({ subCalls, result: 'def-5678' }, { ...KEYS, login: ['password'] });
  expect(JSON.stringify(redacted)).not.toMatch(/1234|5678/);
});

test('beside Allow, nothing that will run is removed', () => {
  const command = 'grep "token=" app.log && rm -rf ~/work';
  const waiting = redactCall({ status: 'approval_requested', arguments: { command }, input: { command } });
  expect(waiting.arguments.command).toBe(command);
});

test('a schema keeps a field that has a sensitive name', () => {
  const question = { message: 'Key?', schema: { properties: { token: { type: 'string' } } } };
  expect(redactCall({ status: 'executing', question }).question).toEqual(question);
});

test.each(['content', 'assistant', 'tool_calls', 'completed'])(
  'the secret "%s" breaks no message',
  (token) => {
    const [message] = redactMessages([reply([call({ arguments: { token } })])], KEYS);
    expect(message).toMatchObject(reply([call({ arguments: { token: MASK } })]));
  },
);

test('a tool may have the name of a method of every object', () => {
  expect(redactCall({ name: 'constructor', arguments: { token: 'a' } }).arguments).toEqual({ token: 'a' });
});

test.each([
  [undefined, /keys by its name/],
  [['token'], /keys by its name/],
  [new Map([['deploy', ['token']]]), /keys by its name/],
  [() => {}, /keys by its name/],
  [{ deploy: 'token' }, /list of keys for "deploy"/],
  [{ deploy: { sensitive: ['token'] } }, /list of keys for "deploy"/],
  [{ deploy: undefined }, /list of keys for "deploy"/],
])('%o is refused as keys', (keys, message) => {
  expect(() => redactMessages([], keys)).toThrow(message);
});

test('a redacted call offers no edit', () => {
  const fields = { status: 'approval_requested', arguments: { token: SECRET }, input: { token: SECRET } };
  const html = (toolCall) =>
    renderToString(
      <ToolCallCard toolCall={toolCall} approvalOptions={{ edit: true }} onApprove={(_id, _options) => {}} />,
    );
  expect(html(call(fields))).toContain('Edit<');
  expect(html(redactCall(fields))).not.toContain('Edit<');
});

test("a redacted argument stays out of the header's summary, as a masked one does", () => {
  const toolCall = redactCall({ arguments: { token: SECRET, service: 'api', region: 'eu' } });
  expect(renderToString(<ToolCallCard toolCall={toolCall} />)).toContain('>api · eu<');
});
