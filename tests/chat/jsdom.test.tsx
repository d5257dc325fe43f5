// @vitest-environment jsdom
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { AgentChat, AgentProvider, ToolStates } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(cleanup);

test('the chat needs no stub, and an announced answer is found once', async () => {
  expect([globalThis.ResizeObserver, document.body.scrollTo]).toEqual([undefined, undefined]);
  const complain = vi.spyOn(console, 'error');
  const { container } = render(
    <AgentProvider transport={scriptedTransport(['It is sunny.'])}>
      <AgentChat />
    </AgentProvider>,
    { wrapper: StrictMode },
  );
  await userEvent.type(screen.getByRole('textbox'), 'Weather?{Enter}');
  const { shadowRoot } = container.querySelector('.tc-chat-announcer');
  await waitFor(() => expect(shadowRoot.textContent).toBe('It is sunny.'));
  expect(screen.getAllByText('It is sunny.')).toHaveLength(1);
  expect(screen.getAllByText(/sunny/)).toHaveLength(1);
  await userEvent.click(screen.getByRole('button', { name: 'New chat' }));
  expect(screen.queryByText(/sunny/)).toBeNull();
  expect(complain).not.toHaveBeenCalled();
});

test('files, reasoning and the header’s tooltips need no stub either', async () => {
  const complain = vi.spyOn(console, 'error');
  const { container } = render(
    <AgentProvider transport={scriptedTransport([{ reasoning: 'A picture.', text: 'Seen.' }])}>
      <AgentChat attachments onClose={() => {}} />
    </AgentProvider>,
    { wrapper: StrictMode },
  );
  const file = new File(['hello'], 'shot.png', { type: 'image/png' });
  await userEvent.upload(container.querySelector<HTMLInputElement>('[type=file]'), file);
  await userEvent.click(screen.getByRole('textbox'));
  await userEvent.paste('Look');
  await userEvent.keyboard('{Enter}');
  await screen.findByText('Seen.');
  await userEvent.click(screen.getByRole('button', { name: /^Thought for/ }));
  screen.getByText('A picture.');
  await userEvent.hover(screen.getByRole('button', { name: 'Close chat' }));
  await screen.findByRole('tooltip', {}, { timeout: 10_000 });
  await userEvent.click(screen.getByRole('button', { name: /^shot\.png/ }));
  expect(screen.getByAltText('shot.png').getAttribute('src')).toBe(`data:image/png;base64,${btoa('hello')}`);
  expect(complain).not.toHaveBeenCalled();
});

test('every state of a card draws, with its log, form, editor and table', async () => {
  const complain = vi.spyOn(console, 'error');
  render(
    <ToolStates
      open
      runsOn="browser"
      tool={{ name: 'deploy', approvalOptions: { edit: true, reason: true, remember: true } }}
      args={{ service: 'api' }}
      output="built"
      question={{ message: 'Where?', schema: { enum: ['eu', 'us'] } }}
      result={[{ host: 'web-1' }, { host: 'web-2' }]}
    />,
  );
  const patient = { timeout: 20_000 };
  await userEvent.click(await screen.findByRole('radio', { name: 'eu' }, patient));
  await userEvent.click(screen.getByRole('button', { name: 'Edit' }));
  await screen.findByDisplayValue('api', {}, patient);
  await screen.findAllByText('built', {}, patient);
  await screen.findByText('web-2', {}, patient);
  expect(complain).not.toHaveBeenCalled();
});
