import { IconPackage } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';
import { api } from './api';
import { Shipment } from './shipment';

const tool = createToolHelper();

export const getOrder = tool({
  name: 'get_order',
  displayName: 'Look up order',
  description: 'Finds an order by its number.',
  icon: IconPackage,
  parameters: z.object({ id: z.string() }),
  execute: ({ id }) => api.getOrder(id),
  render: ({ status, args, result }) => {
    if (status !== 'completed') return null;
    return <Shipment id={args.id}>Arrives {result.arrives}</Shipment>;
  },
});
