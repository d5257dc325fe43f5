import { ToolCallCard, ToolPreview, ToolStates, useToolCall } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { z } from 'zod';
import { makeTool } from '../core/harness';

const parameters = z.object({ city: z.string(), days: z.number().default(3) });
const card = page.getByRole('group', { name: 'weather' });

test('ToolStates marks each status by what really shows, and gives each only its own fields', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const seen = {};
  const draw = ({ status, result, error, toolCall }) => {
    seen[status] = [result, error, toolCall.denialReason];
    if (status === 'denied') throw new Error('Broken');
    return (status === 'completed' || status === 'error') && <p>Mine</p>;
  };
  const tool = makeTool('weather', { parameters, render: draw });
  await render(
    <ToolStates
      tool={tool}
      args={{ city: 'Oslo' }}
      result={0}
      error="Down"
      denialReason="No"
      durationMs={5}
    />,
  );

  const marks = [...document.querySelectorAll('.tc-state-mark')].map((mark) => mark.textContent);
  expect(marks).toEqual(['Fallback', 'Fallback', 'Fallback', 'Custom', 'Custom', 'Fallback', 'Fallback']);
  expect(seen).toMatchObject({
    executing: [undefined, undefined, undefined],
    completed: [0, undefined, undefined],
    error: [undefined, 'Down', undefined],
    denied: [undefined, undefined, 'No'],
  });
  await expect.element(page.getByText(/may have taken effect/)).toBeVisible();
  logged.mockRestore();
});

test('it shows the arguments as the schema derives them, and never calls execute', async () => {
  const tool = makeTool('weather', { parameters, execute: vi.fn() });
  await render(<ToolPreview tool={tool} status="approval_requested" args={{ city: 'Oslo' }} />);
  await expect.element(card).toHaveTextContent(/Days\s*3/);
  await page.getByRole('button', { name: 'Allow' }).click();
  expect(tool.execute).not.toHaveBeenCalled();
});

test.each([
  ['Zod', parameters],
  ['JSON Schema', { type: 'object', required: ['city'] }],
])('arguments that fail a %s show the failure that a chat would', async (_kind, schema) => {
  await render(
    <ToolPreview tool={makeTool('weather', { parameters: schema })} status="completed" args={{}} />,
  );
  await expect.element(card).toHaveAttribute('data-status', 'error');
  await expect.element(card).toHaveTextContent('city');
});

test('`open` sets the default card, which still toggles', async () => {
  const preview = (props) => <ToolPreview tool={makeTool('weather')} args={{}} {...props} />;
  const screen = await render(preview({ status: 'completed', open: true }));
  await page.getByRole('button', { expanded: true }).click();
  await expect.element(card).toHaveAttribute('data-state', 'closed');
  await screen.rerender(preview({ status: 'approval_requested', open: false }));
  await expect.element(card).toHaveAttribute('data-state', 'closed');
});

test('a renderer may use useToolCall', async () => {
  const Status = ({ id }) => <p>Is {useToolCall(id).toolCall.status}</p>;
  const tool = makeTool('weather', { render: ({ toolCall }) => <Status id={toolCall.id} /> });
  await render(<ToolPreview tool={tool} status="denied" args={{}} />);
  await expect.element(page.getByText('Is denied')).toBeVisible();
});

const question = { message: 'Which region?', schema: { type: 'string' } };
const subCalls = [{ id: 's', name: 'build', status: 'executing', arguments: {}, startedAt: 1 }];

test("a server's tool needs only display fields, and its sub-calls keep their own look and end with it", async () => {
  const tool = { name: 'deploy', displayName: 'Deploy' };
  await render(
    <ToolStates tool={tool} args={{}} error="Down" canRetry subCalls={subCalls} question={question} />,
  );
  expect(document.querySelectorAll('.tc-state')).toHaveLength(8);
  await expect.element(page.getByRole('textbox')).toBeVisible();
  expect(page.getByText('Which region?').elements()).toHaveLength(1);
  expect(page.getByRole('group', { name: 'Deploy', exact: true }).elements()).toHaveLength(8);
  const rows = page.getByRole('group', { name: 'build' }).elements();
  expect(rows.map((row) => row.dataset.status)).toEqual(['executing', 'executing', 'stopped', 'stopped']);
  expect(page.getByRole('button', { name: 'Retry' }).elements()).toEqual([]);
});

test("a question's form sends to onAnswer", async () => {
  const onAnswer = vi.fn();
  await render(
    <ToolPreview
      tool={makeTool('deploy')}
      status="executing"
      args={{}}
      question={question}
      onAnswer={onAnswer}
    />,
  );
  await page.getByRole('textbox').fill('eu');
  await page.getByRole('button', { name: 'Send' }).click();
  expect(onAnswer.mock.calls).toEqual([['preview', 'eu']]);
});

test('a preview holds still where a live card moves', async () => {
  const moving = () => document.getAnimations().length;
  const screen = await render(<ToolCallCard toolCall={subCalls[0]} />);
  expect(moving()).toBeGreaterThan(0);
  const intervals = vi.spyOn(globalThis, 'setInterval');
  await screen.rerender(
    <ToolStates
      tool={makeTool('deploy')}
      args={{}}
      progress={{ message: 'Building' }}
      output="Step 1"
      subCalls={subCalls}
    />,
  );
  expect([moving(), intervals.mock.calls]).toEqual([0, []]);
});
