const FIRST_ROWS = 100;
const MORE_ROWS = 500;
// A row this long uses up the room of two, so that a page of long lines costs no more than one of short lines.
const CHARACTERS_PER_ROW = 200;

export const FIRST_CHARACTERS = 2000;
export const MORE_CHARACTERS = 20_000;

/** How many rows are drawn after `pages` requests for more. */
export function countDrawn<Row>(rows: Row[], lengthOf: (row: Row) => number, pages: number): number {
  let room = FIRST_ROWS + pages * MORE_ROWS;
  let count = 0;
  for (const row of rows) {
    if (room <= 0) break;
    room -= 1 + Math.floor(Math.min(lengthOf(row), FIRST_CHARACTERS) / CHARACTERS_PER_ROW);
    count++;
  }
  return count;
}
