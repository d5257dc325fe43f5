import { ToolCallCard } from 'toolcards';
import { mount } from './mount';

mount(
  <ToolCallCard
    toolCall={{
      id: '1',
      name: 'get_weather',
      status: 'completed',
      arguments: { city: 'Oslo' },
      result: 'Light rain',
    }}
  />,
);
