import { useChat } from '@ai-sdk/react';
import { isToolUIPart, streamText, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { StrictMode } from 'react';
import { ToolCallCard } from 'toolcards';
import { toolCallFromUIPart } from 'toolcards/transports';
import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { z } from 'zod';
import { Chat } from '../../../stories/back-ends/use-chat/chat';
import { invoices } from '../../../stories/back-ends/use-chat/invoices';
import { POST } from '../../../stories/back-ends/use-chat/route';
import { callTool, finish, mockModel, say, transcript } from '../../support/ai-route';
import { standInForClaude } from '../../support/stand-in-for-claude';

const deletion = (id) => callTool(id, 'delete_invoice', { id: `inv_${id}` });
const HANG = { type: 'hang' };
const WARNING = 'may have taken effect';
const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
const statuses = () => [...document.querySelectorAll('.tc-card')].map((card) => card.dataset.status);
const reaches = (...expected) => expect.poll(statuses, { timeout: 10_000 }).toEqual(expected);
const reads = (text) => expect.poll(() => document.body.textContent, { timeout: 10_000 }).toContain(text);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Answers the page's requests with a route that runs in the page, after the pause that a network takes. */
function serve(route) {
  vi.stubGlobal('fetch', async (url, init) => {
    await new Promise((resolve) => setTimeout(resolve));
    return route(new Request(url, init));
  });
}

/** The guide's page and route, with a model that plays `steps`. */
async function startGuide(...steps) {
  const model = new MockLanguageModelV3({
    async doStream() {
      const parts = steps.shift();
      const stream = new ReadableStream({
        start(controller) {
          for (const part of parts) if (part !== HANG) controller.enqueue(part);
          if (parts.includes(HANG)) return;
          controller.enqueue(finish('stop'));
          controller.close();
        },
      });
      return { stream };
    },
  });
  standInForClaude(model);
  serve(POST);
  const remove = vi.spyOn(invoices, 'delete');
  const { container } = await render(<Chat />, { wrapper: StrictMode });
  const left = [];
  new MutationObserver((records) =>
    left.push(...records.filter(({ target }) => target.matches('.tc-card')).map(({ oldValue }) => oldValue)),
  ).observe(container, { subtree: true, attributeFilter: ['data-status'], attributeOldValue: true });
  await press('Ask');
  return { remove, left, heard: () => transcript(model.doStreamCalls.at(-1)) };
}

test('Allow runs the call once, on the same card, which never reads Stopped on the way', async () => {
  const { remove, left } = await startGuide(deletion('a'), say('Gone.'));
  await reaches('approval_requested');
  const card = document.querySelector('.tc-card');
  expect([card.textContent, remove.mock.calls]).toEqual([expect.stringContaining('inv_a'), []]);
  await press('Allow');
  await reads('Gone.');
  expect([card.dataset.status, remove.mock.calls]).toEqual(['completed', [['inv_a']]]);
  expect(left.at(-1)).toBe('executing');
  expect(left).not.toContain('stopped');
});

test('Deny runs nothing, and the model is told', async () => {
  const { remove, heard } = await startGuide(deletion('a'), say('Kept.'));
  await press('Deny');
  await reads('Kept.');
  expect([statuses(), remove.mock.calls]).toEqual([['denied'], []]);
  expect(heard().at(-1)).toMatch(/^result a: .*denied/);
});

test('an allowed call is pending until its neighbour is decided', async () => {
  const { remove } = await startGuide([...deletion('a'), ...deletion('b')], say('One.'));
  await reaches('approval_requested', 'approval_requested');
  await press('Allow');
  await reaches('pending', 'approval_requested');
  await press('Deny');
  await reaches('completed', 'denied');
  expect(remove.mock.calls).toEqual([['inv_a']]);
});

test('a tool that throws fails its card', async () => {
  const { remove } = await startGuide(deletion('a'), say('Sorry.'));
  remove.mockRejectedValue(new Error('Locked'));
  await press('Allow');
  await reads('Sorry.');
  expect(statuses()).toEqual(['error']);
});

test('Stop during the arguments stops the card, and the next response does not wake it', async () => {
  const unfinished = [...deletion('a').slice(0, 2), HANG];
  await startGuide(unfinished, unfinished);
  await reaches('pending');
  await press('Stop');
  await reaches('stopped');
  expect(document.body.textContent).not.toContain(WARNING);
  await press('Ask');
  await reaches('stopped', 'pending');
  await press('Stop');
});

test('Stop while the server runs the call warns that it may have run, and the chat goes on', async () => {
  const { remove, heard } = await startGuide(deletion('a'), say('Next.'));
  remove.mockReturnValue(new Promise(() => {}));
  await press('Allow');
  await expect.poll(() => remove.mock.calls).toHaveLength(1);
  await reaches('executing');
  await press('Stop');
  await reaches('stopped');
  await reads(WARNING);
  await press('Ask');
  await reads('Next.');
  expect([statuses(), remove.mock.calls.length]).toEqual([['stopped'], 1]);
  expect(heard().at(-2)).toMatch(/^result a: .*may have taken effect/);
});

test('a failed request stops the call that it carried', async () => {
  await startGuide(deletion('a'));
  await reaches('approval_requested');
  serve(() => new Response('Gateway timeout', { status: 504 }));
  await press('Allow');
  await reads('Gateway timeout');
  expect([statuses(), document.body.textContent]).toEqual([['stopped'], expect.stringContaining(WARNING)]);
});

test('a new message closes an open request, and the decisions that had not left', async () => {
  const { remove } = await startGuide(['a', 'b', 'c'].flatMap(deletion), say('Next.'));
  await press('Allow');
  await reaches('pending', 'approval_requested', 'approval_requested');
  await press('Deny');
  await reaches('pending', 'denied', 'approval_requested');
  await press('Ask');
  await reads('Next.');
  expect([statuses(), remove.mock.calls]).toEqual([['stopped', 'denied', 'stopped'], []]);
  expect(document.body.textContent).not.toMatch(/may have/);
  expect(page.getByRole('button', { name: 'Allow', exact: true }).elements()).toEqual([]);
});

test('a browser tool runs on after its response, and text that streams renders no finished card', async () => {
  const model = mockModel([callTool('l', 'locate', { precise: true }), say('word '.repeat(30) + 'End.')]);
  const tools = { locate: tool({ inputSchema: z.object({ precise: z.boolean() }) }) };
  serve(() => streamText({ model, tools, prompt: 'Where?' }).toUIMessageStreamResponse());
  const summary = vi.fn(() => 'Here');
  let chat;
  function Page() {
    const current = useChat();
    const part = current.messages[1]?.parts.find(isToolUIPart);
    return (
      <div ref={() => void (chat = current)}>
        {part && (
          <ToolCallCard
            toolCall={toolCallFromUIPart(part, { ...current, browserTools: ['locate'] })}
            summary={summary}
          />
        )}
        {current.messages[1]?.parts.map((each) => each.text)} {current.status}
      </div>
    );
  }
  await render(<Page />);
  await chat.sendMessage({ text: 'Where?' });
  await reads('ready');
  expect(statuses()).toEqual(['executing']);
  await chat.addToolOutput({ tool: 'locate', toolCallId: 'l', output: { city: 'Oslo' } });
  await reaches('completed');
  expect(summary).toHaveBeenCalled();
  summary.mockClear();
  await chat.sendMessage();
  await reads('End.');
  expect(summary).not.toHaveBeenCalled();
});
