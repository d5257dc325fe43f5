import { lazy, StrictMode, Suspense, useState } from 'react';
import { createToolHelper } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { Chat } from '../../../stories/provider/examples/chat';
import { SavedAgentProvider } from '../../../stories/recipes/survive-reload';

const Never = lazy(() => new Promise(() => {}));
const transport = scriptedTransport([{ toolCalls: [{ name: 'wipe' }] }, 'All done.']);

export function App({ execute = () => 'wiped', suspendsOnAllow = false }) {
  const [suspended, setSuspended] = useState(false);
  const wipe = createToolHelper()({
    name: 'wipe',
    description: 'Wipes the table.',
    parameters: { type: 'object' },
    needsApproval: true,
    execute,
  });
  return (
    <StrictMode>
      <Suspense>
        <SavedAgentProvider
          storageKey="chat"
          fallback={<p>Opening</p>}
          transport={transport}
          tools={[wipe]}
          onEvent={({ type }) => type === 'tool_approved' && setSuspended(suspendsOnAllow)}
        >
          <Chat />
          {suspended && <Never />}
        </SavedAgentProvider>
      </Suspense>
    </StrictMode>
  );
}
