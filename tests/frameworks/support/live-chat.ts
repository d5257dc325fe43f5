import { createToolHelper } from 'toolcards/core';
import { agUiTransport, type AgUiTransportOptions } from 'toolcards/transports';
import { expect, vi } from 'vitest';
import { StrictProvider } from '../../support/strict-provider';
import { startChat } from '../../transports/chat';
import { Backend, TABLE } from './backend';

/** Starts a framework in front of this backend, and returns the URL of its AG-UI endpoint. */
export type Framework = (backend: Backend) => Promise<string>;

const tool = createToolHelper();

const withSubCalls = (calls) => calls.flatMap((call) => [call, ...withSubCalls(call.subCalls ?? [])]);

/** A chat with a live framework, and short ways to read both ends of it. */
export async function liveChat(framework: Framework, options?: Partial<AgUiTransportOptions>) {
  const backend = new Backend();
  const url = await framework(backend);
  const showTable = vi.fn(({ table }) => `Showing ${table}`);
  const tools = [
    tool({ name: 'show_table', description: 'Shows it', parameters: TABLE, execute: showTable }),
  ];
  const provider = new StrictProvider();
  let checkedPrompts = 0;
  /** The thread of the last request, and the last one that the app was told of. */
  const threadIds: { used?: string; told?: string } = {};
  const watchThread: Partial<AgUiTransportOptions> = {
    onThreadChange: ({ threadId }) => (threadIds.told = threadId),
    fetch(address, init) {
      threadIds.used = JSON.parse(init.body as string).threadId;
      return fetch(address, init);
    },
  };

  function expectSoundPrompts() {
    for (const prompt of backend.prompts.slice(checkedPrompts)) {
      expect(provider.check(prompt), JSON.stringify(prompt.messages)).toEqual([]);
    }
    checkedPrompts = backend.prompts.length;
  }

  function open() {
    const chat = startChat(agUiTransport({ url, ...watchThread, ...options }));
    const { agent } = chat;
    agent.updateOptions({ tools });
    const until = (check: () => void) => vi.waitFor(check, 20_000);
    const waiting = () =>
      withSubCalls(chat.calls()).filter(
        ({ status, question }) => status === 'approval_requested' || question,
      );

    // A run that closes an approval has a reply of its own, which comes first.
    const lastParagraph = () => chat.answer().split('\n\n').at(-1);

    async function settled() {
      await until(() => expect(agent.getIsStreaming()).toBe(false));
      expect(chat.errors()).toEqual([]);
      expectSoundPrompts();
      expect(threadIds.told ?? agent.getThreadId(), 'the thread that the app knows').toBe(threadIds.used);
    }

    async function say(text: string) {
      await agent.sendMessage(text);
      await settled();
    }

    /** The cards that wait for a decision or an answer, once there is one. */
    async function asked() {
      await until(() => expect(waiting().length > 0 || !agent.getIsStreaming()).toBe(true));
      expect(waiting(), 'cards that ask').not.toEqual([]);
      return waiting();
    }

    return {
      ...chat,
      backend,
      provider,
      showTable,
      settled,
      say,
      asked,
      lastParagraph,
      /** The results in the last prompt that the model read. */
      results: () =>
        backend.prompts.at(-1).messages.flatMap(({ role, text }) => (role === 'tool' ? text : [])),
      ask(text: string) {
        void agent.sendMessage(text);
        return asked();
      },
      /** Another message gets its own answer, runs no tool and changes no card. */
      async expectToGoOn(text = 'Thanks') {
        const before = { ran: [...backend.ran], statuses: chat.statuses() };
        await say(text);
        expect({ ran: backend.ran, statuses: chat.statuses() }).toEqual(before);
        expect(lastParagraph()).toBe(`You said: ${text}`);
      },
      /** Another chat, imported from this one as it stands. */
      reopen() {
        const copy = open();
        copy.agent.importConversation(JSON.stringify(agent.exportConversation()));
        return copy;
      },
    };
  }

  return open();
}
