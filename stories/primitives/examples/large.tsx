import type { ReactElement } from 'react';
import { ValueView } from 'toolcards';

export function Example(): ReactElement {
  const customers = ['payroll@example.com', 'audit@example.com', 'billing@example.com'];
  return (
    <ValueView
      label="Result"
      value={Array.from({ length: 50_000 }, (_, index) => ({
        id: index + 1,
        invoice: `inv_${2041 + index}`,
        customer: customers[index % 3],
        status: index % 4 ? 'paid' : 'overdue',
        amount: 120 + index * 7.5,
        currency: 'EUR',
        dueDate: '2025-03-01',
        reminders: index % 3,
      }))}
    />
  );
}
