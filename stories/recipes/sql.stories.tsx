import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn } from 'storybook/test';
import { AgentProvider, ToolCallView, ToolPreview, ToolStates } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { waitForColors } from '../fixtures/code';
import { Demo, demoModel, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api, REVENUE } from './api';
import { allow, callThenAnswer, expectUncut, statusesWith } from './checks';
import { runQuery } from './sql';
import code from './sql?raw';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/SQL',
  parameters: showCode(code),
} satisfies Meta;

const args = {
  database: 'analytics' as const,
  sql: "select plan, count(*) as accounts, sum(mrr) as revenue\nfrom subscriptions\nwhere status = 'active'\ngroup by plan order by revenue desc",
};
const result = REVENUE;
const DONE = 'Enterprise earns the most, from the fewest accounts.';
const script = callThenAnswer('run_query', args, DONE);

export const Live: StoryObj = {
  render: () => <Demo prompt="Which plan earns the most?" script={script} tools={[runQuery]} />,
  beforeEach: freezeClock,
  afterEach: dropFocus,
  async play(context) {
    const query = spyOn(api, 'query');
    await allow(context, [args.database, ...args.sql.split('\n')]);
    await expectAnswer(context.canvasElement, DONE);
    await expect(query.mock.calls).toEqual([[args.database, args.sql]]);
    await expect(context.canvas.getByRole('table')).toHaveTextContent('86400');
  },
};

export const EveryStatus: StoryObj = {
  name: 'Every status',
  render: () => (
    <ToolStates
      tool={runQuery}
      args={args}
      result={result}
      error={'column "mrr" does not exist'}
      durationMs={640}
      denialReason="Use last month’s report."
      canRetry
    />
  ),
  async play(context) {
    const { canvasElement } = context;
    await waitForColors(context);
    await expect(statusesWith(canvasElement, '.tc-section')).toEqual(['approval_requested', 'completed']);
    await expect(canvasElement.querySelector('.tc-card[data-status=stopped]')).toHaveTextContent(
      'may have taken effect',
    );
  },
};

export const Narrow: StoryObj = {
  name: 'Narrow, right to left, themed',
  globals: { viewport: { value: 'narrow' } },
  render: () => (
    <Mirrored>
      <AgentProvider transport={demoModel([])} tools={[runQuery]}>
        <ToolCallView
          toolCall={{
            id: 'retried',
            name: 'run_query',
            status: 'approval_requested',
            arguments: args,
            startedAt: 0,
          }}
        />
      </AgentProvider>
      <ToolPreview
        tool={runQuery}
        status="completed"
        open
        args={{ database: 'production', sql: 'delete from sessions where expired' }}
        result={{ rows: [], rowsChanged: 1204 }}
      />
    </Mirrored>
  ),
  async play(context) {
    const { canvasElement } = context;
    await waitForColors(context);
    await expectUncut(canvasElement, '.tc-section');
    await expect(canvasElement).toHaveTextContent('An earlier attempt started');
    await expect(canvasElement).toHaveTextContent(/Rows changed\s?1,?204/);
  },
};
