import { PlanView } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { userEvent } from 'vitest/browser';
import { CallScope } from '../../src/primitives/call-scope';

const all = (selector) => [...document.querySelectorAll(selector)];

test('each status has its own shape and word, and the active step is current', async () => {
  const steps = ['done', 'failed', 'active', 'todo'].map((status) => ({ title: status, status }));
  await render(<PlanView steps={steps} />);
  expect(all('[role=img]').map((mark) => mark.ariaLabel)).toEqual(['Done', 'Failed', 'In progress', 'To do']);
  expect(new Set(all('li svg').map((icon) => icon.innerHTML)).size).toBe(4);
  expect(all('[aria-current=step]').map((step) => step.textContent)).toEqual(['active']);
});

test('titles are exact and masked, and an unknown status is written out', async () => {
  const call = {
    id: 'a',
    name: 'a',
    status: 'completed',
    arguments: { key: 'sk-live-1' },
    sensitive: ['key'],
  };
  const steps = [{ title: 'Use\u202e sk-live-1', status: 'todo' }, { title: 'Ship', status: 'skipped' }, {}];
  await render(
    <CallScope call={call}>
      <PlanView steps={steps} />
    </CallScope>,
  );
  expect(all('li').map((step) => step.textContent)).toEqual(['UseU+202E ••••••••', 'Ship (skipped)', '']);
});

test('the keyboard draws the rest of a long plan, and keeps the focus', async () => {
  const steps = Array.from({ length: 45 }, (_, index) => ({ title: `Step ${index}`, status: 'todo' }));
  const { container } = await render(<PlanView steps={steps} />);
  expect(container.textContent).toContain('Show more (15 items left)');
  await userEvent.keyboard('{Tab}{Enter}');
  expect(all('li')).toHaveLength(45);
  expect(container.contains(document.activeElement)).toBe(true);
});
