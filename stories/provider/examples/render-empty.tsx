import { IconPackage } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';
import { api } from './api';

const tool = createToolHelper();

export const getOrder = tool({
  name: 'get_order',
  displayName: 'Look up order',
  description: 'Finds an order by its number.',
  icon: IconPackage,
  parameters: z.object({ id: z.string() }),
  execute: ({ id }) => api.getOrder(id),
  needsApproval: true,
  // Only a call that waits gets the default card.
  render: () => <></>,
});
