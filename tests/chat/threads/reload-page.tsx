import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { AgentChat, AgentProvider, createToolHelper, indexedDbThreads } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';

// The test's own object, which outlives this page.
const { name, execute, onProblem, onWelcome } = window.frameElement.host;
addEventListener('error', ({ error }) => onProblem(error));
console.error = onProblem;

const wipe = createToolHelper()({
  name: 'wipe',
  description: 'Wipes the table.',
  parameters: { type: 'object' },
  needsApproval: true,
  execute,
});
const transport = scriptedTransport([{ toolCalls: [{ name: 'wipe' }] }, 'All done.']);
const app = (
  <StrictMode>
    <AgentProvider transport={transport} tools={[wipe]} threads={indexedDbThreads(name)}>
      <AgentChat />
    </AgentProvider>
  </StrictMode>
);

const root = document.getElementById('root');
new MutationObserver(() => root.querySelector('.tc-chat-welcome') && onWelcome()).observe(root, {
  childList: true,
  subtree: true,
});
root.innerHTML = renderToString(app);
hydrateRoot(root, app, { onRecoverableError: onProblem });
