import { readFileSync } from 'node:fs';
import type { Message, RunAgentInput } from '@ag-ui/core';
import { RunAgentInputSchema } from '@ag-ui/core/schemas';
import { createToolHelper } from 'toolcards/core';
import { agUiTransport, type AgUiTransportOptions } from 'toolcards/transports';
import { expect, vi } from 'vitest';
import { finished, started, transcript, type AgUiEvent } from '../../support/ag-ui-agent';
import { sse, streamOf } from '../../support/event-stream';
import { serve } from '../../support/loopback';
import { startChat } from '../chat';

interface Exchange {
  request: RunAgentInput;
  events: AgUiEvent[];
}

interface Options extends Partial<AgUiTransportOptions> {
  /** Leaves the recording after this many exchanges. Scripted runs answer the requests that follow. */
  leaveAfter?: number;
  runs?: AgUiEvent[][];
}

const tool = createToolHelper();

/** A chat with a server that plays a framework's recorded responses. Each file names its versions. */
export async function replay(name: string, { leaveAfter, runs = [], ...options }: Options = {}) {
  const file = new URL(`recordings/${name}.json`, import.meta.url);
  const exchanges: Exchange[] = JSON.parse(readFileSync(file, 'utf8')).exchanges.slice(0, leaveAfter);
  const inputs: RunAgentInput[] = [];
  /** The ids that the recording's client made up, and ours for the same messages. */
  const ourIds = new Map<string, string>();

  function learnIds(index: number) {
    const fromServer = JSON.stringify(exchanges.slice(0, index).map(({ events }) => events));
    exchanges[index].request.messages.forEach(({ id }, position) => {
      const ours = inputs[index].messages[position];
      if (ours && !ourIds.has(id) && !fromServer.includes(`"${id}"`)) ourIds.set(id, ours.id);
    });
  }

  const withOurIds = <Value>(value: Value): Value =>
    JSON.parse(JSON.stringify(value), (_, item) => ourIds.get(item) ?? item);

  const url = await serve(async (request) => {
    const input = await request.json();
    const index = inputs.push(input) - 1;
    RunAgentInputSchema.parse(input);
    if (index >= exchanges.length) {
      return streamOf([sse(started, ...runs[index - exchanges.length], finished())]);
    }
    learnIds(index);
    return streamOf([sse(...withOurIds(exchanges[index].events))]);
  });

  const ui = vi.fn(() => 'ok');
  const [{ request: first }] = exchanges;

  function open() {
    const chat = startChat(agUiTransport({ url, ...options }), first.context[0]?.value);
    const tools = first.tools.map(({ name, description, parameters }) =>
      tool({ name, description, parameters, execute: ui }),
    );
    chat.agent.updateOptions({ tools });
    const start = () => chat.agent.sendMessage(String(first.messages.at(-1).content));

    return {
      ...chat,
      inputs,
      ui,
      start,
      /** Sends the recording's first message, and gives the cards that ask. */
      async ask() {
        void start();
        await vi.waitFor(() => expect(chat.statuses()).toContain('approval_requested'), 20_000);
        return chat.calls();
      },
      async settled(requestCount = exchanges.length + runs.length) {
        await vi.waitFor(() => {
          expect(inputs.length).toBeGreaterThanOrEqual(requestCount);
          expect(chat.agent.getIsStreaming()).toBe(false);
        }, 10_000);
        expect(chat.errors()).toEqual([]);
        expect(inputs).toHaveLength(requestCount);
      },
      heard: () => transcript(inputs.at(-1).messages),
      /** All that the assistant wrote in the chat, outside the cards. */
      text: () =>
        chat.agent
          .getMessages()
          .flatMap(({ role, content }) => (role === 'assistant' ? content : []))
          .join(''),
      sent: () => meaningOf(inputs),
      recorded: () => meaningOf(withOurIds(exchanges.map(({ request }) => request))),
      /** Another chat, imported from this one as it stands. */
      reopen() {
        const copy = open();
        copy.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
        return copy;
      },
    };
  }

  return open();
}

/** What requests say to a framework, without what any client chooses freely. */
function meaningOf(inputs: RunAgentInput[]) {
  return inputs.map(({ threadId, messages, tools, context, forwardedProps, resume }) => ({
    isOnFirstThread: threadId === inputs[0].threadId,
    messages: messages.map(meaningOfMessage),
    tools: tools.map(({ name }) => name),
    context,
    forwardedProps,
    resume,
  }));
}

function meaningOfMessage(message: Message) {
  const { id, role, content, toolCallId, error, encryptedValue } = message as Record<string, unknown>;
  const calls = (message.role === 'assistant' && message.toolCalls) || [];
  return {
    id,
    role,
    content: content || undefined,
    calls: calls.map((call) => [call.id, call.function.name, JSON.parse(call.function.arguments)]),
    toolCallId,
    hasFailed: Boolean(error),
    encryptedValue,
  };
}
