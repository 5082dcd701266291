import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { customers } from '#server/db/schema/customers.ts';
import { readCsv, startBillingOffice } from '#tests/support/billing.ts';
import { addCustomer } from '#tests/support/records.ts';

const waiting = { format: 'online', filters: {} };
const numbersIn = ({ bytes }) => readCsv(bytes).map((row) => row['*InvoiceNo']);

async function startOffice() {
  const office = await startBillingOffice();
  const { clerk } = office;
  const job = await office.done('drop-off', '2027-03-01');
  const bill = (invoiceNumber, amount = 450, billed = job) =>
    office.reconcile(billed, { billingMethod: 'invoice', invoiceNumber, lines: [{ kind: 'base', amount }] });
  await bill('1002');
  return Object.assign(office, {
    job,
    bill,
    reopen: () => clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A mistake' }),
    send: (more = {}, headers?) => clerk.post('/api/exports/quickbooks', { ...waiting, ...more }, headers),
    toExport: async () => (await clerk.ok.get('/api/jobs/reconciled?toExport=true')).map((each) => each.invoiceNumber),
    changed: () => clerk.ok.get('/api/reconciliation/changed-invoices'),
  });
}

test('a job billed again under a new number waits for export, and its old invoice is listed as changed', async () => {
  await using office = await startOffice();
  await office.send();
  await office.reopen();
  expect(await office.changed()).toEqual([]);
  await office.bill('1005');

  expect(await office.toExport()).toEqual(['1005']);
  expect(numbersIn(await office.send())).toEqual(['1005']);
  expect(await office.changed()).toMatchObject([{ number: '1002', exportedTotal: '450.00', total: '0.00' }]);

  await office.clerk.ok.post('/api/reconciliation/changed-invoices/corrected', { number: '1002', total: '0.00' });
  expect(await office.changed()).toEqual([]);
});

test('an invoice billed again for another sum is listed as changed, and goes again only after a yes', async () => {
  await using office = await startOffice();
  await office.send();
  await office.reopen();
  await office.bill('1002', 400);

  expect(await office.changed()).toMatchObject([{ number: '1002', exportedTotal: '450.00', total: '400.00' }]);
  expect(await office.toExport()).toEqual(['1002']);
  const preview = await office.clerk.ok.post('/api/exports/quickbooks/preview', waiting);
  expect(preview).toMatchObject({ invoices: 0, changedSinceExport: ['1002'] });
  expect((await office.send()).body.code).toBe('already_exported');
  const seenBefore = { number: '1002', total: '425.00' };
  expect((await office.clerk.post('/api/reconciliation/changed-invoices/corrected', seenBefore)).status).toBe(409);

  expect(readCsv((await office.send({ again: true })).bytes)).toMatchObject([{ '*ItemAmount': '400.00' }]);
  expect([await office.changed(), await office.toExport()]).toEqual([[], []]);
});

test('an invoice that is put back as it was exported is not changed, and does not go twice', async () => {
  await using office = await startOffice();
  await office.send();
  for (const number of ['1005', '1002']) {
    await office.reopen();
    await office.bill(number);
  }
  expect([await office.changed(), await office.toExport()]).toEqual([[], []]);
});

test('a number that QuickBooks already has needs a yes, even when none of its first jobs is left', async () => {
  await using office = await startOffice();
  await office.send();
  await office.reopen();
  await office.reconcile(office.job);
  await office.bill('1002', 450, await office.done('drop-off', '2027-03-02'));
  expect((await office.send()).body.code).toBe('already_exported');
});

test('a late job changes an exported invoice, until the clerk says that it was added by hand', async () => {
  await using office = await startOffice();
  await office.send();
  await office.bill('1002', 100, await office.done('drop-off', '2027-03-02'));
  expect(await office.changed()).toMatchObject([{ number: '1002', exportedTotal: '450.00', total: '550.00' }]);

  await office.clerk.ok.post('/api/reconciliation/changed-invoices/corrected', { number: '1002', total: '550.00' });
  expect([await office.changed(), await office.toExport()]).toEqual([[], []]);
});

