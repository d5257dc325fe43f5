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

async function ask(input = {}) {
  const model = vi.fn(() => 'Noted.');
  const call = { name: 'ask_for_address', input: { question: 'Where to?', ...input } };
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
  await expect.element(field('City')).toHaveAccessibleDescription('Enter a city.');
  await expect.element(field('ZIP code')).toHaveAccessibleDescription(/five digits/);
  await expect.element(field('Street')).toHaveAttribute('aria-invalid', 'false');
  expect(told()).toBeUndefined();

  await button(/Delivery address/).click();
  await button(/Delivery address/).click();
  await field('City').fill('Portland');
  await field('ZIP code').fill('97205');
  await userEvent.keyboard('{Enter}');
  await expect.poll(() => told()?.status).toBe('completed');
  expect(JSON.stringify(told())).toContain('12 Example Street');
  expect(document.querySelector('.ask-answer').textContent).toBe('12 Example Street\nPortland 97205');
  expect(document.activeElement.closest('.tc-view')).not.toBeNull();
});

test('an answer that the model made up is not sent for the person', async () => {
  const told = await ask({ answer: { street: '1 Guess Road', city: 'Salem', zip: '97301' } });
  await button('Send').click();
  await expect.element(field('Street')).toHaveAccessibleDescription('Enter a street and number.');
  await button('Skip').click();
  await expect.poll(() => told()?.status).toBe('denied');
});
