import { useChat } from '@ai-sdk/react';
import * as ai6 from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import * as ai7 from 'ai7';
import { useChat as useChat7 } from 'ai7-react';
import { MockLanguageModelV4 } from 'ai7/test';
import { StrictMode } from 'react';
import { AgentTranscript, ToolCallView, ToolCardProvider, useChatHandlers } from 'toolcards';
import { messagesFromUIMessages, toolCallFromUIPart } from 'toolcards/transports';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { render, renderHook } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { z } from 'zod';
import { closeOldDecisions } from '../../../stories/back-ends/use-chat/close-old-decisions';
import { callTool, mockModel, say, transcript } from '../../support/ai-route';

const VERSIONS = [
  { name: 'ai 6', useSdkChat: useChat, sdk: { ...ai6, MockModel: MockLanguageModelV3 } },
  { name: 'ai 7', useSdkChat: useChat7, sdk: { ...ai7, MockModel: MockLanguageModelV4 } },
];
const PIN = 'swordfish-42';
const NEVER = new Promise(() => {});
const removal = (id, file = id) => callTool(id, 'remove', { file, pin: PIN });
const button = (name) => page.getByRole('button', { name, exact: true });
const press = (name) => button(name).first().click();
const text = () => document.body.textContent;
const reads = (words) => expect.poll(text, { timeout: 10_000 }).toContain(words);
const statuses = () => [...document.querySelectorAll('.tc-card')].map((card) => card.dataset.status);
const reaches = (...expected) => expect.poll(statuses, { timeout: 10_000 }).toEqual(expected);

afterEach(() => vi.unstubAllGlobals());

