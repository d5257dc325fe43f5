import { openAiTransport } from 'toolcards/transports';
import { serve } from '../../support/loopback';
import { chunk, completion, openAiServer, type Reply } from '../../support/openai-server';
import { startChat } from '../chat';

export const ANSWER = completion({ text: 'Done.' });
export const END = [chunk({}, 'tool_calls'), '[DONE]'];
export const OSLO = '{"city":"Oslo"}';
export const ROME = '{"city":"Rome"}';

/** A chunk with one entry in `tool_calls`. */
export const fragment = (fields: object, name?: string | null, input?: unknown, reason?: string) =>
  chunk({ tool_calls: [{ ...fields, function: { name, arguments: input } }] }, reason);

/** An Agent whose first message a loopback server has answered with these replies. */
export async function converse(...replies: (Reply | unknown[])[]) {
  const server = openAiServer([...replies, ANSWER, ANSWER]);
  const transport = openAiTransport({ baseUrl: await serve(server.handler), model: 'm' });
  const chat = { ...startChat(transport), ...server, transport };
  await chat.agent.sendMessage('Go');
  return chat;
}
