import { IconTerminal2 } from '@tabler/icons-react';
import { CodeView, createToolHelper } from 'toolcards';
import { z } from 'zod';
import { api } from './api';

export const runCommand = createToolHelper()({
  name: 'run_command',
  displayName: 'Run command',
  description: 'Runs a shell command once the user has approved it.',
  icon: IconTerminal2,
  iconColor: '#0d9488',
  parameters: z.object({ command: z.string().min(1) }),
  needsApproval: true,
  approvalOptions: { edit: true, bulk: false },
  async execute({ command }, _context, { reportOutput, signal }) {
    const { exitCode, output } = await api.run(command, { onOutput: reportOutput, signal });
    if (exitCode !== 0) throw new Error(`Exited with code ${exitCode}.`);
    // The model does not get the log, so return what it needs of it.
    return output.slice(-2000);
  },
  renderArguments: ({ args }) => <CodeView code={args.command} language="bash" />,
});
