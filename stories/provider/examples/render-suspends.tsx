import { IconPackage } from '@tabler/icons-react';
import { use, type ReactElement } from 'react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';
import { api, type Order } from './api';
import { Shipment } from './shipment';

const tool = createToolHelper();

export const getOrder = tool({
  name: 'get_order',
  displayName: 'Look up order',
  description: 'Finds an order by its number.',
  icon: IconPackage,
  parameters: z.object({ id: z.string() }),
  execute: ({ id }) => api.getOrder(id),
  render: ({ status, result }) => status === 'completed' && <Tracking order={result} />,
});

// `use` needs React 19. `lazy`, or a data library that suspends, does the same in React 18.
function Tracking({ order }: { order: Order }): ReactElement {
  return <Shipment id={order.id}>{use(api.locate(order))}</Shipment>;
}
