import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { serverTool } from 'toolcards/server';
import { z } from 'zod';

export const runTests = serverTool({
  description: 'Runs the tests of one package.',
  inputSchema: z.object({ workspace: z.enum(['checkout', 'cart']) }),
  async execute({ workspace }, { reportOutput, reportProgress, abortSignal }) {
    reportProgress({ message: `Testing ${workspace}` });
    const child = spawn('npm', ['test', '--workspace', workspace], { signal: abortSignal });
    child.stdout.setEncoding('utf8').on('data', reportOutput);
    child.stderr.setEncoding('utf8').on('data', reportOutput);
    const [exitCode] = await once(child, 'close');
    return { passed: exitCode === 0 };
  },
});
