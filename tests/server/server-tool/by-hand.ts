import { serverTool, type ServerToolOptions, type ServerToolReports } from 'toolcards/server';
import { z } from 'zod';
import { callTool } from '../../support/ai-route';

export const BUILD = callTool('a', 'build', {});

type Controls = ServerToolReports & { finish: (result: unknown) => void; fail: (error: Error) => void };

/** A tool that reports and ends when the test says so. */
export function byHand(options: Partial<ServerToolOptions<object, unknown>> = {}, make = serverTool) {
  let onStart: (controls: Controls) => void;
  const started = new Promise<Controls>((resolve) => (onStart = resolve));
  const tool = make<object, unknown>({
    inputSchema: z.object({}),
    ...options,
    execute: (_input, run) => new Promise((finish, fail) => onStart({ ...run, finish, fail })),
  });
  return { tool, started };
}
