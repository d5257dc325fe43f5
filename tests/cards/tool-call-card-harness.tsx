import { TOOL_CALL_STATUSES, ToolCallCard } from 'toolcards';
import { expect } from 'vitest';
import { page } from 'vitest/browser';
import { sampleCards } from '../../stories/fixtures/calls';

const ignore = () => {};
const handlers = { onApprove: ignore, onReject: ignore, onCancel: ignore, onRetry: ignore };

export const button = (name) => page.getByRole('button', { name });

export const card = (status, props = {}, fields = {}) => (
  <ToolCallCard
    toolCall={{ id: 'a', name: 'wipe', status, arguments: { table: 'users' }, ...fields }}
    {...handlers}
    {...props}
  />
);

/** Every status, open, and between them every element that a card can draw. */
export function EveryCard() {
  return (
    <>
      {TOOL_CALL_STATUSES.map((status) => (
        <ToolCallCard key={status} {...sampleCards[status]} {...handlers} defaultOpen />
      ))}
      {card('executing')}
      {card(
        'approval_requested',
        {
          tone: 'destructive',
          sensitive: ['token'],
          displayName: 'Reconcile the quarterly ledger with the bank',
        },
        {
          arguments: {
            path: `/srv/${'x'.repeat(120)}\u202e`,
            token: 'hunter2',
            tags: ['old', 'unpaid'],
            filter: { paid: false, owner: { team: 'billing' } },
            body: 'A line of text.\n'.repeat(2000),
          },
        },
      )}
      {card('error', {}, { error: 'at reconcile (ledger.ts:120)\n'.repeat(20), canRetry: true })}
      {card('error', {}, { inputErrors: [{ path: 'table', message: 'No such table.' }] })}
      {card(
        'completed',
        { defaultOpen: true },
        { result: 0, sources: [{ title: 'Keys', sourceUrl: 'https://docs.example.com/keys' }] },
      )}
    </>
  );
}

/** `EveryCard` has a table, whose view loads on demand. */
export const untilLoaded = () => expect.element(button('Enlarge')).toBeVisible();

/** The elements that reach outside their card, or cut their text short, other than in a scroll area. */
export function clipped(root) {
  return [...root.querySelectorAll('.tc-card, .tc-card *')]
    .filter((element) => !element.closest('.tc-value-scroll > *, .tc-panel-scroller > *, svg > *'))
    .filter((element) => {
      const box = element.getBoundingClientRect();
      const frame = element.closest('.tc-card').getBoundingClientRect();
      // Outside an approval a summary is one line by design; the arguments hold all of it.
      if (element.closest('.tc-card:not([data-status=approval_requested]) .tc-summary')) return false;
      // A duration that has no room is out of sight whole, and still in the header's name.
      if (element.matches('.tc-header-time')) return false;
      const cuts =
        !element.matches('.tc-value-scroll, .tc-panel-scroller, svg') &&
        getComputedStyle(element).overflow !== 'visible' &&
        (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight);
      return cuts || box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom;
    })
    .map((element) => element.outerHTML.slice(0, 120));
}
