// The page beside this file is copied from the manual.
export const TOKEN = 'example-token-7f3a91';

const text = (words: string) => ({ type: 'text', text: words });
const call = (name: string, state: string, input: object, fields = {}) => ({
  type: `tool-${name}`,
  toolCallId: name,
  state,
  input,
  ...fields,
});

export async function loadRun(_id: string) {
  return [
    { id: 'm1', role: 'user', parts: [text(`Checkout is failing. Roll it back. Use ${TOKEN}.`)] },
    {
      id: 'm2',
      role: 'assistant',
      parts: [
        { type: 'reasoning', text: `I may use ${TOKEN} to deploy.` },
        call('read_logs', 'output-available', { service: 'checkout' }, { output: `Signed in with ${TOKEN}` }),
        call(
          'list_releases',
          'output-available',
          {},
          { output: [{ version: '2.14.0' }, { version: '2.13.2' }] },
        ),
        text(
          'The errors began with **2.14.0**:\n\n```ts\nconst size = 5;\n```\n\n| Hour | Errors |\n|-|-|\n| 9 | 412 |',
        ),
        call('deploy', 'output-error', { token: TOKEN }, { errorText: `The registry refused ${TOKEN}.` }),
        text('I will restart it instead.'),
        call('restart', 'input-available', { service: 'checkout' }),
      ],
    },
    { id: 'm3', role: 'user', parts: [text('Free some space.')] },
    {
      id: 'm4',
      role: 'assistant',
      parts: [call('drop_table', 'approval-requested', { table: 'orders_2019' }, { approval: { id: 'a1' } })],
    },
  ];
}
