import { IconPackage } from '@tabler/icons-react';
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
  needsApproval: true,
  render: ({ status, args, onApprove, onReject }) =>
    status === 'approval_requested' && (
      <Shipment id={args.id}>
        <button onClick={onReject}>Not now</button> <button onClick={onApprove}>Look it up</button>
      </Shipment>
    ),
});
