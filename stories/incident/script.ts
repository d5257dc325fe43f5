import type { Transport, TransportRequest } from 'toolcards/core';
import {
  scriptedTransport,
  type Script,
  type ScriptedResponse,
  type ScriptedToolCall,
} from 'toolcards/transports';
import { think } from '../chat/thinking-agent';
import { planAt } from '../recipes/plan-steps';
import { POOL_CONFIG } from './tools';

export const PROMPT = 'Why is checkout slow?';
export const CONCLUSION = 'Checkout is back to about 110 ms. The pool had 5 connections, and now has 25.';

const call = (
  name: string,
  input: Record<string, unknown>,
  server?: ScriptedToolCall['server'],
): ScriptedToolCall => ({ name, input, server });

const STEPS: ScriptedResponse[] = [
  {
    toolCalls: [
      ...['checkout', 'payments', 'cart'].map((service) => call('read_logs', { service })),
      call(
        'research',
        { topic: 'pool timeouts' },
        {
          subCalls: [
            call('search_docs', { query: 'pool size' }, { result: ['Tuning the pool'] }),
            call(
              'read_page',
              { title: 'Tuning the pool' },
              { result: 'Allow 25 connections for each instance.' },
            ),
          ],
          result: 'The handbook advises 25 connections for each instance.',
        },
      ),
    ],
  },
  {
    toolCalls: [
      call('run_query', { sql: 'select table, reads, mean_ms\nfrom slow_queries order by mean_ms desc' }),
    ],
  },
  {
    text: 'The connection pool runs out at peak. I will check how it is set up.',
    toolCalls: [
      call('read_file', { path: 'config/db.ts' }),
      call('read_file', { path: 'src/checkout/pay.ts' }),
      call('search_code', { text: 'pool.acquire' }),
      call('fetch_page', { host: 'status.example.com' }),
    ],
  },
  {
    toolCalls: [
      call('edit_file', {
        path: 'config/db.ts',
        line: 11,
        oldText: POOL_CONFIG,
        newText: POOL_CONFIG.replace('size: 5,', 'size: 25,\n  idleMs: 30_000,'),
      }),
    ],
  },
  { toolCalls: [planAt(3), call('run_command', { command: 'npm test -- checkout' })] },
  {
    text: 'The tests pass, so this can go out.',
    toolCalls: [planAt(4), call('deploy', { service: 'checkout' })],
  },
  {
    text: 'A restart would drop the stuck connections at once. They also expire by themselves.',
    toolCalls: [
      call('restart_database', { cluster: 'shop-primary' }, { needsApproval: true, result: 'Restarted.' }),
    ],
  },
  { toolCalls: [call('chart', { metric: 'checkout latency' })] },
  CONCLUSION,
];

/** The fix depends on these, so the model goes no further if one of them did not complete. */
const NEEDED = ['edit_file', 'run_command', 'deploy'];

const script: Script = ({ messages }: TransportRequest) => {
  if (messages.filter(({ role }) => role === 'user').length > 1) {
    return 'I am a script, and know only this one incident. Start a new chat to see it again.';
  }
  const steps = messages.flatMap((message) => (message.role === 'assistant' ? [message] : []));
  const isHeldUp = steps
    .at(-1)
    ?.toolCalls.some(({ name, status }) => NEEDED.includes(name) && status !== 'completed');
  return isHeldUp ? 'I have stopped there, so the fix is not live.' : (STEPS[steps.length] ?? CONCLUSION);
};

const FIRST_THOUGHT =
  'The latency jumps at once and stays high, which looks like a limit being hit. The logs should say which.';
const scripted = scriptedTransport(script, { delayMs: 15 });

export const model: Transport = async function* (request) {
  if (request.messages.length === 1) yield* think(FIRST_THOUGHT, 4000);
  yield* scripted(request);
};
