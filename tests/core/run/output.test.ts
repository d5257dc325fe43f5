import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, setUp, tick } from '../harness';
import { atWork } from './at-work';

describe('reportOutput', () => {
  test('appends to a log that the model does not get, and ignores what comes after the end', async () => {
    const chat = await atWork();
    chat.handle.reportOutput('one\n');
    chat.handle.reportOutput('two');
    expect(chat.call().output).toBe('one\ntwo');
    await chat.end('ok');
    chat.handle.reportOutput('late');
    expect(chat.call().output).toBe('one\ntwo');
    expect(JSON.stringify(chat.requests[1].messages)).not.toContain('two');
  });

  test.each(['fail', 'cancel', 'reload'])(
    'the log and the provisional result outlast a %s',
    async (ending) => {
      const chat = await atWork();
      chat.handle.reportOutput('half way');
      chat.handle.reportResult({ at: new Date(0) });
      if (ending === 'fail') await chat.fail(new Error('Exited with code 1.'));
      if (ending === 'cancel') chat.agent.cancelToolCall('a');
      chat.agent.importConversation(chat.agent.exportConversation());
      expect(chat.call()).toMatchObject({ output: 'half way', partialResult: { at: new Date(0) } });
      expect(chat.call().result).toBeUndefined();
    },
  );

  test('a retry starts a new log, and a result replaces the provisional one', async () => {
    const chat = await atWork();
    chat.handle.reportOutput('first');
    chat.agent.cancelToolCall('a');
    chat.agent.retryToolCall('a');
    await tick();
    chat.handles[1].reportResult(1);
    chat.handle.reportOutput('from the first attempt');
    await chat.end(2);
    expect([chat.call().output, chat.call().partialResult, chat.call().result]).toEqual([
      undefined,
      undefined,
      2,
    ]);
  });

  test('past 1 MB the oldest whole lines go, and are counted', async () => {
    const chat = await atWork();
    for (let line = 0; line < 30_000; line++) chat.handle.reportOutput(`${String(line).padEnd(99)}\n`);
    const { output, droppedLines } = chat.call();
    expect([output.length, droppedLines, parseInt(output)]).toEqual([1_048_500, 19_515, 19_515]);
  });

  test('a line that is too long by itself keeps its end', async () => {
    const chat = await atWork();
    chat.handle.reportOutput(`${'🙂'.repeat(600_000)}!`);
    const { output, droppedLines } = chat.call();
    expect([output.length, output.isWellFormed(), droppedLines]).toEqual([1_048_575, true, 1]);
  });

  test('a thousand pieces notify once', async () => {
    const chat = await atWork();
    const listener = vi.fn();
    chat.agent.subscribe(listener, 'a');
    for (let piece = 0; piece < 1000; piece++) chat.handle.reportOutput('x');
    await vi.waitFor(() => expect(listener).toHaveBeenCalledOnce());
  });

  test('a secret that is split between pieces never shows, not even its start', async () => {
    const chat = await atWork(
      { sensitive: ['token'], parameters: z.object({ token: z.string() }) },
      { token: 'abc-12345' },
    );
    const shown = ['Using abc-1', '2345 now'].map(
      (piece) => (chat.handle.reportOutput(piece), chat.call().output),
    );
    expect(shown).toEqual(['Using ••••••••', 'Using •••••••• now']);
  });

  const withToken = (token) =>
    atWork({ sensitive: ['token'], parameters: z.object({ token: z.string() }) }, { token });

  test.each([
    ['its first letter', 'Using a', 'Using ••••••••'],
    ['a word that only ends like its start', 'Using data', 'Using data'],
    ['a colour inside it', '\x1b[1mabc\x1b[0m-12345\x1b[0m ok', '\x1b[1m••••••••\x1b[0m ok'],
    ['half a code after its start', 'abc-1\x1b[3', '••••••••\x1b[3'],
    [
      'a link that holds it',
      '\x1b]8;;http://a/abc-12345\x07a b\x1b]8;;\x07',
      '\x1b]8;;http://a/••••••••\x07a b\x1b]8;;\x07',
    ],
  ])('a secret is told from %s', async (_case, piece, shown) => {
    const chat = await withToken('abc-12345');
    chat.handle.reportOutput(piece);
    expect(chat.call().output).toBe(shown);
  });

  test('the end of a secret stays masked when its first lines are dropped', async () => {
    const chat = await withToken('BEGIN\nsecret-body\nEND');
    chat.handle.reportOutput(`BEGIN\nsecret-body\nEND\n${'.'.repeat(1_048_576 - 18)}`);
    expect(chat.call().output.slice(0, 11)).toBe('••••••••\n..');
  });

  test('bytes are refused with the way to decode them', async () => {
    const { handle } = await atWork();
    expect(() => handle.reportOutput(new Uint8Array(1))).toThrow('TextDecoder');
  });
});

test("a server's preliminary result is provisional, and stays when the call fails", async () => {
  const chat = setUp();
  await chat.send();
  await chat.respond(callEvent('a', 'scan'), { type: 'tool_result', id: 'a', result: 3, preliminary: true });
  expect(chat.calls()).toMatchObject([{ partialResult: 3 }]);
  expect(chat.calls()[0]).not.toHaveProperty('result');
  await chat.respond({ type: 'tool_error', id: 'a', error: 'Down' }, FINISH);
  expect([chat.calls()[0].result, chat.calls()[0].partialResult]).toEqual([undefined, 3]);
});
