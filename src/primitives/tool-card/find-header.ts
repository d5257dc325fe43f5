/** Where a card keeps the focus: on its own header, not that of a card inside it, or else on itself. */
export function findHeader(card: HTMLElement): HTMLElement {
  const headers = [...card.querySelectorAll<HTMLElement>('.tc-header')];
  return headers.find((header) => header.closest('.tc-card') === card) ?? card;
}
