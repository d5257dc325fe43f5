/** Stands in for an app's own data. */
export const invoices = {
  delete: async (id: string): Promise<{ deleted: string }> => ({ deleted: id }),
};
