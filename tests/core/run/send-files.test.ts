import { afterEach, describe, expect, test, vi } from 'vitest';
import { attachmentRules, checkAttachment } from '../../../src/core/attachments';
import { FINISH, setUp, text, tick } from '../harness';

const MB = 2 ** 20;
const picture = (name = 'a.png', size = 3) => new File([new Uint8Array(size)], name, { type: 'image/png' });
const namesIn = ({ parts = [] }) => parts.flatMap(({ name }) => name ?? []);

/** A file whose reading the test ends. */
function slowFile(name = 'slow.png') {
  const file = picture(name);
  let reading;
  file.arrayBuffer = () => new Promise((resolve, reject) => (reading = { resolve, reject }));
  return {
    file,
    read: () => (reading.resolve(new ArrayBuffer(3)), tick()),
    fail: () => (reading.reject(new DOMException('It was moved.', 'NotReadableError')), tick()),
  };
}

function start() {
  const chat = setUp();
  const { agent, requests } = chat;
  return {
    ...chat,
    async attach(message, ...files) {
      const count = requests.length;
      void agent.sendMessage(message, { files });
      while (requests.length === count && agent.getIsStreaming()) await tick();
    },
    asked: () => requests.at(-1).messages.filter(({ role }) => role === 'user'),
    shown: () => agent.getMessages().map((message) => [message.content, ...namesIn(message)]),
  };
}

afterEach(() => void vi.useRealTimers());

