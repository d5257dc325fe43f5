import { IconPackage } from '@tabler/icons-react';
import { ApprovalBar, createToolHelper, StatusBadge } from 'toolcards';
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
  // With no fallback, each status is yours
  // to tell, and so are Allow and Deny.
  render: ({ status, args, error, ...call }) => (
    <Shipment id={args.id}>
      <StatusBadge status={status} />
      {error && <div>{error}</div>}
      {status === 'approval_requested' && <ApprovalBar onApprove={call.onApprove} onReject={call.onReject} />}
    </Shipment>
  ),
});
