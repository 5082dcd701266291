// A company whose clock stands on March 20, 2027, with one customer and five 20-yard boxes.
import { startTestCompany } from './company.ts';
import { addCustomer, bookJob } from './records.ts';

export const usualTerms = {
  price: 450,
  includedTons: 2,
  perExtraTon: 80,
  includedDays: 7,
  perExtraDay: 15,
  dryRunFee: 125,
};

export async function startYard() {
  const company = await startTestCompany({ now: '2027-03-20T18:00:00Z', timeZone: 'America/Chicago' });
  const { admin } = company;
  const customer = await addCustomer(admin);
  await admin.ok.patch('/api/inventory/20-yard/total', { totalCount: 5 });

  const book = (type, day, fields = {}) =>
    bookJob(admin, { customerId: customer.id, type, scheduledDate: day, ...fields });
  return Object.assign(company, {
    customer,
    book,
    /** A job that was booked for a day and completed at its noon. */
    done: (type, day, fields = {}) =>
      book(type, day, { status: 'completed', completionTime: `${day}T12:00`, ...fields }),
    boxes: (query = '') => admin.ok.get(`/api/inventory/deployments?${query}`),
    stock: async (size = '20-yard') => (await admin.ok.get('/api/inventory')).find((item) => item.size === size),
    charges: (job) => admin.ok.get(`/api/jobs/${job.id}/charges`),
  });
}
