import { afterEach, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { z } from 'zod';
import { makeTool } from '../../core/harness';
import { button, everywhere, header, onEveryCard, text } from './harness';

afterEach(() => vi.restoreAllMocks());

everywhere((start) => {
  test('output, progress and a provisional result need no click, and Cancel keeps what there was', async () => {
    const execute = (_args, _context, { reportOutput, reportProgress, reportResult }) => {
      reportOutput('Step one\n');
      reportProgress({ message: 'Halfway' });
      reportResult('Two rows');
      return new Promise(() => {});
    };
    const app = await start(makeTool('migrate', { execute }));
    for (const words of ['Step one', 'Halfway', 'Two rows'])
      await expect.element(page.getByText(words)).toBeVisible();
    await button('Cancel').click();
    await app.reaches('stopped');
    for (const words of ['Step one', 'Two rows', 'may have taken effect'])
      await expect.element(page.getByText(words)).toBeVisible();
  });
});

onEveryCard((start) => {
  test('a result shows although the log ends with the same letters', async () => {
    const execute = (_args, _context, { reportOutput }) => (reportOutput('db: unhealthy'), 'healthy');
    const app = await start(makeTool('check', { execute }));
    await app.reaches('completed');
    await header('check').click();
    await expect.element(text('healthy')).toBeVisible();
  });

  test('a tool whose schema leaves no arguments may print, fail and be tried again', async () => {
    const errors = vi.spyOn(console, 'error');
    const execute = vi.fn((_args, _context, { reportOutput }) => {
      reportOutput('Step one\n');
      if (execute.mock.calls.length === 1) throw new Error('Disk full');
    });
    const parameters = z.object({}).transform(() => undefined);
    const app = await start(makeTool('sweep', { parameters, execute }));
    await expect.element(text('Disk full')).toBeVisible();
    await header('sweep').click();
    await expect.element(page.getByText('Step one')).toBeVisible();
    await button('Retry').click();
    await app.reaches('completed');
    expect(errors).not.toHaveBeenCalled();
  });

  test('a custom result needs no click', async () => {
    await start(makeTool('weather', { renderResult: ({ result }) => <p>It is {result}</p> }));
    await expect.element(text('It is ok')).toBeVisible();
  });
});
