import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callSecrets, realCall } from '../../../src/core/call/mask-call';
import { NO_SECRETS } from '../../../src/core/values/secrets';
import { MASK } from '../../../src/core/values/sensitive';
import { callEvent, FINISH, makeTool, setUp, tick } from '../harness';
import { atWork } from '../run/at-work';

const LOGIN = { sensitive: ['token'], parameters: z.looseObject({}) };
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const reload = ({ agent }) =>
  setUp({ initialConversation: throughJson(agent.exportConversation()) }).calls()[0];

describe('a snapshot', () => {
  async function failed() {
    const chat = await atWork(LOGIN, { token: 'hunter2' });
    chat.handle.reportOutput('Sent hunter2\n');
    await chat.fail(new Error('Bad hunter2'));
    return chat.call();
  }

  test('has masked messages and real values, and a copy of it gives back the real messages', async () => {
    const call = await failed();
    expect(call).toMatchObject({
      arguments: { token: 'hunter2' },
      error: `Bad ${MASK}`,
      output: `Sent ${MASK}\n`,
      secrets: ['hunter2'],
    });
    expect(realCall(throughJson(call))).toMatchObject({ error: 'Bad hunter2', output: 'Sent hunter2\n' });
  });

  test("keeps the words that an app has put in a copy's field", async () => {
    const call = await failed();
    for (const error of ['Try later', `Sorry: ${call.error}`, undefined])
      expect(realCall({ ...call, error })).toMatchObject({ error, output: 'Sent hunter2\n' });
  });

  test('of a call with no sensitive keys is not searched, and gains no field', async () => {
    const ownKeys = vi.fn(() => []);
    const chat = await atWork({
      parameters: z.object({}).transform(() => ({ box: new Proxy(new (class {})(), { ownKeys }) })),
    });
    ownKeys.mockClear();
    chat.handle.reportOutput('token=abc-123');
    expect(callSecrets(chat.call())).toBe(NO_SECRETS);
    expect(Object.keys(chat.call())).not.toContain('secrets');
    expect(chat.call().output).toBe('token=abc-123');
    expect(ownKeys).not.toHaveBeenCalled();
  });

  test("does not take the words of a question's schema for secrets", async () => {
    const chat = await atWork(LOGIN);
    void chat.handle.ask({ message: 'Which?', schema: z.object({ token: z.string() }) });
    await expect.poll(() => chat.call().question).toBeDefined();
    chat.agent.answerToolCall('a', { token: 'abc-123' });
    await expect.poll(() => chat.call().secrets).toEqual(['abc-123']);
  });

  test('survives arguments that a schema has made undefined', async () => {
    const chat = await atWork(
      { ...LOGIN, parameters: z.looseObject({}).transform(() => undefined) },
      { token: 'hunter2' },
    );
    chat.handle.reportOutput('Sent hunter2\n');
    await chat.fail(new Error('No'));
    expect(chat.call()).toMatchObject({ status: 'error', output: `Sent ${MASK}\n` });
  });

  test('survives values that throw or never end', async () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const endless = () => Object.defineProperty({}, 'next', { enumerable: true, get: endless });
    const result = { proxy, chain: endless(), token: '\ud800 half' };
    const call = { id: 'a', name: 'a', status: 'completed', arguments: { token: 'hunter2' }, result };
    expect(callSecrets(call, ['token']).mask('hunter2')).toBe(MASK);
  });
});

