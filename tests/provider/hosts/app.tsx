import { AgentProvider, TOOL_CALL_STATUSES, ToolCallCard, ToolCallView } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { sampleCards } from '../../../stories/fixtures/calls';

const tools = [
  {
    name: 'search_users',
    description: 'Finds users',
    parameters: { type: 'object' },
    execute: () => [],
    render: ({ result }) => <p>{result.length} users</p>,
  },
  {
    name: 'get_weather',
    displayName: 'Forecast',
    description: 'Forecasts',
    parameters: {},
    execute: () => 0,
  },
];

/** Every status, as bare cards and through a provider. */
export function App({ onApprove = () => {} }) {
  return (
    <>
      {TOOL_CALL_STATUSES.map((status) => (
        <ToolCallCard key={status} {...sampleCards[status]} defaultOpen onApprove={onApprove} />
      ))}
      <AgentProvider transport={scriptedTransport([])} tools={tools} theme={{ colorScheme: 'auto' }}>
        {TOOL_CALL_STATUSES.map((status) => (
          <ToolCallView key={status} toolCall={sampleCards[status].toolCall} />
        ))}
      </AgentProvider>
    </>
  );
}
