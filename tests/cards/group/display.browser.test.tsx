import { AgentChat, AgentProvider, ToolCallGroup, ToolCallView } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { callEvent, FINISH, makeTool } from '../../core/harness';
import { mount } from '../../provider/harness';

const call = (id, fields = {}) => ({ id, name: 'mine', status: 'completed', arguments: { id }, ...fields });
const shown = () =>
  [...document.querySelectorAll('.tc-card')].map(
    (card) => card.querySelector('.tc-summary')?.textContent ?? card.dataset.status,
  );
const group = (display, toolCalls) => (
  <AgentProvider transport={scriptedTransport([])} builtinToolMeta={{ mine: { display } }}>
    <ToolCallGroup toolCalls={toolCalls} defaultOpen={display !== 'standalone'} />
  </AgentProvider>
);

test.each([
  ['standalone', ['a', 'b']],
  ['latest', ['b']],
  ['hidden', []],
])('%s shows %j', async (display, ids) => {
  await render(group(display, [call('a'), call('b')]));
  expect(shown()).toEqual(ids);
  expect(document.querySelector('.tc-group-header, [display]')).toBeNull();
});

test.each(['latest', 'hidden'])('%s hides nothing that a person must know of', async (display) => {
  const calls = [
    call('approval_requested', { status: 'approval_requested' }),
    call('asks', { status: 'executing', question: { message: 'Go?', url: 'https://example.com' } }),
    call('failed', { status: 'error' }),
    call('allowed', { allowedByPerson: true }),
    call('denied', { status: 'denied' }),
    call('answered', { answers: [{ message: 'Go?' }] }),
    call('cut', { status: 'stopped', startedAt: 1 }),
    call('parent', { subCalls: [call('sub', { allowedByPerson: true })] }),
  ];
  await render(group(display, [call('old'), ...calls, call('new')]));
  expect(shown().filter((id) => id !== 'new')).toEqual(calls.map(({ id }) => id));
});

test('a failed call does not replace the latest', async () => {
  await render(group('latest', [call('a'), call('b', { status: 'error' })]));
  expect(shown()).toEqual(['a', 'b']);
});

test('a view with no provider hides its call until it fails', async () => {
  const view = (status) => <ToolCallView tool={{ display: 'hidden' }} toolCall={call('a', { status })} />;
  const screen = await render(view('executing'));
  expect(shown()).toEqual([]);
  await screen.rerender(view('error'));
  expect(shown()).toEqual(['a']);
});

test('the chat joins steps that have no text between them', async () => {
  const app = await mount(() => ({ tools: [makeTool('read')] }), <AgentChat />);
  app.respond(callEvent('a', 'read', { id: 'a' }), FINISH);
  await app.untilRequest(2);
  app.respond(callEvent('b', 'read', { id: 'b' }), FINISH);
  await expect.element(page.getByRole('button', { name: /read ×2/ })).toBeVisible();
  expect(app.chat.messages.at(-1).blocks).toHaveLength(2);
});

test('latest spans the conversation, and an allowed call still shows after a reload', async () => {
  const tools = [makeTool('plan', { display: 'latest', needsApproval: ({ id }) => id === 'a' })];
  const app = await mount(() => ({ tools }), <AgentChat />);
  app.respond(callEvent('a', 'plan', { id: 'a' }), callEvent('b', 'plan', { id: 'b' }), FINISH);
  await page.getByRole('button', { name: 'Allow', exact: true }).click();
  await app.untilRequest(2);
  await expect.poll(shown).toEqual(['a', 'b']);
  app.respond(FINISH);
  await expect.poll(() => app.chat.isStreaming).toBe(false);
  void app.chat.sendMessage('Again');
  await app.untilRequest(3);
  app.respond(callEvent('c', 'plan', { id: 'c' }), FINISH);
  await app.untilRequest(4);
  await expect.poll(shown).toEqual(['a', 'c']);

  await render(
    <AgentProvider
      transport={scriptedTransport([])}
      tools={tools}
      initialConversation={app.chat.exportConversation()}
    >
      <AgentChat />
    </AgentProvider>,
  );
  await expect.poll(shown).toEqual(['a', 'c', 'a', 'c']);
});
