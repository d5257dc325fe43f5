import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { expect, onTestFinished, vi } from 'vitest';
import { callsOf } from '../core/harness';

/** Starts a turn of a real Agent in which the model makes one call. */
export function startTurn(tools, name, input = {}, options = {}) {
  let told;
  const transport = scriptedTransport([
    { toolCalls: [{ name, input }] },
    ({ messages }) => {
      told = messages.at(-1).toolCalls[0];
      return 'Done.';
    },
  ]);
  const agent = new Agent({ transport, tools, ...options });
  onTestFinished(() => agent.stopGeneration());
  const card = () => callsOf(agent.getMessages())[0];
  return {
    agent,
    card,
    ended: agent.sendMessage('Go').then(() => ({ card: card(), told })),
    async asks() {
      await vi.waitFor(() => expect(card()?.status).toBe('approval_requested'), { interval: 5 });
      return card().id;
    },
  };
}

/** The card of a call that needs no approval, and what the model was told of it. */
export const run = (tools, name, input = {}) => startTurn(tools, name, input).ended;

export async function runAllowed(tools, name, input = {}) {
  const turn = startTurn(tools, name, input);
  turn.agent.approveToolCall(await turn.asks());
  return turn.ended;
}
