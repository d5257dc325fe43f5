import { renderToString } from 'react-dom/server';
import { AgentChat, AgentProvider, AgentThreadHistory, indexedDbThreads } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { pastThread } from '../../../stories/chat/threads/memory-threads';

const draw = (props) =>
  renderToString(
    <AgentProvider transport={scriptedTransport([])} threads={indexedDbThreads('app')} {...props}>
      <AgentThreadHistory />
      <AgentChat />
    </AgentProvider>,
  );

test('a server draws the chat without its welcome, since a thread may take its place', () => {
  expect(draw({})).toContain('Loading chats');
  expect(draw({})).not.toContain('How can I help?');
});

test('a server draws initialConversation', () => {
  expect(draw({ initialConversation: pastThread('Asked before', 'A', 1).conversation })).toContain(
    'Asked before',
  );
});

test('a missing or wrong store is named', () => {
  expect(() => draw({ threads: undefined })).toThrow('need an <AgentProvider> with a store');
  expect(() => draw({ threads: indexedDbThreads })).toThrow('`threads` has no `list`');
  expect(() => indexedDbThreads('')).toThrow('needs a name');
});
