import { desksDuring, idleDesks } from './desks.ts';
import { mediansOf, timed } from './timing.ts';

const JOBS_AN_INVOICE = 3;

/** The aging of every customer, beside downloading every invoice and adding them up in the client. */
export function measureAging({ admin, floor }) {
  return mediansOf(
    {
      async downloadMs() {
        const everyInvoice = await floor.json('GET', '/every-invoice');
        return everyInvoice.reduce((cents, invoice) => cents + invoice.cents - invoice.paid_cents, 0);
      },
      agingMs: () => admin.get('/api/reports/aging/summary'),
    },
    5,
  );
}

/** New customers, each with approved work that waits for an invoice. */
async function addWaitingWork(admin, count, day) {
  for (let made = 0; made < count; made++) {
    const address = `${made + 1} Bench Rd, Sampleton, TX 78000`;
    const customer = { name: `Bill Run ${count} ${made}`, phone: '(512) 555-0199', billingAddress: address };
    const { id: customerId } = await admin.json('POST', '/api/customers', customer);
    const done = { scheduledDate: day, status: 'completed', completionTime: `${day}T12:00`, weight: 2.5 };
    const booking = { customerId, serviceAddress: address, type: 'live-load', dumpsterSize: '20-yard', ...done };
    for (let job = 0; job < JOBS_AN_INVOICE; job++) {
      const { id } = await admin.json('POST', '/api/jobs', booking);
      await admin.send('POST', `/api/reconciliation/${id}`, { billingMethod: 'account' });
    }
  }
}

/** Runs of 200 and of 2,000 invoices, and the preview of the larger, each while ten desks work. */
export async function measureBillRuns({ admin }) {
  const [{ date: through }] = await admin.json('GET', '/api/bill-runs?limit=1');

  async function measure(path, count) {
    let ms;
    const p95 = await desksDuring(admin, async () => {
      ms = await timed(async () => {
        const { invoices } = await admin.json('POST', path, { through });
        if (invoices !== count) throw new Error(`The run has ${invoices} invoices, not ${count}`);
      });
    });
    return { ms, p95 };
  }

  // What the company itself has waiting must not count.
  await admin.send('POST', '/api/bill-runs', { through });
  await addWaitingWork(admin, 200, through);
  const small = await measure('/api/bill-runs', 200);
  await addWaitingWork(admin, 2000, through);
  const idleP95 = await idleDesks(admin);
  const preview = await measure('/api/bill-runs?preview=true', 2000);
  return { idleP95, small, preview, large: await measure('/api/bill-runs', 2000) };
}