describe('a secret that its field has lost', () => {
  test.each([
    ['a provisional result', ({ reportResult }) => [{ token: 'fresh-1' }, {}].forEach(reportResult)],
    [
      'progress',
      ({ reportProgress }) => ['token=fresh-1', 'On'].forEach((message) => reportProgress({ message })),
    ],
    [
      'a dropped line',
      ({ reportOutput }) => ['token=fresh-1\n', '.\n'.repeat(2 ** 19)].forEach(reportOutput),
    ],
  ])('stays masked after %s, also in a copy and after a reload', async (_name, meet) => {
    const chat = await atWork(LOGIN);
    // Output is taken in when the call is read, and the other reports need no reader.
    meet({ ...chat.handle, reportOutput: (text) => (chat.handle.reportOutput(text), chat.call()) });
    chat.handle.reportOutput('Sent fresh-1\n');
    await chat.end({ note: 'Used fresh-1' });
    for (const call of [chat.call(), throughJson(chat.call()), reload(chat)]) {
      expect(call.output.slice(-14)).toBe(`Sent ${MASK}\n`);
      expect(callSecrets(call).mask(call.result.note)).toBe(`Used ${MASK}`);
    }
  });

  test('stays masked after a retry', async () => {
    const chat = await atWork(LOGIN);
    await chat.fail(new Error('Refused token=fresh-1'));
    chat.agent.retryToolCall('a');
    await tick();
    chat.handles[1].reportOutput('Sent fresh-1\n');
    expect(chat.call().output).toBe(`Sent ${MASK}\n`);
  });

  test('is in no snapshot or save that does not quote it', async () => {
    const chat = await atWork(LOGIN);
    [{ token: 'fresh-1' }, {}].forEach(chat.handle.reportResult);
    expect(JSON.stringify(chat.call())).not.toContain('fresh-1');
    // Progress is not saved.
    chat.handle.reportProgress({ message: 'Trying fresh-1' });
    expect(chat.call().progress.message).toBe(`Trying ${MASK}`);
    expect(JSON.stringify(chat.agent.exportConversation())).not.toContain('fresh-1');
  });

  test('is not the start of one that was still arriving', async () => {
    const chat = await atWork(LOGIN);
    for (const token of ['a', 'an', 'answer', 'answer-42']) chat.handle.reportResult({ token });
    chat.handle.reportOutput('a log, an answer, answer-42\n');
    await chat.end();
    expect(chat.call().output).toBe(`a log, an answer, ${MASK}\n`);
  });
});

describe('a family', () => {
  /** A parent with no sensitive keys. Its second sub-call has them, and meets a secret after the first has ended. */
  async function family() {
    const parent = await atWork({}, {}, { auditEvents: true });
    const login = (_args, _context, { reportResult }) => void reportResult({ token: 'fresh-1' });
    const tools = [
      makeTool('say', { execute: () => Promise.reject(new Error('No fresh-1')) }),
      makeTool('login', { ...LOGIN, needsApproval: true, execute: login }),
    ];
    const child = setUp({ tools });
    parent.handle.attach(child.agent);
    await child.send();
    await child.respond(callEvent('say', 'say'), callEvent('in', 'login'), FINISH);
    const heard = vi.fn();
    parent.agent.subscribe(heard, 'a/say');
    parent.agent.approveToolCall('a/in');
    await tick();
    return { ...parent, child, heard };
  }

  test("masks one sub-call's secret in its parent and its sibling, and tells their listeners", async () => {
    const chat = await family();
    expect(chat.heard).toHaveBeenCalled();
    chat.handle.reportOutput('Got fresh-1\n');
    for (const call of [chat.call(), reload(chat)]) {
      const [sibling, login] = throughJson(call.subCalls);
      expect([call.output, sibling.error]).toEqual([`Got ${MASK}\n`, `No ${MASK}`]);
      expect(callSecrets(sibling).mask(realCall(sibling).error)).toBe(`No ${MASK}`);
      expect(JSON.stringify(login)).not.toContain('fresh-1');
    }
  });

  test('masks it in the events of a later sibling', async () => {
    const chat = await family();
    await chat.child.respond(callEvent('again', 'say', { id: 'fresh-1' }), FINISH);
    expect(chat.events.at(-1).data).toMatchObject({ toolCallId: 'a/again', input: { id: MASK } });
  });

  test('that was made by hand shares its values, and hands its keys only downwards', () => {
    const call = (fields) => ({ id: 'a', name: 'a', status: 'completed', arguments: {}, ...fields });
    const grandchild = call({ result: { pin: 'deep-1' } });
    const subCalls = [
      call({ sensitive: ['pin'], subCalls: [grandchild] }),
      call({ result: { pin: 'open-1' } }),
    ];
    expect(callSecrets(call({ subCalls })).mask('deep-1 open-1')).toBe(`${MASK} open-1`);
  });
});
