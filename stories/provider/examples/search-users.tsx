import { IconUsers } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { AgentProvider, createToolHelper, type Transport } from 'toolcards';
import { z } from 'zod';
import { api } from './api';

const tool = createToolHelper<{ workspace: string }>();

const searchUsers = tool({
  name: 'search_users',
  displayName: 'Search users',
  description: "Lists a team's members in the open workspace.",
  icon: IconUsers,
  parameters: z.object({ team: z.string(), limit: z.number().default(10) }),
  execute: ({ team, limit }, { workspace }) => api.searchUsers(workspace, team, limit),
});

interface Props {
  transport: Transport;
  workspace: string;
  children: ReactNode;
}

export function WorkspaceAgent({ transport, workspace, children }: Props): ReactElement {
  return (
    <AgentProvider transport={transport} tools={[searchUsers]} context={{ workspace }}>
      {children}
    </AgentProvider>
  );
}
