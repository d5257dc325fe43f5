import { AgentChat, AgentProvider } from 'toolcards';
import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';

const MARKDOWN = `## Overdue invoices

### In short

**Two** are *late*, ~~not three~~: see \`inv_2038\`,  
[the policy](https://example.com/policy) and ![a chart](https://example.com/chart.png).

1. Remind them
   - By mail
     1. Twice
2. Wait

- [x] Found
- [ ] Paid

> Quoted
>
> twice

---

| Invoice | Due |
| --- | --: |
| \`inv_2038\` | **120** |

~~~
npm run remind
~~~`;

const tools = [
  { name: 'look_up', description: 'Looks up', parameters: { type: 'object' }, execute: () => 'found' },
];
const lookUp = (id) => ({ name: 'look_up', input: { id } });

const agent = new Agent({
  tools,
  transport: scriptedTransport([{ toolCalls: [lookUp(1), lookUp(2)] }, MARKDOWN, { error: 'Overloaded.' }]),
});
await agent.sendMessage('Which invoices are overdue?');
await agent.sendMessage('Remind them.');
const saved = agent.exportConversation();

const branding = { title: 'Billing', subtitle: 'Beta', description: 'Ask away.', examplePrompts: ['Hello'] };

/** An empty chat, and a restored one with cards, every kind of Markdown and a failed request. */
export function Chats() {
  return [undefined, saved].map((conversation, index) => (
    <AgentProvider
      key={index}
      transport={scriptedTransport(() => `Answer in chat ${index + 1}.`)}
      tools={tools}
      initialConversation={conversation}
    >
      <AgentChat branding={branding} style={{ height: 'auto' }} />
    </AgentProvider>
  ));
}
