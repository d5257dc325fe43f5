import type { ScriptedToolCall } from 'toolcards/transports';

const TITLES = ['Read the logs', 'Find the slow queries', 'Raise the pool size', 'Run the tests'];

/** A model's call to `update_plan`, with the step at `active` under way and those before it done. */
export function planAt(active: number): ScriptedToolCall {
  const steps = TITLES.map((title, index) => ({
    title,
    status: index < active ? 'done' : index === active ? 'active' : 'todo',
  }));
  return { name: 'update_plan', input: { steps } };
}
