import { IconPackage } from '@tabler/icons-react';
import { lazy } from 'react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';
import { api } from '../../provider/examples/api';
import { Shipment } from '../../provider/examples/shipment';

const tool = createToolHelper();

export const getOrder = tool({
  name: 'get_order',
  displayName: 'Look up order',
  description: 'Finds an order by its number.',
  icon: IconPackage,
  parameters: z.object({ id: z.string() }),
  execute: ({ id }) => api.getOrder(id),
  render: ({ status, args }) => {
    if (status === 'completed') return <DeliveryMap />;
    if (status !== 'executing') return null;
    return <Shipment id={args.id}>Looking it up…</Shipment>;
  },
});

// This one never loads, so that you can see the wait.
const DeliveryMap = lazy(() => new Promise<never>(() => {}));
