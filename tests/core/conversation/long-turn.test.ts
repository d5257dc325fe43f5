import { Agent, type TransportEvent } from 'toolcards/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Call } from '../../../src/core/call/call';

async function afterManySteps() {
  let stream: ReadableStreamDefaultController<TransportEvent>;
  const response = new ReadableStream<TransportEvent>({ start: (controller) => void (stream = controller) });
  const agent = new Agent({ transport: () => response });
  onTestFinished(agent.stopGeneration);
  void agent.sendMessage('Go');
  for (let index = 0; index < 50; index++) {
    const id = `call-${index}`;
    stream.enqueue({ type: 'tool_call', id, name: 'look_up', input: {}, runsOn: 'server' });
    if (index > 0) stream.enqueue({ type: 'tool_result', id, result: 'found' });
    stream.enqueue({ type: 'step' });
  }
  stream.enqueue({ type: 'text', delta: 'So' });
  const answer = () => agent.getMessages().at(-1);
  await expect.poll(() => answer().content).toBe('So');
  return { stream, answer };
}

test('a streamed piece reads no call of an earlier step', async () => {
  const { stream, answer } = await afterManySteps();
  const read = vi.spyOn(Call.prototype, 'display', 'get');
  onTestFinished(() => read.mockRestore());
  stream.enqueue({ type: 'text', delta: ' far' });
  await expect.poll(() => answer().content).toBe('So far');
  expect(read).not.toHaveBeenCalled();
});

test('a late result shows in its own step, and every other part keeps its identity', async () => {
  const { stream, answer } = await afterManySteps();
  const before = answer().parts;
  stream.enqueue({ type: 'tool_result', id: 'call-0', result: 'late' });
  await expect.poll(() => answer().parts[0]).toMatchObject({ toolCalls: [{ result: 'late' }] });
  expect(answer().parts.filter((part, index) => part !== before[index])).toHaveLength(1);
});
