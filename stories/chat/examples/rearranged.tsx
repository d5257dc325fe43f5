import type { ReactElement } from 'react';
import { AgentChatHeader, AgentInput, AgentMessageList } from 'toolcards';

/** The message box comes first, as on a search page, and the header is a footer. */
export function AskPage(): ReactElement {
  return (
    <section aria-label="Ask billing" style={{ display: 'flex', flexDirection: 'column', height: '100%' }}>
      <AgentInput attachments placeholder="Ask about billing" style={{ marginBlock: '16px 0' }} />
      <AgentMessageList />
      <AgentChatHeader title="Billing assistant" style={{ borderBlockEnd: 0 }} />
    </section>
  );
}
