import { IconUserPlus } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';
import { team } from './team';

const tool = createToolHelper();

export const inviteMember = tool({
  name: 'invite_member',
  displayName: 'Invite member',
  description: 'Invites someone to the workspace.',
  icon: IconUserPlus,
  needsApproval: true,
  approvalOptions: { reason: true, edit: true, remember: true },
  parameters: z.object({
    email: z.email(),
    role: z.enum(['viewer', 'editor', 'admin']),
    days: z.number().int().min(1).max(30).describe('How long the link works'),
    notify: z.boolean(),
    note: z.string().optional(),
    teams: z.array(z.string()),
  }),
  execute: (invitation) => team.invite(invitation),
});
