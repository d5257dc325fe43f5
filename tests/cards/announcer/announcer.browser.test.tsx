import { StrictMode } from 'react';
import { ToolCallAnnouncer } from 'toolcards';
import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import savedConversation from '../../core/saved/fixtures/conversation-v1.json';
import { callEvent, FINISH, makeTool, text } from '../../core/harness';
import { mount } from '../../provider/harness';

const call = (id, status) => ({ id, name: id, status, arguments: { token: 'secret' } });
const region = () => document.querySelector('[aria-live="polite"]');

/** Everything that the region says from now on. */
function listen() {
  const said = [];
  const note = (records) =>
    said.push(...records.flatMap((record) => [...record.addedNodes]).map((node) => node.textContent));
  new MutationObserver(note).observe(region(), { childList: true });
  return said;
}

async function standalone(calls) {
  const tree = (toolCalls) => (
    <StrictMode>
      <ToolCallAnnouncer toolCalls={toolCalls} />
    </StrictMode>
  );
  const screen = await render(tree(calls));
  return { said: listen(), show: (next) => screen.rerender(tree(next)) };
}

afterEach(() => vi.useRealTimers());

test('it mounts empty, skips history, and speaks the latest status of each call once', async () => {
  const history = [call('old', 'completed'), call('waiting', 'approval_requested')];
  const { said, show } = await standalone(history);
  expect(region().textContent).toBe('');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await show([...history, call('loaded', 'error'), call('a', 'executing'), call('b', 'pending')]);
  await show([...history, call('loaded', 'error'), call('a', 'completed'), call('b', 'pending')]);
  await vi.waitUntil(() => said.length > 0);
  expect(said).toEqual(['a: Done.']);
});

test('a request for approval is never lost in a summary', async () => {
  const many = (status) => ['a', 'b', 'c', 'd'].map((id) => call(id, status));
  const { said, show } = await standalone(many('executing'));
  await show([...many('completed'), call('Delete', 'approval_requested')]);
  await vi.waitUntil(() => said.length > 0);
  expect(said).toEqual(['Delete: Needs approval. 4 done.']);
});

test('a provider has one region, which speaks statuses in its labels and never deltas or arguments', async () => {
  const app = await mount(() => ({
    tools: [makeTool('remove', { displayName: 'Löschen', needsApproval: true })],
    theme: { labels: { approval_requested: 'Freigabe nötig', denied: 'Abgelehnt' } },
  }));
  const said = listen();
  app.respond(text('Thinking'), callEvent('a', 'remove', { id: 'secret' }), FINISH);
  await vi.waitUntil(() => said.length === 1);
  app.chat.rejectToolCall('a');
  await app.untilRequest(2);
  app.respond(text('Fine'), FINISH);
  await vi.waitUntil(() => said.length === 2);
  expect(said).toEqual(['Löschen: Freigabe nötig.', 'Löschen: Abgelehnt.']);
  expect(document.querySelectorAll('[aria-live], [role="status"], [role="alert"]')).toHaveLength(1);
});

test('an imported conversation is not announced', async () => {
  const app = await mount(() => ({ tools: [makeTool('remove', { needsApproval: true })] }));
  const said = listen();
  app.chat.importConversation(savedConversation);
  app.chat.rejectToolCall('call_2_2');
  await vi.waitUntil(() => said.length > 0);
  expect(said).toEqual(['remove: Denied.']);
});
