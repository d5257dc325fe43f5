import { useEffect } from 'react';
import { AgentProvider, useAgentChat } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { Messages } from '../../../stories/provider/examples/chat';
import { askForAddress } from '../../../stories/recipes/ask-for-input';

const field = (name) => page.getByRole('textbox', { name });
const button = (name) => page.getByRole('button', { name });

function Conversation() {
  const { sendMessage } = useAgentChat();
  useEffect(() => void sendMessage('Send it.'), [sendMessage]);
  return <Messages />;
}

async function ask() {
  const model = vi.fn(() => 'Noted.');
  const call = { name: 'ask_for_address', input: { question: 'Where to?' } };
  await render(
    <AgentProvider transport={scriptedTransport([{ toolCalls: [call] }, model])} tools={[askForAddress]}>
      <Conversation />
    </AgentProvider>,
  );
  await expect.element(field('Street')).toBeVisible();
  return () => model.mock.lastCall?.[0].messages.at(-1).toolCalls[0];
}

test('errors stand at their fields, typing survives them and a fold, and the model gets the answer', async () => {
  const told = await ask();
  await field('Street').fill(' 12 Example Street ');
  await button('Send').click();
  await expect.element(field('City')).toHaveFocus();
  await expect.element(field('City')).toHaveAccessibleDescription('Fill this in.');
  await field('City').fill('Portland');
  await field('ZIP code').fill('972');
  await userEvent.keyboard('{Enter}');
  await expect.element(field('ZIP code')).toHaveAccessibleDescription(/five digits/);
  expect(told()).toBeUndefined();

  await button(/Delivery address/).click();
  await button(/Delivery address/).click();
  await field('ZIP code').fill('97205');
  await userEvent.keyboard('{Enter}');
  await expect.poll(() => told()?.status).toBe('completed');
  expect(JSON.stringify(told())).toContain('"12 Example Street"');
  expect(document.querySelector('.tc-receipt').textContent).toContain('ZIP code97205');
  expect(document.activeElement.closest('.tc-header')).not.toBeNull();
});

test('Skip completes the call with no address', async () => {
  const told = await ask();
  await button('Skip').click();
  await expect.poll(() => JSON.stringify(told())).toContain('The user gave no address.');
  await expect.element(page.getByText('You skipped the question')).toBeVisible();
});
