import { IconUserPlus } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';
import { team } from './team';

const tool = createToolHelper();

// When several calls wait in one step, the chat offers Allow all and Deny all.
export const inviteGuest = tool({
  name: 'invite_guest',
  displayName: 'Invite guest',
  description: 'Invites someone from outside to the workspace.',
  icon: IconUserPlus,
  needsApproval: true,
  approvalOptions: { edit: true },
  parameters: z.object({ email: z.email(), role: z.enum(['viewer', 'editor']) }),
  execute: (invitation) => team.invite(invitation),
});
