import { interrupt } from '@langchain/langgraph';
import { describe } from 'vitest';
import { approvalScenarios, toolScenarios } from '../support/scenarios';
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

  describe('and the approval middleware', () => approvalScenarios(langGraph(middlewareAgent, settings)));
});
