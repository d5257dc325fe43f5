import { IconFileExport } from '@tabler/icons-react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';

export interface Ledger {
  count: number;
  pageSize: number;
  readPage: (quarter: string, offset: number, signal: AbortSignal) => Promise<string[]>;
}

const tool = createToolHelper<{ ledger: Ledger }>();

export const exportInvoices = tool({
  name: 'export_invoices',
  description: 'Exports the invoices of one quarter.',
  displayName: 'Export invoices',
  icon: IconFileExport,
  parameters: z.object({ quarter: z.string() }),
  timeoutMs: 120_000,
  async execute({ quarter }, { ledger }, { signal, reportProgress }) {
    const invoices: string[] = [];
    for (let offset = 0; offset < ledger.count; offset += ledger.pageSize) {
      reportProgress({ value: offset, total: ledger.count });
      invoices.push(...(await ledger.readPage(quarter, offset, signal)));
    }
    return invoices;
  },
  toModelOutput: (invoices) => `Exported ${invoices.length} invoices.`,
});
