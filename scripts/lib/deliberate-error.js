/** What a story throws on purpose, to show the fallback. The tests neither print it nor fail on it. */
export const DELIBERATE_ERROR = 'A bug in the custom card.';