describe.each(VERSIONS)('$name', ({ useSdkChat, sdk }) => {
  /** The guide's page on this version. `network.alter` may change each response on its way. */
  async function start(steps, options = {}) {
    const model = mockModel(steps, sdk);
    const remove = vi.fn(async ({ file }) => ({ removed: file }));
    const inputSchema = z.looseObject({});
    const serverTools = {
      remove: sdk.tool({ inputSchema, needsApproval: true, execute: (args) => remove(args) }),
      weather: sdk.tool({ inputSchema, execute: async () => ({ degrees: 4 }) }),
    };
    const network = { alter: (response) => response };
    vi.stubGlobal('fetch', async (_url, { body }) => {
      await new Promise((resolve) => setTimeout(resolve));
      const sent = closeOldDecisions(await sdk.validateUIMessages(JSON.parse(body)));
      const messages = await sdk.convertToModelMessages(sent, { ignoreIncompleteToolCalls: true });
      const result = sdk.streamText({ model, messages, tools: serverTools, stopWhen: sdk.stepCountIs(5) });
      return network.alter(result.toUIMessageStreamResponse());
    });

    const renderResult = vi.fn(({ result }) => <p>{result.degrees} degrees</p>);
    const tools = [
      {
        name: 'remove',
        displayName: 'Remove',
        sensitive: ['pin'],
        approvalOptions: { edit: true, remember: true, reason: true },
      },
      { name: 'weather', renderResult },
    ];
    const now = {};
    function Page() {
      const chat = useSdkChat({
        sendAutomaticallyWhen: sdk.lastAssistantMessageIsCompleteWithApprovalResponses,
        ...options,
      });
      const handlers = useChatHandlers(chat);
      return (
        <ToolCardProvider tools={tools} {...handlers}>
          <AgentTranscript
            messages={messagesFromUIMessages(chat.messages, chat)}
            ref={() => void Object.assign(now, { chat, handlers })}
          />
        </ToolCardProvider>
      );
    }
    await render(<Page />, { wrapper: StrictMode });
    void now.chat.sendMessage({ text: 'Go' });
    const removed = () => remove.mock.calls.map(([{ file }]) => file);
    return {
      now,
      model,
      network,
      remove,
      removed,
      renderResult,
      heard: () => transcript(model.doStreamCalls.at(-1)),
    };
  }

  test('calls are grouped, masked and announced, and Allow all runs each once', async () => {
    const { removed } = await start([[...removal('a'), ...removal('b')], say('Gone.')]);
    await reaches('approval_requested', 'approval_requested');
    await expect.poll(() => document.querySelector('.tc-announcer').textContent).toMatch(/approval/);
    expect(text()).toContain('Pin•••');
    expect(document.body.innerHTML).not.toContain(PIN);
    expect(text()).not.toMatch(/Edit|ask again/);
    await press('Allow all (2)');
    await reads('Gone.');
    expect(removed()).toEqual(['a', 'b']);
    expect(text()).not.toMatch(/may have/);
  });

  test("a denial's reason reaches the model", async () => {
    const { removed, model } = await start([removal('a'), say('Kept.')]);
    await page.getByRole('textbox', { name: 'Reason, if you deny' }).fill('Still needed');
    await press('Deny');
    await reads('Kept.');
    expect([statuses(), removed()]).toEqual([['denied'], []]);
    expect(model.doStreamCalls[1].prompt.at(-1).content[0].output.reason).toBe('Still needed');
  });

  test('an edit is refused, and a double Allow runs the call once', async () => {
    const { now, removed } = await start([removal('a'), say('Gone.')]);
    await reaches('approval_requested');
    await expect.poll(() => now.chat.status).toBe('ready');
    expect(() => now.handlers.onApprove('a', { input: { file: 'b' } })).toThrow('edited arguments');
    now.handlers.onApprove('a');
    now.handlers.onApprove('a');
    await reads('Gone.');
    expect(removed()).toEqual(['a']);
  });

  test('a call whose id was used before can be allowed', async () => {
    const { now, removed } = await start([removal('a', 'old'), removal('a', 'new'), say('Gone.')]);
    await reaches('approval_requested');
    await expect.poll(() => now.chat.status).toBe('ready');
    void now.chat.sendMessage({ text: 'The other one' });
    await reaches('stopped', 'approval_requested');
    await press('Allow');
    await reads('Gone.');
    expect(removed()).toEqual(['new']);
  });

  test('a streamed piece renders no finished card', async () => {
    const { now, network, renderResult } = await start([
      callTool('w', 'weather', {}),
      say('word '.repeat(20) + 'End.'),
    ]);
    const { promise: gate, resolve: open } = Promise.withResolvers();
    async function transform(chunk, controller) {
      if (new TextDecoder().decode(chunk).includes('text-'))
        await gate.then(() => new Promise((done) => setTimeout(done)));
      controller.enqueue(chunk);
    }
    network.alter = ({ body }) => new Response(body.pipeThrough(new TransformStream({ transform })));
    await reads('4 degrees');
    expect(now.chat.status).toBe('streaming');
    renderResult.mockClear();
    open();
    await reads('End.');
    expect(renderResult).not.toHaveBeenCalled();
  });

  test.each([undefined, 50])(
    'after a lost response Send does not repeat the Allow (throttle: %s)',
    async (wait) => {
      const steps = [removal('a'), say('Lost.'), say('Unsure.')];
      const { now, network, removed, heard } = await start(steps, { experimental_throttle: wait });
      await reaches('approval_requested');
      network.alter = (response) =>
        response.text().then(() => new Response('Gateway timeout', { status: 504 }));
      await press('Allow');
      await reads('Gateway timeout');
      network.alter = (response) => response;
      await now.chat.sendMessage();
      await reads('Unsure.');
      expect([removed(), statuses()]).toEqual([['a'], ['stopped']]);
      expect(heard().at(-1)).toMatch(/^result a: .*may have taken effect/);
      expect(text()).toContain('may have taken effect');
      expect(text()).not.toContain('Gateway timeout');
    },
  );

  test.each([
    ['has said nothing', () => NEVER],
    [
      'has given a preliminary output',
      async function* () {
        yield 'Half';
        await NEVER;
      },
    ],
  ])('after Stop, Send does not repeat a call that %s', async (_name, execute) => {
    const { now, remove, removed } = await start([removal('a'), say('Unsure.')]);
    remove.mockImplementationOnce(execute);
    await press('Allow');
    await expect.poll(removed).toEqual(['a']);
    await now.chat.stop();
    await reaches('stopped');
    await now.chat.sendMessage();
    await reads('Unsure.');
    expect(removed()).toEqual(['a']);
  });

  test.each([
    ['ends', ['a'], 'completed'],
    ['fails', [], 'stopped'],
  ])('an Allow that is pressed before its response %s runs %j', async (ending, runs, status) => {
    const { now, network, removed } = await start([removal('a'), say('Gone.')]);
    const { promise: gate, resolve: open, reject: fail } = Promise.withResolvers();
    network.alter = ({ body }) => new Response(body.pipeThrough(new TransformStream({ flush: () => gate })));
    await press('Allow');
    network.alter = (response) => response;
    if (ending === 'ends') open();
    else {
      fail(new Error('Connection lost'));
      await reads('Connection lost');
      await now.chat.sendMessage();
    }
    await reads('Gone.');
    expect([removed(), statuses()]).toEqual([runs, [status]]);
  });
});

function chatWith(state, fields) {
  const part = {
    type: 'tool-remove',
    toolCallId: 'a',
    state,
    input: {},
    approval: { id: 'p', approved: true },
  };
  const messages = [{ role: 'assistant', parts: [part] }];
  return {
    id: 'one',
    status: 'ready',
    messages,
    setMessages: vi.fn(),
    addToolApprovalResponse: vi.fn(),
    ...fields,
  };
}

test.each([
  ['its request has ended', {}, 1],
  ['another chat is opened', { id: 'two' }, 0],
  ['its tool runs in the browser', { browserTools: ['remove'] }, 0],
])('where %s (%j), an Allow is closed %i times', async (_name, fields, times) => {
  const initialProps = chatWith('approval-responded', { status: 'streaming' });
  const { rerender } = await renderHook(useChatHandlers, { initialProps });
  const next = chatWith('approval-responded', fields);
  await rerender(next);
  expect(next.setMessages).toHaveBeenCalledTimes(times);
});

test('the card of a single part takes the handlers too', async () => {
  const chat = chatWith('approval-requested');
  const Page = () => (
    <ToolCardProvider {...useChatHandlers(chat)}>
      <ToolCallView toolCall={toolCallFromUIPart(chat.messages[0].parts[0], chat)} />
    </ToolCardProvider>
  );
  await render(<Page />);
  await press('Allow');
  expect(chat.addToolApprovalResponse.mock.calls).toEqual([[{ id: 'p', approved: true }]]);
});
