import { startBillingOffice } from './billing.ts';

/** A billing office with invoicing on, and 30 days' terms. Its helpers act as the clerk, for its one customer. */
export async function startBooks(start = startBillingOffice) {
  const office = await start();
  const { admin, clerk, customer } = office;
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  const customerId = customer.id;
  const asOfQuery = (asOf) => (asOf ? `?asOf=${asOf}` : '');

  return Object.assign(office, {
    /** An invoice of one untaxed line. */
    invoice: (amount, date?, fields = {}) =>
      clerk.ok.post('/api/invoices', { customerId, date, lines: [{ description: 'Hauling', amount }], ...fields }),
    pay: (amount, date?, fields = {}) =>
      clerk.ok.post('/api/payments', { customerId, amount, date, method: 'check', ...fields }),
    approve: (job, billingMethod = 'account', fields = {}) =>
      clerk.ok.post(`/api/reconciliation/${job.id}`, { billingMethod, ...fields }),
    reopen: (job) => clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A mistake' }),
    /** Invoices whatever waits. */
    invoiceWaiting: (date?) => clerk.ok.post('/api/invoices', { customerId, date }),
    standing: (asOf?, id = customerId) => clerk.ok.get(`/api/customers/${id}/balance${asOfQuery(asOf)}`),
    balance: async (asOf?, id = customerId) =>
      (await clerk.ok.get(`/api/customers/${id}/balance${asOfQuery(asOf)}`)).balance,
    /** Both lists have the oldest first. */
    invoices: async (id = customerId) => (await clerk.ok.get(`/api/invoices?customerId=${id}`)).toReversed(),
    payments: async (id = customerId) => (await clerk.ok.get(`/api/payments?customerId=${id}`)).toReversed(),
    lock: (lockedThrough) => admin.ok.patch('/api/settings', { invoicing: { lockedThrough } }),
  });
}
