import type { ToolCardProviderProps } from 'toolcards';

export const tools: ToolCardProviderProps['tools'] = [
  {
    name: 'delete_invoice',
    displayName: 'Delete invoice',
    tone: 'destructive',
    approvalOptions: { reason: true },
  },
];
