import { IconFileDiff } from '@tabler/icons-react';
import { createToolHelper, DiffView } from 'toolcards';
import { z } from 'zod';
import { api } from './api';

export const editFile = createToolHelper()({
  name: 'edit_file',
  displayName: 'Edit file',
  description: 'Replaces the whole lines oldText, which start at that line, with newText.',
  icon: IconFileDiff,
  iconColor: '#a855f7',
  parameters: z.object({ path: z.string(), line: z.int().min(1), oldText: z.string(), newText: z.string() }),
  needsApproval: true,
  approvalOptions: { edit: true },
  // The back end must refuse unless oldText stands at that line, or the diff is not what happens.
  execute: (edit) => api.editFile(edit),
  summary: ({ path }) => path,
  renderArguments: ({ args }) => (
    <DiffView path={args.path} startLine={args.line} before={args.oldText} after={args.newText} />
  ),
});
