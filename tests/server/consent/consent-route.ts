import type { ToolSet } from 'ai';
import type { Agent } from 'toolcards/core';
import { aiSdkTransport } from 'toolcards/transports';
import { expect, vi } from 'vitest';
import { callTool, say, type ModelPart } from '../../support/ai-route';
import { startChat } from '../../transports/chat';
import { assistant, HELLO, startRoute, type Server } from '../chat-route';

/** A route whose model calls `refund` with this input, and a chat in which that call waits for a person. */
export async function waitingCall(server: Server, tools: ToolSet, input: object, later: ModelPart[][] = []) {
  const steps = [callTool('1', 'refund', input), ...later, say('Done.'), say('Again.')];
  const route = await startRoute(server, steps, { tools });
  const chat = route.chat();
  const turn = chat.agent.sendMessage('Go');
  // The response must have ended, or a saved copy of the call would be a stopped one.
  await vi.waitFor(
    () => expect(JSON.stringify(chat.agent.exportConversation())).toMatch(/"(waiting|questioned)"/),
    20_000,
  );

  /** The same conversation on a page that was loaded anew. */
  function reload() {
    const next = startChat(aiSdkTransport({ api: route.api }));
    next.agent.importConversation(
      JSON.parse(JSON.stringify(chat.agent.exportConversation())) as Parameters<
        Agent['importConversation']
      >[0],
    );
    return next;
  }
  return {
    route,
    chat,
    turn,
    reload,
    agent: chat.agent,
    id: chat.calls()[0]!.id,
    call: () => chat.calls()[0]!,
  };
}

/** Gets a real approval request, as any client would. `allow` answers it, with these fields under `toolcards`. */
export async function requestedApproval(server: Server, tools: ToolSet, input: object) {
  const route = await startRoute(server, [callTool('1', 'refund', input), say('Done.')], { tools });
  const { text } = await route.post({ messages: [HELLO] });
  const { approvalId: id, signature } = JSON.parse(/\{"type":"tool-approval-request".*/.exec(text)![0]);
  async function allow(toolcards?: object, changes: { input?: object; mark?: string } = {}) {
    const part = {
      type: 'tool-refund',
      toolCallId: '1',
      input: changes.input ?? input,
      state: 'approval-responded',
      approval: { id, signature: (changes.mark ?? '') + signature, approved: true },
      callProviderMetadata: toolcards && { toolcards },
    };
    return (await route.post({ messages: [HELLO, assistant(part)] })).text;
  }
  return { route, allow, offered: text };
}
