/** Gives each cell its column's name, which docs.css shows where a phone has the cells one below another. */
export function labelCells(): void {
  const tables = '.sbdocs-content table:not(.sb-story *, .docblock-argstable, .performance-table)';
  for (const table of document.querySelectorAll<HTMLTableElement>(tables)) {
    const names = [...(table.rows[0]?.cells ?? [])].map(({ textContent }) => textContent);
    for (const cell of table.querySelectorAll('td')) cell.dataset.column = names[cell.cellIndex];
  }
}
