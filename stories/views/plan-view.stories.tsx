import type { Meta, StoryObj } from '@storybook/react';
import { PlanView, StatusHeader, ToolCardBody, ToolCardRoot, type PlanViewProps } from 'toolcards';

type Steps = PlanViewProps['steps'];

const TITLES = ['Read the logs', 'Find the slow queries', 'Raise the pool size', 'Run the tests'];

function plan(...statuses: Steps[number]['status'][]): Steps {
  return TITLES.map((title, index) => ({ title, status: statuses[index] ?? 'todo' }));
}

/**
 * The steps of a plan, and how far the agent has come. Give its tool `display: 'latest'`, so that only the
 * newest plan shows.
 */
const meta = {
  title: 'Views/PlanView',
  component: PlanView,
  tags: ['autodocs'],
  args: { steps: plan('done', 'done', 'active') },
  parameters: { page: { keys: [] } },
} satisfies Meta<typeof PlanView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const NotStarted: Story = { name: 'Not started', args: { steps: plan() } };

export const Failed: Story = { args: { steps: plan('done', 'done', 'failed') } };

export const Done: Story = { args: { steps: plan('done', 'done', 'done', 'done') } };

export const Empty: Story = { args: { steps: [] }, argTypes: { steps: { control: false } } };

/** In a tool, return the view from `renderArguments`, since the model writes the plan. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Update plan" />
      <ToolCardBody>
        <PlanView steps={plan('done', 'active')} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
