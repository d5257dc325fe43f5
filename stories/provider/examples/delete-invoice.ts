import { IconTrash } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';
import { api } from './api';

const tool = createToolHelper();

export const deleteInvoice = tool({
  name: 'delete_invoice',
  displayName: 'Delete invoice',
  description: 'Deletes an invoice for good.',
  icon: IconTrash,
  tone: 'destructive',
  needsApproval: true,
  parameters: z.object({ id: z.string() }),
  execute: ({ id }) => api.deleteInvoice(id),
});
