// Stands in for an app's own database.
import type { UIMessage } from 'ai';

const TOKEN = 'example-token-7f3a91';

export const RUN: UIMessage[] = [
  {
    id: 'm1',
    role: 'user',
    parts: [{ type: 'text', text: 'Checkout is failing. Find out why, and roll it back.' }],
  },
  {
    id: 'm2',
    role: 'assistant',
    parts: [
      { type: 'reasoning', text: 'The errors will show when it began, and the releases what changed.' },
      {
        type: 'tool-read_logs',
        toolCallId: 'c1',
        state: 'output-available',
        input: { service: 'checkout' },
        output: { errors: 412, since: '09:12' },
      },
      {
        type: 'tool-list_releases',
        toolCallId: 'c2',
        state: 'output-available',
        input: { service: 'checkout' },
        output: [
          { version: '2.14.0', at: '09:11' },
          { version: '2.13.2', at: 'Monday' },
        ],
      },
      {
        type: 'text',
        text: 'The errors began a minute after **2.14.0** went out. I will go back to 2.13.2.',
      },
      {
        type: 'tool-deploy',
        toolCallId: 'c3',
        state: 'output-error',
        input: { version: '2.13.2', token: TOKEN },
        errorText: `The registry refused ${TOKEN}: it has expired.`,
      },
      {
        type: 'text',
        text: 'The deploy token has expired, so nothing has changed. Renew it, and I will try again.',
      },
    ],
  },
];

export async function loadRun(_id: string): Promise<UIMessage[]> {
  return RUN;
}
