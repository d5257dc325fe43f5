import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { streamOf } from '../support/event-stream';
import { deadServer, serve, type Handler } from '../support/loopback';
import { StrictProvider } from '../support/strict-provider';
import { BACK_ENDS, type ModelStep } from './back-ends';
import { startChat } from './chat';

const WEATHER: ModelStep = { calls: [['a', 'get_weather', { city: 'Oslo' }]] };
const DELETE: ModelStep = { calls: [['a', 'delete_file', { path: 'a.txt' }]] };
const BACK: ModelStep = { text: 'Back again.' };
const STOPPED = expect.stringMatching(/^result a: .*stopped.*did not run/);
const NO_ANSWER = 'assistant: (This turn ended before I answered.)';

describe.each(BACK_ENDS)('$name', ({ connect, route: looseRoute, endMarker }) => {
  /** A route that fails its test if any request breaks a rule that providers publish. */
  function route(steps: ModelStep[]) {
    const made = looseRoute(steps);
    const provider = new StrictProvider();
    onTestFinished(() => expect(made.prompts().flatMap((prompt) => provider.check(prompt))).toEqual([]));
    return made;
  }

  /** `first` stands between the route and the first request. */
  async function setUp(steps: ModelStep[], first?: (request: Request, real: Handler) => ReturnType<Handler>) {
    const { handler, heard } = route(steps);
    const requests: Request[] = [];
    const url = await serve((request) =>
      requests.push(request) === 1 && first ? first(request, handler) : handler(request),
    );
    return { ...startChat(connect(url)), heard, requests, url };
  }

  async function withoutEnd(response: Response) {
    const text = await response.text();
    return text.slice(0, text.lastIndexOf('data:', text.indexOf(endMarker)));
  }

  test('text arrives, and is in the next prompt', async () => {
    const chat = await setUp([{ text: 'Hello there.' }, BACK]);
    await chat.agent.sendMessage('Hi');
    expect(chat.answer()).toBe('Hello there.');
    await chat.agent.sendMessage('More');
    expect(chat.heard()).toEqual(['user: Hi', 'assistant: Hello there.', 'user: More']);
  });

  test('a call runs, and its result comes before the text that followed it', async () => {
    const chat = await setUp([{ ...WEATHER, text: 'Looking.' }, { text: 'Cold.' }, BACK]);
    await chat.agent.sendMessage('Weather?');
    await chat.agent.sendMessage('Thanks');
    expect(chat.calls()).toMatchObject([
      { status: 'completed', runsOn: 'browser', arguments: { city: 'Oslo' } },
    ]);
    expect(chat.ran).toEqual(['get_weather Oslo']);
    expect(chat.heard()).toEqual([
      'user: Weather?',
      'assistant: Looking.',
      'call a: get_weather {"city":"Oslo"}',
      'result a: {"city":"Oslo","celsius":4}',
      'assistant: Cold.',
      'user: Thanks',
    ]);
  });

  test('parallel calls that are allowed, denied and failed are answered in one request', async () => {
    const calls: ModelStep['calls'] = [
      ['a', 'delete_file', { path: 'a.txt' }],
      ['b', 'delete_file', { path: 'b.txt' }],
      ['c', 'save', ''],
    ];
    const chat = await setUp([{ calls }, BACK]);
    const turn = chat.agent.sendMessage('Tidy up');
    await chat.reaches('approval_requested', 'approval_requested', 'error');
    expect(chat.ran).toEqual([]);
    chat.agent.approveToolCall('a');
    chat.agent.rejectToolCall('b', { reason: 'Still needed' });
    await turn;
    expect(chat.statuses()).toEqual(['completed', 'denied', 'error']);
    expect(chat.ran).toEqual(['delete_file a.txt']);
    expect(chat.requests).toHaveLength(2);
    expect(chat.heard().slice(-3)).toEqual([
      'result a: null',
      expect.stringMatching(/^result b: .*declined.*did not run.*Still needed/),
      expect.stringMatching(/^result c: .*The disk is full/),
    ]);
  });

  test.each([
    ['a wrong field', 'get_weather', { city: 7 }, /city/],
    ['broken JSON', 'get_weather', '{"city": Oslo}', /JSON/],
    ['an unknown tool', 'get_tides', {}, /get_tides/],
  ])('%s fails the card, and the model learns why', async (_, name, input, cause) => {
    const chat = await setUp([{ calls: [['a', name, input]] }, BACK]);
    await chat.agent.sendMessage('Go');
    expect(chat.calls()).toMatchObject([{ status: 'error', error: expect.stringMatching(cause) }]);
    expect(chat.heard().at(-1)).toMatch(new RegExp(`^result a: .*${cause.source}`, 's'));
    expect([chat.ran, chat.answer()]).toEqual([[], BACK.text]);
  });

  test('a token limit inside an argument stops every call of the step', async () => {
    const calls: ModelStep['calls'] = [...WEATHER.calls!, ['b', 'get_weather', '{"city":"Ber']];
    const chat = await setUp([{ calls, hitsTokenLimit: true }, BACK]);
    await chat.agent.sendMessage('Go');
    expect(chat.statuses()).toEqual(['stopped', 'stopped']);
    expect(chat.errors()).toEqual([expect.stringContaining('token limit')]);
    await chat.agent.sendMessage('Again');
    expect(chat.heard()).toContain('call b: get_weather {}');
    expect([chat.ran, chat.answer()]).toEqual([[], BACK.text]);
  });

  test.each(['close', 'break'] as const)('a stream cut by a %s runs nothing', async (ending) => {
    const chat = await setUp([WEATHER, BACK], async (request, real) =>
      streamOf([await withoutEnd(await real(request))], ending),
    );
    await chat.agent.sendMessage('Go');
    expect(chat.errors()).toEqual([expect.stringContaining('closed before the response was complete')]);
    expect([chat.statuses(), chat.requests.length]).toEqual([['stopped'], 1]);
    await chat.agent.sendMessage('Again');
    expect(chat.heard().slice(-3)).toEqual([STOPPED, NO_ANSWER, 'user: Again']);
    expect([chat.ran, chat.answer()]).toEqual([[], BACK.text]);
  });

  test('Stop closes the connection and is no error', async () => {
    const chat = await setUp([WEATHER, BACK], async (request, real) =>
      streamOf([await withoutEnd(await real(request))], 'hang'),
    );
    void chat.agent.sendMessage('Go');
    await chat.reaches('pending');
    chat.agent.stopGeneration();
    await vi.waitFor(() => expect(chat.requests[0]?.signal.aborted).toBe(true), 20_000);
    await chat.agent.sendMessage('Again');
    expect([chat.statuses(), chat.errors(), chat.ran, chat.answer()]).toEqual([
      ['stopped'],
      [],
      [],
      BACK.text,
    ]);
  });

  test('Stop during an approval runs nothing, and the model learns that', async () => {
    const chat = await setUp([DELETE, BACK]);
    void chat.agent.sendMessage('Go');
    await chat.reaches('approval_requested');
    chat.agent.stopGeneration();
    await chat.agent.sendMessage('Again');
    expect(chat.heard().slice(-3)).toEqual([STOPPED, NO_ANSWER, 'user: Again']);
    expect([chat.ran, chat.requests.length, chat.answer()]).toEqual([[], 2, BACK.text]);
  });

  test('an imported approval sends nothing until it is answered', async () => {
    const chat = await setUp([DELETE, BACK]);
    void chat.agent.sendMessage('Go');
    await chat.reaches('approval_requested');
    const reopened = startChat(connect(chat.url));
    reopened.agent.importConversation(JSON.parse(JSON.stringify(chat.agent.exportConversation())));
    reopened.agent.approveToolCall('a');
    await vi.waitFor(() => expect(reopened.answer()).toBe(BACK.text), 20_000);
    expect([chat.ran, reopened.ran, chat.requests.length]).toEqual([[], ['delete_file a.txt'], 2]);
    expect(chat.heard()).toEqual(['user: Go', 'call a: delete_file {"path":"a.txt"}', 'result a: null']);
  });

  test.each([
    [401, '{"error":{"message":"Bad key"}}', 'Bad key'],
    [429, 'Slow down', 'Slow down'],
    [500, '', 'Internal Server Error'],
    [502, '<!doctype html><html><title>Gateway is down</title><body>…</body></html>', 'Gateway is down'],
  ])('HTTP %i names its cause, is not resent, and keeps the conversation', async (status, body, cause) => {
    const chat = await setUp([BACK], () => new Response(body, { status }));
    await chat.agent.sendMessage('Go');
    expect(chat.errors()).toEqual([`The server answered HTTP ${status}: ${cause}`]);
    expect(chat.requests).toHaveLength(1);
    await chat.agent.sendMessage('Again');
    expect([chat.heard(), chat.answer()]).toEqual([['user: Go', NO_ANSWER, 'user: Again'], BACK.text]);
  });

  test('a sign-in page with HTTP 200 is an error, not an empty answer', async () => {
    const page = new Response('<html><title>Sign in</title></html>', {
      headers: { 'content-type': 'text/html' },
    });
    const chat = await setUp([BACK], () => page);
    await chat.agent.sendMessage('Go');
    expect(chat.errors()).toEqual(['The server answered HTTP 200 with no event stream: Sign in']);
  });

  test('a dead server is named, and the next message works', async () => {
    const live = await serve(route([BACK]).handler);
    const dead = await deadServer();
    const chat = startChat(connect(dead));
    await chat.agent.sendMessage('Go');
    expect(chat.errors()).toEqual([
      expect.stringMatching(`^Could not reach the server at ${dead}.*ECONNREFUSED`),
    ]);
    chat.agent.updateOptions({ transport: connect(live) });
    await chat.agent.sendMessage('Again');
    expect(chat.answer()).toBe(BACK.text);
  });

  test('a message instead of an approval is answered', async () => {
    const chat = await setUp([DELETE, BACK]);
    void chat.agent.sendMessage('Go');
    await chat.reaches('approval_requested');
    await chat.agent.sendMessage('Again');
    expect(chat.heard().slice(-3)).toEqual([STOPPED, NO_ANSWER, 'user: Again']);
    expect([chat.ran, chat.answer()]).toEqual([[], BACK.text]);
  });

  test('a turn with no answer is an error, and the next message works', async () => {
    const chat = await setUp([{}, BACK]);
    await chat.agent.sendMessage('Go');
    expect(chat.errors()).toEqual(['The model gave no answer.']);
    await chat.agent.sendMessage('Again');
    expect(chat.answer()).toBe(BACK.text);
  });

  test('half an emoji in a message and in a result is made well formed', async () => {
    const half = 'ok 🙂'.slice(0, 4);
    const chat = await setUp([{ calls: [['a', 'get_weather', { city: half }]] }, BACK]);
    await chat.agent.sendMessage(half);
    expect([chat.heard()[0], chat.answer()]).toEqual(['user: ok \ufffd', BACK.text]);
  });

  test('bytes may be split anywhere, inside a character too', async () => {
    const url = await serve(
      route([{ calls: [['a', 'get_weather', { city: '東京🗼' }]] }, { text: 'Kühl 🥶' }]).handler,
    );
    const chat = startChat(
      connect(url, {
        async fetch(target, init) {
          const bytes = new Uint8Array(await (await fetch(target, init)).arrayBuffer());
          return streamOf(Array.from(bytes, (byte) => Uint8Array.of(byte)));
        },
      }),
    );
    await chat.agent.sendMessage('Go');
    expect([chat.ran, chat.answer()]).toEqual([['get_weather 東京🗼'], 'Kühl 🥶']);
  });
});
