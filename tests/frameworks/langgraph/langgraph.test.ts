import { interrupt } from '@langchain/langgraph';
import { describe, expect, test } from 'vitest';
import { liveChat } from '../support/live-chat';
import { approvalScenarios, questionScenarios, toolScenarios } from '../support/scenarios';
import { handBuiltGraph, middlewareAgent } from './graphs';
import { langGraph } from './server';

describe('LangGraph', () => toolScenarios(langGraph(handBuiltGraph())));

describe.each([
  ['the on_interrupt event', {}],
  ['the interrupt outcome', { emitInterruptOutcome: true }],
])('LangGraph with %s', (_, settings) => {
  describe('and a plain if (interrupt())', () => {
    const graph = handBuiltGraph((table) => interrupt(`Drop ${table}?`));
    approvalScenarios(langGraph(graph, settings));
  });

  describe('and an answer that only the app knows', () => {
    const graph = handBuiltGraph((table) => interrupt({ table }) !== 'keep');
    approvalScenarios(langGraph(graph, settings), {
      readInterrupt: () => ({ answer: ({ approved }) => (approved ? 'drop' : 'keep') }),
    });
  });

  const asking = (fields) => (backend) =>
    handBuiltGraph((table) =>
      backend.answers.push(interrupt({ message: `Where should ${table} go?`, ...fields })),
    )(backend);

  describe('and a schema of its own', () => {
    const responseSchema = { type: 'object', properties: { backup: { type: 'string' } } };
    questionScenarios(langGraph(asking({ responseSchema }), settings), { backup: 'attic' });
  });

  describe('and a schema from the app', () =>
    questionScenarios(langGraph(asking({}), settings), '42', {
      readInterrupt: () => ({ schema: { type: 'string' } }),
    }));

  test.each([0, ''])('a question takes the answer %j', async (answer) => {
    const chat = await liveChat(langGraph(asking({}), settings), { readInterrupt: () => ({ schema: {} }) });
    const [card] = await chat.ask('Call drop_table users');
    chat.agent.answerToolCall(card.id, answer);
    await chat.reaches('completed');
    expect(chat.backend.answers).toEqual([answer]);
  });

  test('an interrupt that could be about either of two calls has its own card, and Deny runs neither', async () => {
    const graph = handBuiltGraph((table) => interrupt(`Drop ${table}?`), { sharesTask: true });
    const chat = await liveChat(langGraph(graph, settings));
    const cards = await chat.ask('Call drop_table users, drop_table orders');
    expect(cards).toMatchObject([{ name: 'agent_question', arguments: { message: 'Drop users?' } }]);
    chat.agent.rejectToolCall(cards[0].id);
    await chat.settled();
    await chat.expectToGoOn();
    expect(chat.backend.ran).toEqual([]);
  });

  describe('and the approval middleware', () => approvalScenarios(langGraph(middlewareAgent, settings)));
});
