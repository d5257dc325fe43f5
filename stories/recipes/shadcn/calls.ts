import type { ToolCallDisplay } from 'toolcards';

export const AT_WORK: ToolCallDisplay[] = [
  {
    id: 'query',
    name: 'run_query',
    status: 'completed',
    arguments: { database: 'orders' },
    result: [
      { pool: 'checkout', waiting: 41 },
      { pool: 'search', waiting: 0 },
    ],
    durationMs: 301,
    metadata: { cost: 0.004 },
  },
  {
    id: 'logs',
    name: 'read_logs',
    status: 'executing',
    arguments: { service: 'checkout' },
    output: '12:04:11 pool exhausted\n12:04:12 request timed out\n',
    metadata: { cost: 0.001 },
  },
  {
    id: 'page',
    name: 'fetch_page',
    status: 'error',
    arguments: { host: 'status.example.com' },
    error: 'The server answered 503.',
    canRetry: true,
  },
];

export const WAITING: ToolCallDisplay[] = [
  {
    id: 'deploy',
    name: 'deploy',
    status: 'executing',
    arguments: {},
    question: { message: 'Which region goes first?', schema: { enum: ['Frankfurt', 'Virginia'] } },
  },
  {
    id: 'pool',
    name: 'resize_pool',
    status: 'approval_requested',
    arguments: { size: 25, token: 'example-token-4f9a1c' },
    metadata: { cost: 0.002 },
  },
  { id: 'restart', name: 'restart', status: 'approval_requested', arguments: { service: 'checkout' } },
];
