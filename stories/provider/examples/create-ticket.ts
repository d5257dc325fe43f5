import { IconTicket } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { api } from './api';

const tool = createToolHelper();

export const createTicket = tool({
  name: 'create_ticket',
  displayName: 'Create ticket',
  description: 'Opens a support ticket.',
  icon: IconTicket,
  parameters: {
    type: 'object',
    properties: {
      title: { type: 'string', description: 'The problem, in one line' },
      priority: { enum: ['low', 'normal', 'high'] },
    },
    required: ['title'],
    additionalProperties: false,
  },
  // A JSON Schema's `default` is not applied, so the default stands here.
  execute: ({ title, priority = 'normal' }) => api.createTicket(String(title), String(priority)),
});
