import { describe } from 'vitest';
import { approvalScenarios, toolScenarios } from '../support/scenarios';
import { mastra } from './server';

describe.each([
  ['without memory', mastra({ hasMemory: false })],
  ['with memory', mastra({ hasMemory: true })],
])('Mastra %s', (_, framework) => {
  toolScenarios(framework);
  approvalScenarios(framework);
});
