import type { ReactElement } from 'react';
import { ToolCallGroup, ToolCardProvider, type ToolCallDisplay, type ToolCardProviderProps } from 'toolcards';

const tools: ToolCardProviderProps['tools'] = [
  // Its card stays in view while the group is folded.
  { name: 'get_weather', renderResult: ({ result }) => <p>It is {result.celsius} °C.</p> },
  // It draws nothing, and gets no row.
  { name: 'take_note', render: () => <></> },
];

export function Calls({ toolCalls }: { toolCalls: ToolCallDisplay[] }): ReactElement {
  return (
    <ToolCardProvider tools={tools}>
      <ToolCallGroup toolCalls={toolCalls} />
    </ToolCardProvider>
  );
}
