import type { ReactElement } from 'react';
import { ValueView } from 'toolcards';

export function Example(): ReactElement {
  const value = {
    balance: 9007199254740993n,
    createdAt: new Date('2025-03-01T09:30:00Z'),
    link: new URL('https://example.com/invoices/2041'),
    thumbnail: new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10]),
    roles: new Set(['owner', 'admin']),
    stock: new Map<unknown, number>([
      [1, 40],
      ['1', 12],
    ]),
    failure: new RangeError('Page 9 does not exist'),
    get session(): never {
      throw new Error('The session has ended');
    },
    parent: {},
  };
  value.parent = value;
  return <ValueView label="Result" value={value} />;
}
