import { RefusedRequestError, type Transport } from 'toolcards/core';
import { chartFile } from './thinking-agent';

/** A picture, a table as Excel saves it on Windows, and a plain note. */
export function mixedFiles(): File[] {
  const table = Uint8Array.from('Client;Total\nCafé Crème;120\n', (letter) => letter.charCodeAt(0));
  return [chartFile(), new File([table], 'invoices.csv'), new File(['Due on Friday.'], 'note.txt')];
}

export const pickyModel: Transport = () => {
  throw new RefusedRequestError('This model cannot read pictures.', 'picture');
};