test('a late job that is taken off an exported invoice again leaves it unchanged', async () => {
  await using office = await startOffice();
  await office.send();
  const late = await office.done('drop-off', '2027-03-02');
  await office.bill('1002', 100, late);
  await office.clerk.ok.post(`/api/reconciliation/${late.id}/reopen`, { reason: 'The wrong number' });
  await office.bill('1003', 100, late);
  expect([await office.changed(), await office.toExport()]).toEqual([[], ['1003']]);
});

test('another customer changes an exported invoice, and a merge does not', async () => {
  await using office = await startOffice();
  const { admin } = office;
  const [same, other] = [
    await addCustomer(admin, { name: 'Same Sample' }),
    await addCustomer(admin, { name: 'Other' }),
  ];
  await office.send();
  await office.reopen();
  await admin.ok.post(`/api/customers/${same.id}/merge`, { duplicateId: office.customer.id });
  await office.bill('1002');
  expect(await office.changed()).toEqual([]);

  await office.reopen();
  await admin.ok.put(`/api/jobs/${office.job.id}`, { customerId: other.id });
  await office.bill('1002');
  expect(await office.changed()).toMatchObject([{ number: '1002' }]);
});

test('an export is kept as it was, and the same Idempotency-Key gets the same file', async () => {
  await using office = await startOffice();
  const once = { 'Idempotency-Key': 'made-up-key' };
  const first = await office.send({ format: 'desktop' }, once);
  await office.reopen();
  await office.bill('1005', 400);
  await office.restart();

  const past = await office.clerk.ok.get('/api/exports/quickbooks');
  expect(past).toMatchObject([{ format: 'desktop', invoiceNumbers: ['1002'], total: '450.00', by: 'Olive Office' }]);
  const repeats = [
    await office.send({ format: 'desktop' }, once),
    await office.clerk.get(`/api/exports/quickbooks/${past[0].id}`),
  ];
  for (const { bytes, headers } of repeats) {
    expect(bytes).toEqual(first.bytes);
    expect(headers.get('Content-Disposition')).toBe(first.headers.get('Content-Disposition'));
  }
  expect(await office.toExport()).toEqual(['1005']);
  expect((await office.send({}, once)).body.code).toBe('idempotency_conflict');
  expect((await office.clerk.get('/api/exports/quickbooks/99')).status).toBe(404);
});

test('the invoice of a customer who has been deleted exports under their name', async () => {
  await using office = await startOffice();
  const { db } = office.server.services;
  db.update(customers).set({ deletedAt: '2027-03-19T12:00:00.000Z' }).where(eq(customers.id, office.customer.id)).run();
  expect(readCsv((await office.send()).bytes)).toMatchObject([{ '*Customer': 'Sample Roofing' }]);
});

test('the IIF marks only taxed jobs as taxable, and its tax row names the agency and the rate', async () => {
  await using office = await startOffice();
  const lines = [
    { kind: 'base', amount: 470 },
    { kind: 'tax', amount: 38.78 },
  ];
  const taxed = await office.done('drop-off', '2027-03-02');
  await office.reconcile(taxed, { billingMethod: 'invoice', invoiceNumber: '1002', lines });
  const { taxAgency, ...olderSettings } = await office.admin.ok.get('/api/settings/quickbooks');
  expect(taxAgency).toBe('Sales Tax Agency');
  await office.admin.ok.put('/api/settings/quickbooks', { ...olderSettings, taxAgency: 'Sample Comptroller' });
  await office.admin.ok.put('/api/settings/quickbooks', olderSettings);

  const rows = (await office.send({ format: 'desktop' })).bytes.toString('latin1').split('\r\n');
  const splits = rows.filter((row) => row.startsWith('SPL')).map((row) => row.split('\t'));
  expect(splits.map((cells) => [cells[5], cells[6], cells[10], cells[12]])).toEqual([
    ['', '-450.00', '450.00', 'N'],
    ['', '-470.00', '470.00', 'Y'],
    ['Sample Comptroller', '-38.78', '8.25%', 'N'],
  ]);
});
