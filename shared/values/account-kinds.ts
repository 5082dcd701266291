export const billingCycles = ['per-job', 'weekly', 'monthly'] as const;

/** What gets an invoice of its own. */
export const invoiceGroupings = ['customer', 'site', 'po'] as const;
