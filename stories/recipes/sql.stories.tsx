import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn } from 'storybook/test';
import { AgentProvider, ToolCallView, ToolPreview } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { waitForColors } from '../fixtures/code';
import { Demo, demoModel, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api } from './api';
import { allow, callThenAnswer, expectUncut } from './checks';
import { runQuery } from './sql';
import code from './sql?raw';
import { SQL } from './recipes.samples';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/SQL',
  parameters: showCode(code),
} satisfies Meta;

const { args } = SQL.values;
const DONE = 'Enterprise earns the most, from the fewest accounts.';
const script = callThenAnswer('run_query', args, DONE);

export const InAChat: StoryObj = {
  name: 'In a chat',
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

export const Themed: StoryObj = {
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