describe('sendMessage with files', () => {
  test('they come before the text, on the page, in the request and after a save', async () => {
    const { agent, attach, asked } = start();
    await attach('Look', picture());
    const parts = [
      { type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AAAA', name: 'a.png' },
      { type: 'text', content: 'Look' },
    ];
    expect([agent.getMessages()[0].parts, asked()[0].parts]).toEqual([parts, parts]);
    expect(setUp({ initialConversation: agent.exportConversation() }).agent.getMessages()).toEqual(
      agent.getMessages(),
    );
  });

  test('text may be blank with a file, and not without', async () => {
    const { attach, shown, requests } = start();
    await attach(' ');
    await attach(' ', picture());
    expect([shown(), requests.length]).toEqual([[['', 'a.png']], 1]);
  });

  test.each([
    ['notes.md', '', '# Hi', 'text/markdown'],
    ['SALES.CSV', 'application/vnd.ms-excel', 'a,b', 'text/csv'],
    ['old.xls', 'application/vnd.ms-excel', '\0', 'application/vnd.ms-excel'],
    ['main.ts', 'video/mp2t', 'let a', 'text/plain'],
    ['Dockerfile', '', 'FROM node', 'text/plain'],
    ['scan', '', '%PDF-1.7', 'application/pdf'],
    ['a.constructor', '', '\0\u0001', 'application/octet-stream'],
    ['a.txt', 'Text/Plain; charset=utf-8', 'Hi', 'text/plain'],
  ])('%s of type "%s" gets a sensible one', async (name, type, content, mediaType) => {
    const { attach, lastMessage } = start();
    await attach('', new File([content], name, { type }));
    expect(lastMessage().parts).toEqual([
      { type: 'file', name, mediaType, url: `data:${mediaType};base64,${btoa(content)}` },
    ]);
  });
});

describe('while a file is read', () => {
  test('a second message keeps its place, and one request carries both', async () => {
    const { agent, requests, asked, shown } = start();
    const slow = slowFile();
    const first = agent.sendMessage('One', { files: [slow.file] });
    expect([shown(), agent.getIsStreaming()]).toEqual([[['One']], true]);
    void agent.sendMessage('Two');
    await first;
    await tick();
    expect(requests).toEqual([]);
    await slow.read();
    expect(shown()).toEqual([['One', 'slow.png'], ['Two']]);
    expect([requests.length, asked().map(namesIn)]).toEqual([1, [['slow.png'], []]]);
  });

  test('Stop sends nothing and keeps the file for a retry', async () => {
    const { agent, requests, asked, shown } = start();
    const slow = slowFile();
    const done = agent.sendMessage('One', { files: [slow.file] });
    agent.stopGeneration();
    await done;
    await slow.read();
    expect([shown(), requests, agent.getIsStreaming()]).toEqual([[['One', 'slow.png']], [], false]);
    void agent.retryResponse();
    await tick();
    expect(asked().map(namesIn)).toEqual([['slow.png']]);
  });

  test.each(['read', 'fail'])('after a reset, its end (%s) changes nothing', async (end) => {
    const { agent, requests, send, shown } = start();
    const slow = slowFile();
    void agent.sendMessage('One', { files: [slow.file] });
    agent.resetConversation();
    await send('New');
    await slow[end]();
    expect([shown(), requests.length, agent.getIsStreaming()]).toEqual([[['New']], 1, true]);
  });

  test('a save tells the person and the model that the file is missing', async () => {
    const { agent } = start();
    void agent.sendMessage('', { files: [slowFile().file] });
    const next = start();
    next.agent.importConversation(agent.exportConversation());
    expect(next.shown()).toEqual([[''], ['Could not read the file "slow.png".']]);
    await next.send('Well?');
    expect(next.asked()[0].content).toBe('(The file "slow.png" is not included: it could not be read.)');
  });
});

describe('a file that cannot be read', () => {
  const ERROR = 'Could not read the file "slow.png": It was moved.';

  async function failOne() {
    const chat = start();
    const slow = slowFile();
    const done = chat.agent.sendMessage('Look', { files: [picture(), slow.file] });
    await slow.fail();
    await done;
    expect([chat.shown(), chat.requests]).toEqual([[['Look', 'a.png'], [ERROR]], []]);
    return { ...chat, slow };
  }

  test('is read again by a retry', async () => {
    const { agent, slow, shown, asked } = await failOne();
    void agent.retryResponse();
    await slow.read();
    expect([shown(), asked().map(namesIn)]).toEqual([
      [['Look', 'a.png', 'slow.png']],
      [['a.png', 'slow.png']],
    ]);
  });

  test('does not keep the other files from the next request', async () => {
    const { send, asked } = await failOne();
    await send('Never mind');
    expect([namesIn(asked()[0]), asked()[0].content]).toEqual([
      ['a.png'],
      expect.stringContaining('"slow.png" is not'),
    ]);
  });

  test('is reported in its place when a newer message has followed', async () => {
    const { agent, shown, requests } = start();
    const slow = slowFile();
    void agent.sendMessage('One', { files: [slow.file] });
    void agent.sendMessage('Two');
    await slow.fail();
    expect([shown(), requests.length]).toEqual([[['One'], [ERROR], ['Two']], 1]);
  });

  test('is given up after a minute', async () => {
    vi.useFakeTimers();
    const { agent, lastMessage } = start();
    void agent.sendMessage('One', { files: [slowFile().file] });
    await vi.advanceTimersByTimeAsync(60_000);
    expect(lastMessage().content).toContain('Timed out after 60 s.');
  });

  test.each([null, 'a.png', {}])('%j is no file', async (file) => {
    const { attach, lastMessage } = start();
    await attach('Look', file);
    expect(lastMessage().content).toContain('It is not a File.');
  });

  test.each([
    ['20 files', Array.from({ length: 21 }, () => 1)],
    ['20 MB', [10 * MB, 10 * MB + 1]],
  ])('past the limit of %s, none is read', async (limit, sizes) => {
    const { attach, shown, send, requests } = start();
    const arrayBuffer = vi.fn();
    await attach('Look', ...sizes.map((size) => ({ name: 'a.png', type: '', size, arrayBuffer })));
    expect(shown()).toEqual([['Look'], [expect.stringContaining(`limit of ${limit}`)]]);
    await send();
    expect([arrayBuffer.mock.calls, requests.length]).toEqual([[], 1]);
  });
});

describe('later requests', () => {
  test('keep a file that the model had begun to answer', async () => {
    const { attach, send, respond, cut, asked } = start();
    await attach('One', picture());
    await respond(text('I see'));
    await cut();
    await send();
    expect(asked().map(namesIn)).toEqual([['a.png'], []]);
  });

  test.each([
    ['20 MB', Array(6).fill([6 * MB]), [0, 0, 0, 1, 1, 1], 18 * MB],
    ['50 files', [20, 20, 20].map((count) => Array(count).fill(3000)), [0, 5, 20], 25 * 3000],
  ])('past %s carry the newest, say so, and save no more', async (_, messages, counts, savedBytes) => {
    const { agent, attach, send, respond, asked } = start();
    for (const sizes of messages) {
      await attach('', ...sizes.map((size) => picture('a.png', size)));
      expect(namesIn(asked().at(-1))).toHaveLength(sizes.length);
      await respond(text('Seen'), FINISH);
    }
    await send();
    expect(asked().map((message) => namesIn(message).length)).toEqual([...counts, 0]);
    expect(asked()[0].content).toContain('"a.png" is not included: there was no room');
    const saved = agent.exportConversation();
    expect(JSON.stringify(saved).length).toBeLessThan((savedBytes * 4) / 3 + 10_000);
    for (const shown of [agent, setUp({ initialConversation: saved }).agent].map((each) =>
      each.getMessages(),
    )) {
      expect(shown[0].parts[0]).toMatchObject({ name: 'a.png', notice: 'no_room' });
      expect(shown.flatMap(({ parts }) => parts)).toContainEqual({ type: 'omission', cause: 'no_room' });
    }
  });

  test("leave out a model's file that cannot fit, and tell both sides", async () => {
    const { agent, attach, send, respond, requests } = start();
    await attach('Animate it', picture());
    const url = `data:video/mp4;base64,${'A'.repeat(28 * MB)}`;
    await respond(text('Here.'), { type: 'file', mediaType: 'video/mp4', name: 'clip.mp4', url }, FINISH);
    await send();
    await respond(text('Yes.'), FINISH);
    const [asked, answer] = requests[1].messages;
    expect([namesIn(asked), namesIn(answer)]).toEqual([['a.png'], []]);
    expect(answer.content).toMatch(/^Here\.\n\n\(The file "clip.mp4" is not included: there was no room/);
    expect(agent.getMessages()[3].parts[0]).toEqual({ type: 'omission', cause: 'no_room' });
  });
});

test.each([
  [true, 'a.png', 'image/png', 10 * MB, undefined],
  [true, 'a.png', 'image/png', 10 * MB + 1, 'size'],
  [true, 'notes.md', '', 0, undefined],
  [true, 'a.zip', 'application/zip', 1, 'type'],
  [{ accept: 'image/*, .PDF' }, 'a.Pdf', '', 1, undefined],
  [{ accept: 'image/*, .PDF' }, 'a.heic', '', 1, undefined],
  [{ accept: 'image/*, .PDF' }, 'a.csv', 'text/csv', 1, 'type'],
  [{ accept: '' }, 'a.zip', 'application/zip', 1, undefined],
  [{ maxBytes: Infinity }, 'a.png', 'image/png', 20 * MB + 1, 'size'],
])('under the rules %j, %s (%s, %i bytes) is refused for: %s', (options, name, type, size, cause) => {
  expect(checkAttachment({ name, type, size }, attachmentRules(options))?.cause).toBe(cause);
});
