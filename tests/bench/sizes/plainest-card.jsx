import { createRoot } from 'react-dom/client';
import { ToolCallCard } from 'toolcards';

const call = {
  id: '1',
  name: 'search',
  status: 'completed',
  arguments: { query: 'late' },
  result: { found: 3 },
};

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <ToolCallCard toolCall={call} />,
);
