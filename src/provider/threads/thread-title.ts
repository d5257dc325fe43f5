export const MAX_TITLE_LENGTH = 80;

/** The text on one line, and no longer than a title may be. */
export function toTitle(text: string): string {
  const letters = [
    ...text
      .trim()
      .slice(0, MAX_TITLE_LENGTH * 10)
      .replace(/\s+/g, ' '),
  ];
  const title =
    letters.length > MAX_TITLE_LENGTH ? [...letters.slice(0, MAX_TITLE_LENGTH - 1), '…'] : letters;
  return title.join('').toWellFormed();
}
