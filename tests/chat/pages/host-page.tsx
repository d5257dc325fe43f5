import * as Dialog from 'host-radix';
import { StrictMode, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { AgentChat, AgentPanel, AgentProvider, createToolHelper } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';

const { dialog, inCard, shadow, frame, turns = 0 } = Object.fromEntries(new URLSearchParams(location.search));
const BOX = { position: 'fixed', inset: '30% 10% auto', zIndex: 50, padding: 16, background: 'white' };

const Fields = ({ close }) => (
  <>
    <input aria-label="Amount" />
    <div data-testid="terms" style={{ height: 120, overflow: 'auto' }}>
      <div style={{ height: 900 }}>Terms</div>
    </div>
    <button onClick={close}>Save</button>
  </>
);

const DIALOGS = {
  native: function Native({ close }) {
    const ref = useRef(null);
    useEffect(() => ref.current.showModal(), []);
    return (
      <dialog ref={ref} aria-label="Refund" onClose={close}>
        <Fields close={close} />
      </dialog>
    );
  },
  // It takes no focus, and hears Escape from anywhere.
  portal: function Portal({ close }) {
    useEffect(() => {
      const onKeyDown = ({ key }) => key === 'Escape' && close();
      document.addEventListener('keydown', onKeyDown);
      return () => document.removeEventListener('keydown', onKeyDown);
    }, [close]);
    return createPortal(
      <div role="dialog" aria-modal aria-label="Refund" style={BOX}>
        <Fields close={close} />
      </div>,
      dialogRoot,
    );
  },
  radix: ({ close }) => (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay style={{ position: 'fixed', inset: 0, zIndex: 50 }} />
        <Dialog.Content aria-describedby={undefined} style={BOX}>
          <Dialog.Title>Refund</Dialog.Title>
          <Fields close={close} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  ),
};

// Each answer has a link, since a PDF holds the address of every link that it shows as plain text.
const answerOf = (turn) =>
  `[Answer ${turn}](https://example.com/${turn})\n\n${turn === 1 ? `\`\`\`\n${'line\n'.repeat(40)}last line\n\`\`\`` : ''}`;
const messages = Array.from({ length: Number(turns) }, (_, turn) => [
  { role: 'user', id: `q${turn}`, content: `Question ${turn}` },
  {
    role: 'assistant',
    id: `a${turn}`,
    steps: [{ id: `s${turn}`, parts: [{ type: 'text', content: answerOf(turn) }] }],
  },
]).flat();
const transport = scriptedTransport([{ toolCalls: [{ name: 'refund' }] }, 'Refunded.']);

function App() {
  const [isOpen, setIsOpen] = useState(true);
  const [finish, setFinish] = useState();
  const HostDialog = DIALOGS[dialog];
  const hostDialog = finish && <HostDialog close={() => (setFinish(undefined), finish('saved'))} />;
  const refund = createToolHelper()({
    name: 'refund',
    description: 'Opens the form for a refund.',
    parameters: { type: 'object' },
    needsApproval: true,
    execute: () => new Promise((resolve) => setFinish(() => resolve)),
  });
  const panel = (
    <AgentPanel open={isOpen} onClose={() => setIsOpen(false)} headerActions={inCard && hostDialog} />
  );
  const frames = {
    window: (
      <div style={{ height: '100vh' }}>
        <AgentChat />
      </div>
    ),
    shell: (
      <div
        style={{ position: 'fixed', inset: 0, display: 'flex', flexDirection: 'column', overflow: 'hidden' }}
      >
        <div style={{ flex: '1 1 0px', minHeight: 0, overflow: 'hidden' }}>
          <AgentChat />
        </div>
        <a href="https://example.com/footer">Footer</a>
      </div>
    ),
    box: <div style={{ height: 900, marginBottom: 2000, contain: 'paint' }}>{panel}</div>,
    page: <div style={{ height: 3000 }}>{panel}</div>,
  };
  return (
    <AgentProvider
      transport={transport}
      tools={[refund]}
      initialConversation={{ version: 2, threadId: null, messages }}
    >
      {frames[frame] ?? panel}
      {!inCard && hostDialog}
    </AgentProvider>
  );
}

// The page's shortcut, which spares the fields that it can see.
window.shortcuts = 0;
for (const type of ['keydown', 'keyup'])
  document.addEventListener(type, (event) => {
    if (event.key !== '/' || event.target.matches('input, textarea')) return;
    event.preventDefault();
    window.shortcuts++;
  });

const dialogRoot = document.body.appendChild(document.createElement('div'));
let container = document.querySelector('main');
if (shadow) {
  const root = container.attachShadow({ mode: 'open' });
  root.append(document.getElementById('toolcards'));
  container = root.appendChild(document.createElement('div'));
}
createRoot(container).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
