import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { AgentTranscript, ToolCardProvider } from 'toolcards';
import { redactMessages } from 'toolcards/core';
import { messagesFromUIMessages } from 'toolcards/transports';
import { showCode } from '../fixtures/demo';
import code from './stored-runs/page?raw';
import { RUN } from './stored-runs/runs';

export default {
  title: 'Back ends/Stored runs',
  parameters: { ...showCode(code), controls: { disable: true } },
} satisfies Meta;

const messages = redactMessages(messagesFromUIMessages(RUN), { deploy: ['token'] });
const tools = [
  { name: 'read_logs', displayName: 'Read logs' },
  { name: 'list_releases', displayName: 'List releases' },
  { name: 'deploy', displayName: 'Deploy' },
];

export const AStoredRun: StoryObj = {
  name: 'A stored run',
  render: () => (
    <ToolCardProvider tools={tools}>
      <AgentTranscript messages={messages} />
    </ToolCardProvider>
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('log')).toHaveTextContent(/The registry refused .*it has expired/);
    await expect(canvas.getByRole('log')).not.toHaveTextContent('example-token');
  },
};
