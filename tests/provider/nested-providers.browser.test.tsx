import { ToolCallGroup, ToolCardProvider, type ToolCallDisplay } from 'toolcards';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';

const waiting = (id: string): ToolCallDisplay => ({
  id,
  name: 'pay',
  status: 'approval_requested',
  arguments: { iban: 'DE02120300000000202051', memo: 'March rent' },
});

test("an inner provider's title leaves a tool its masks, and out of Allow all", async () => {
  const screen = await render(
    <ToolCardProvider
      tools={[{ name: 'pay', sensitive: ['iban'], approvalOptions: { bulk: false } }]}
      onApprove={() => {}}
    >
      <ToolCardProvider tools={[{ name: 'pay', cardTitle: () => 'Pay the rent', sensitive: ['memo'] }]}>
        <ToolCallGroup toolCalls={[waiting('a'), waiting('b')]} />
      </ToolCardProvider>
    </ToolCardProvider>,
  );
  expect(screen.getByRole('group', { name: 'Pay the rent' }).elements()).toHaveLength(2);
  expect(screen.container.textContent).not.toMatch(/DE0212|March rent|Allow all/);
});
