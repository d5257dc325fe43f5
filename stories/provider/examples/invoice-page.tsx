import { IconReceipt } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useAgentTool } from 'toolcards';
import { z } from 'zod';

export function InvoicePage(): ReactElement {
  const [total, setTotal] = useState(200);

  useAgentTool({
    name: 'apply_discount',
    displayName: 'Apply discount',
    description: 'Lowers the total of the invoice that is open.',
    icon: IconReceipt,
    parameters: z.object({ percent: z.number().min(1).max(100) }),
    summary: ({ percent }) => `${percent}% off`,
    needsApproval: true,
    execute: ({ percent }) => {
      const lowered = (total * (100 - percent)) / 100;
      setTotal(lowered);
      return { total: lowered };
    },
  });

  return <span>Invoice 2041: €{total}</span>;
}
