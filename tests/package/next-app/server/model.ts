import { callTool, mockModel, say, transcript } from './ai-route';

const CALLS: Record<string, [name: string, input: object]> = {
  'user: Run the tests': ['run_command', { command: 'npm test' }],
  'user: Resize the pool': ['resize_pool', { size: 25 }],
  'user: Deploy the fix': ['deploy', { service: 'checkout' }],
};

/** Makes the call that a prompt stands for, and then repeats the last thing that it was told. */
export const model = mockModel((request) => {
  const last = transcript(request).at(-1) ?? '';
  const call = CALLS[last];
  return call ? callTool('call_1', ...call) : say(`I got ${last}`);
});
