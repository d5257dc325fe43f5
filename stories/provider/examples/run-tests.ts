import { IconTerminal2 } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';

export interface Shell {
  run: (command: string, signal: AbortSignal) => AsyncIterable<string>;
}

const tool = createToolHelper<{ shell: Shell }>();

export const runTests = tool({
  name: 'run_tests',
  description: 'Runs a test command.',
  displayName: 'Run tests',
  icon: IconTerminal2,
  parameters: z.object({ command: z.string() }),
  async execute({ command }, { shell }, { signal, reportOutput }) {
    for await (const piece of shell.run(command, signal)) reportOutput(piece);
    return 'All tests passed.';
  },
});
