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
  // JSX for every status, so this has to tell of each of them itself.
  render: ({ status, args, result, error }) => (
    <Shipment id={args.id}>
      {status === 'completed' && 'Arrives ' + result.arrives}
      {(status === 'pending' || status === 'executing') && 'Looking it up…'}
      {status === 'stopped' && 'The lookup was stopped.'}
      {error}
    </Shipment>
  ),
});
