import type { StoryContext } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import type { Script } from 'toolcards/transports';
import { PATIENT } from '../fixtures/demo';
import { callsOfTurn } from '../fixtures/script';

/** One call, then words that stay true whatever a visitor presses. */
export function callThenAnswer(
  name: string,
  input: Record<string, unknown>,
  done: string | ((output: unknown) => string),
): Script {
  return [
    { toolCalls: [{ name, input }] },
    (request) => {
      const [call] = callsOfTurn(request);
      if (call?.status === 'denied') return 'Understood. Nothing was done.';
      if (call?.status !== 'completed') return 'That did not finish.';
      if (JSON.stringify(call.input) !== JSON.stringify(input)) return 'It ran as you edited it.';
      return typeof done === 'string' ? done : done(call.output);
    },
  ];
}

/** Presses Allow by keyboard once the card shows each of `texts`, and expects the focus to stay with the call. */
export async function allow(
  { canvas, userEvent }: Pick<StoryContext, 'canvas' | 'userEvent'>,
  texts: string[],
): Promise<void> {
  const button = await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
  const view = button.closest('.tc-view');
  for (const text of texts) await expect(view?.textContent).toContain(text);
  button.focus();
  await userEvent.keyboard('{Enter}');
  await waitFor(
    () => expect(view?.querySelector('.tc-card')).toHaveAttribute('data-status', 'completed'),
    PATIENT,
  );
  await expect(view?.contains(document.activeElement)).toBe(true);
}

/** Nothing that matches is cut off or needs scrolling. */
export async function expectUncut(root: HTMLElement, selector: string): Promise<void> {
  const parts = [...root.querySelectorAll(selector)];
  await expect(parts).not.toHaveLength(0);
  await expect(parts.filter((part) => part.scrollWidth > part.clientWidth)).toEqual([]);
}
