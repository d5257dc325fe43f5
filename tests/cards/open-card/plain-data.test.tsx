import { renderToString } from 'react-dom/server';
import { askUserTool, ToolCallCard } from 'toolcards';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp } from '../../core/harness';
import { delegate, refund } from '../every-card/tools';

const SECRET = 'abc-12345';
const draw = (call) => renderToString(<ToolCallCard toolCall={call} defaultOpen onApprove={() => {}} />);

test('a call that is copied through JSON draws the same card, with the same masks and none of its metadata', async () => {
  const signed = {
    sensitive: ['token'],
    parameters: z.object({ token: z.string() }),
    input: { token: SECRET },
  };
  const tools = [
    makeTool('fails', { ...signed, execute: ({ token }) => Promise.reject(new Error(`Bad ${token}`)) }),
    makeTool('quotes', {
      sensitive: ['token'],
      execute(_args, _context, { reportResult, reportOutput }) {
        reportResult({ token: SECRET });
        reportOutput(`Got ${SECRET}\n`);
        return { rows: 2 };
      },
    }),
    refund({ name: 'edited' }),
    refund({ name: 'invalid', input: { amount: 'lots' } }),
    refund({ name: 'denied' }),
    delegate(
      'plan',
      refund({ parameters: z.object({ note: z.string() }), input: { note: `of ${SECRET}` } }),
      signed,
    ),
    { ...askUserTool(), input: { question: 'Which table?' } },
    refund({ name: 'waits' }),
  ];
  const app = setUp({ tools });
  await app.send();
  await app.respond(
    ...tools.map(({ name, input }) => callEvent(name, name, input)),
    { type: 'tool_metadata', id: 'waits', metadata: { trace: 'trace-1' } },
    FINISH,
  );
  await expect.poll(() => app.statuses().at(-1)).toBe('approval_requested');
  app.agent.approveToolCall('edited', { input: { amount: 50 } });
  app.agent.rejectToolCall('denied', { reason: 'Not now' });
  await expect.poll(() => app.calls()[5].subCalls?.[0].status).toBe('approval_requested');

  const pages = app.calls().map(draw);
  expect(JSON.parse(JSON.stringify(app.calls())).map(draw)).toEqual(pages);
  expect(pages.map((page) => page.includes('••••'))).toEqual([
    true,
    true,
    false,
    false,
    false,
    true,
    false,
    false,
  ]);
  expect(pages.join()).not.toMatch(/abc-|trace-1/);
  expect(app.calls().at(-1).metadata).toEqual({ trace: 'trace-1' });
  app.agent.stopGeneration();
});
