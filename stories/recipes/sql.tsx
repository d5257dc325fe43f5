import { IconDatabase } from '@tabler/icons-react';
import { CodeView, createToolHelper, TableView } from 'toolcards';
import { z } from 'zod';
import { api } from './api';

export const runQuery = createToolHelper()({
  name: 'run_query',
  displayName: 'Run query',
  description: 'Runs SQL once the user has approved it.',
  icon: IconDatabase,
  iconColor: '#f97316',
  parameters: z.object({ database: z.enum(['analytics', 'production']), sql: z.string().min(1) }),
  // Even a statement that starts with SELECT can write, so Allow all covers none.
  needsApproval: true,
  tone: 'destructive',
  approvalOptions: { edit: true },
  summary: ({ database }) => database,
  execute: ({ database, sql }) => api.query(database, sql),
  renderArguments: ({ args }) => <CodeView code={args.sql} language="sql" title={args.database} />,
  // A statement that changed rows keeps the plain result, which says how many.
  renderResult: ({ result }) => result.rowsChanged === 0 && <TableView rows={result.rows} />,
});
