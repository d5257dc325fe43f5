import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp, tick } from '../harness';

const neverValidates = makeTool('slow', {
  parameters: z.object({ id: z.string() }).refine(() => new Promise(() => {})),
});

test('a call stopped while its schema is at work keeps its arguments, also through an import', async () => {
  const { agent, send, respond, calls, answers } = setUp({ tools: [neverValidates] });
  await send();
  await respond(callEvent('a', 'slow', { id: '7' }), FINISH);
  agent.stopGeneration();
  expect(calls()).toMatchObject([{ status: 'stopped', arguments: { id: '7' } }]);
  expect(calls()[0].canRetry).toBeUndefined();
  agent.importConversation(agent.exportConversation());
  await send();
  expect(answers()[0].input).toEqual({ id: '7' });
});

test("a call that the server answers while the browser's schema is at work keeps its input", async () => {
  const { send, respond, calls } = setUp({ tools: [neverValidates] });
  await send();
  await respond(callEvent('a', 'slow', { id: '7' }), { type: 'tool_result', id: 'a', result: 1 });
  expect(calls()).toMatchObject([{ status: 'completed', input: { id: '7' }, arguments: { id: '7' } }]);
});

test("a call that the server takes over does not show what the browser's schema made of it", async () => {
  const tools = [makeTool('read', { parameters: z.object({ id: z.string().trim() }) })];
  const { send, respond, calls } = setUp({ tools });
  await send();
  await respond(callEvent('a', 'read', { id: ' 7 ' }), { type: 'tool_result', id: 'a', result: 1 });
  expect(calls()).toMatchObject([{ status: 'completed', arguments: { id: ' 7 ' } }]);
});

test('arguments that arrive while their tool is missing are validated once it is back', async () => {
  const execute = vi.fn();
  const tools = [makeTool('read', { execute, parameters: z.object({ id: z.string().trim() }) })];
  const { agent, send, respond, statuses } = setUp({ tools });
  await send();
  agent.updateOptions({ tools: [] });
  await respond(callEvent('a', 'read', { id: 7 }), callEvent('b', 'read', { id: ' 8 ' }));
  agent.updateOptions({ tools });
  await respond(FINISH);
  expect(statuses()).toEqual(['error', 'completed']);
  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ id: '8' }]);
});

test('Retry does not run arguments that no schema has seen', async () => {
  const execute = vi.fn();
  const tools = [makeTool('read', { execute })];
  const { agent, send, respond, statuses } = setUp({ tools });
  await send();
  agent.updateOptions({ tools: [] });
  await respond(callEvent('a', 'read', { id: 7 }), FINISH);
  agent.updateOptions({ tools });
  agent.retryToolCall('a');
  await tick();
  expect(statuses()).toEqual(['error']);
  expect(execute).not.toHaveBeenCalled();
});

test('an approval that the server asks for after a preliminary result survives an import', async () => {
  const { agent, send, respond, statuses } = setUp();
  await send();
  await respond(
    callEvent('a', 'deploy'),
    { type: 'tool_result', id: 'a', result: 'planned', preliminary: true },
    { type: 'approval_request', id: 'a' },
    FINISH,
  );
  agent.importConversation(agent.exportConversation());
  expect(statuses()).toEqual(['approval_requested']);
});

test('a call cancelled while its arguments arrive does not come back in the next step', async () => {
  const execute = vi.fn();
  const { agent, send, respond, statuses } = setUp({ tools: [makeTool('read', { execute })] });
  await send();
  await respond({ type: 'tool_call_start', id: 'a', name: 'read' });
  agent.cancelToolCall('a');
  await respond({ type: 'step' }, callEvent('a', 'read'), FINISH);
  expect(statuses()).toEqual(['stopped']);
  expect(execute).not.toHaveBeenCalled();
});

test("a server's call that is stopped between Allow and its request did not run, and no request says yes", async () => {
  const { agent, send, respond, answers, calls } = setUp();
  await send();
  await respond(callEvent('a', 'deploy'), { type: 'approval_request', id: 'a' }, FINISH);
  agent.approveToolCall('a');
  await send('No, wait');
  expect(calls()[0]).not.toHaveProperty('startedAt');
  expect(answers()).toMatchObject([{ status: 'stopped', output: expect.stringContaining('did not run') }]);
  expect(answers()[0]).not.toHaveProperty('approval');
});

test.each([
  { type: 'tool_denied', id: 'a' },
  { type: 'tool_error', id: 'a', error: 'Down' },
  { type: 'tool_result', id: 'a', result: 1, preliminary: true },
] as const)('a yes is not sent for a call that the server settles meanwhile with $type', async (verdict) => {
  const { agent, send, respond, answers } = setUp();
  await send();
  await respond(callEvent('a', 'deploy'), { type: 'approval_request', id: 'a' });
  agent.approveToolCall('a');
  await respond(verdict, FINISH);
  await send('Go on');
  expect(answers()).toHaveLength(1);
  expect(answers()[0]).not.toHaveProperty('approval');
});

test('a save between Retry and the start of its tool keeps the output of the attempt before', async () => {
  const execute = (_args, _context, { reportOutput }) => {
    reportOutput('Step one');
    throw new Error('Down');
  };
  const { agent, send, respond, calls } = setUp({ tools: [makeTool('build', { execute })] });
  await send();
  await respond(callEvent('a', 'build'), FINISH);
  agent.retryToolCall('a');
  agent.importConversation(agent.exportConversation());
  expect(calls()).toMatchObject([{ status: 'stopped', output: 'Step one' }]);
});
