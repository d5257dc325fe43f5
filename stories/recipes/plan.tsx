import { IconListCheck } from '@tabler/icons-react';
import { createToolHelper, PlanView } from 'toolcards';
import { z } from 'zod';

const step = z.object({ title: z.string(), status: z.enum(['todo', 'active', 'done', 'failed']) });

export const updatePlan = createToolHelper()({
  name: 'update_plan',
  displayName: 'Plan',
  description: 'Shows the user your whole plan. Call it again whenever a step changes.',
  icon: IconListCheck,
  iconColor: '#d97706',
  parameters: z.object({ steps: z.array(step).min(1) }),
  display: 'latest',
  summary: ({ steps }) => `${steps.filter(({ status }) => status === 'done').length} of ${steps.length} done`,
  execute: () => 'The plan is on screen.',
  renderResult: ({ args }) => <PlanView steps={args.steps} />,
});
