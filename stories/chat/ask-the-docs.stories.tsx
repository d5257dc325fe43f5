import type { Meta, StoryObj } from '@storybook/react';
import type { CSSProperties, ReactElement } from 'react';
import { AgentChat, AgentChatHeader, type AgentChatBranding, type AgentChatHeaderProps } from 'toolcards';
import { aiSdkTransport } from 'toolcards/transports';
import { showChat } from '../fixtures/show-chat';
import { DocsAgent } from '../provider/examples/docs-agent';

/** Set by the dev server. `model` is absent where the stand-in answers. */
const route: { api: string; model?: string } | undefined = import.meta.env.DOCS_ROUTE;

const box: CSSProperties = { border: '1px solid var(--page-border)', borderRadius: 14 };
const branding: AgentChatBranding = {
  title: 'Ask the docs',
  description: 'A real chat route and a real search, over this manual.',
  examplePrompts: ['How do I ask for approval?', 'What if render throws?', 'How do I save a conversation?'],
  inputPlaceholder: 'Ask about toolcards',
};

const answerer = route?.model ? `Answered by ${route.model}` : 'Stand-in model: it searches and quotes';
const Header = (props: AgentChatHeaderProps): ReactElement => (
  <AgentChatHeader {...props} subtitle={answerer} />
);

function NeedsDevServer(): ReactElement {
  return (
    <div role="note" style={{ ...box, padding: '20px 24px', fontSize: 14, lineHeight: 1.6 }}>
      <strong>This story needs the dev server.</strong>
      <br />
      It chats with a real route that searches this manual, and a static Storybook has no routes. Run{' '}
      <code>npm start</code> in the repository and open it there.
    </div>
  );
}

export default { title: 'Chat/Ask the docs' } satisfies Meta;

/** `createChatHandler` and `createKnowledgeBase` over this manual, served by `npm start`. */
export const AskTheDocs: StoryObj = {
  name: 'Ask the docs',
  render: () =>
    route ? (
      <DocsAgent transport={aiSdkTransport({ api: route.api })}>
        <div style={{ ...box, height: 680 }}>
          <AgentChat branding={branding} components={{ Header }} />
        </div>
      </DocsAgent>
    ) : (
      <NeedsDevServer />
    ),
  parameters: showChat('<AgentChat branding={branding} />'),
};
