import { createToolHelper } from 'toolcards';
import { z } from 'zod';

export const scheduleReport = createToolHelper()({
  name: 'schedule_report',
  displayName: 'Schedule report',
  description: 'Runs a query each week, and mails its rows.',
  parameters: z.object({
    recipients: z.array(z.email()).min(1),
    sql: z.string(),
    maxRows: z.int(),
    note: z.string().optional(),
  }),
  needsApproval: true,
  approvalOptions: { edit: true },
  execute: () => 'Scheduled',
});
