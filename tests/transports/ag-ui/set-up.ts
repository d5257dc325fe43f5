import { agUiTransport, type AgUiTransportOptions } from 'toolcards/transports';
import { agUiAgent, transcript, type Run } from '../../support/ag-ui-agent';
import { serve } from '../../support/loopback';
import { startChat } from '../chat';

/** A chat with an agent on loopback. `reopen` gives another chat, imported from this one as it is now. */
export async function setUp(runs: Run[], options?: Partial<AgUiTransportOptions>) {
  const { handler, inputs } = agUiAgent(runs);
  const url = await serve(handler);
  const chat = startChat(agUiTransport({ url, ...options }));
  return {
    ...chat,
    inputs,
    heard: () => transcript(inputs.at(-1)?.messages),
    resumes: () => inputs.map((input) => input.resume),
    reopen() {
      const copy = startChat(agUiTransport({ url, ...options }));
      copy.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
      return copy;
    },
  };
}
