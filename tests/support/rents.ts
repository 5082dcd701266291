import { startBooks } from './books.ts';

/** The books, with a customer whose boxes cost nothing but their extra days: $15.00 each, after 7. */
export async function startRents() {
  const books = await startBooks();
  const { admin, clerk, customer } = books;
  const addSite = (address, fields = {}) =>
    admin.ok.post(`/api/customers/${customer.id}/sites`, { address, ...fields });
  const site = await addSite('40 Mill Rd, Sampleton, TX 78001');
  const move = (type, day, fields = {}) =>
    books.done(type, day, { serviceAddress: site.address, jobPrice: 0, ...fields });

  return Object.assign(books, {
    site,
    addSite,
    move,
    /** $300.00 a month, in arrears. */
    rent: (from, fields = {}) =>
      clerk.ok.post('/api/rents', {
        siteId: site.id,
        size: '20-yard',
        amount: 300,
        period: 'month',
        timing: 'arrears',
        from,
        ...fields,
      }),
    changeRent: (rent, fields) => clerk.ok.put(`/api/rents/${rent.id}`, fields),
    rents: (query = '') => clerk.ok.get(`/api/rents?${query}`),
    run: (through, fields = {}) => clerk.ok.post('/api/bill-runs', { through, ...fields }),
    voidInvoice: (invoice) => clerk.ok.post(`/api/invoices/${invoice.id}/void`, { reason: 'A mistake' }),
  });
}
