import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import yauzl from 'yauzl';
import { insertJob } from '#server/features/work/jobs/store-job.ts';
import { systemContext } from '#server/services.ts';
import { readCsv, startBillingOffice } from '#tests/support/billing.ts';
import { addCustomer } from '#tests/support/records.ts';

const invoice = (invoiceNumber, lines?) => ({ billingMethod: 'invoice', invoiceNumber, lines });
const exportJobs = (office, format, jobs, more = {}) =>
  office.clerk.post('/api/exports/quickbooks', { format, jobIds: jobs.map((job) => job.id), ...more });
const preview = (office, body) => office.clerk.ok.post('/api/exports/quickbooks/preview', body);

async function unzip(bytes) {
  const zip = await promisify(yauzl.fromBuffer)(bytes);
  const entries = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  return Promise.all(entries.map(async (entry) => buffer(await promisify(zip.openReadStream.bind(zip))(entry))));
}

test("one job brings its whole invoice into Online's CSV, and a second export needs a yes", async () => {
  await using office = await startBillingOffice();
  const customer = await addCustomer(office.admin, { name: 'Peña "Roofing": North, LLC' });
  const { dropOff, pickup } = await office.rental({ customerId: customer.id });
  for (const job of [dropOff, pickup]) await office.reconcile(job, invoice('1042'));

  const start = `1042,"Peña 'Roofing' North, LLC",03/20/2027,04/19/2027,Net 30,,"Jobs 1, 2"`;
  expect((await exportJobs(office, 'online', [pickup])).bytes.toString().split('\r\n')).toEqual([
    '*InvoiceNo,*Customer,*InvoiceDate,*DueDate,Terms,Location,Memo,Item(Product/Service),ItemDescription,ItemQuantity,ItemRate,*ItemAmount,Service Date',
    `${start},Dumpster Rental,"#1 Drop-off, 20-yard, 12 Oak St",1,450.00,450.00,03/01/2027`,
    `${start},Overage,"#2 Extra tons, 2.50 tons - 2.00 included = 0.50 × $80.00, 12 Oak St",0.5,80.00,40.00,03/11/2027`,
    `${start},Extra Days,"#2 Extra days, 03/01 to 03/11: 10 days - 7 included = 3 × $15.00, 12 Oak St",3,15.00,45.00,03/11/2027`,
    '',
  ]);

  expect(await preview(office, { format: 'online', filters: {} })).toMatchObject({ invoices: 0 });
  expect(await preview(office, { format: 'desktop', jobIds: [dropOff.id] })).toMatchObject({
    exportedBefore: ['1042'],
  });
  expect((await exportJobs(office, 'desktop', [dropOff])).body.code).toBe('already_exported');

  await office.clerk.ok.post(`/api/reconciliation/${pickup.id}/reopen`, { reason: 'Check the ticket' });
  expect((await preview(office, { format: 'online', jobIds: [dropOff.id] })).heldBack).toEqual([
    { reason: 'reopened', names: ['1042'] },
  ]);
  await office.reconcile(pickup, invoice('1042'));
  expect((await exportJobs(office, 'online', [pickup])).body.code).toBe('already_exported');
  expect((await exportJobs(office, 'online', [pickup], { again: true })).status).toBe(200);
});

test('a late job on an exported invoice does not hold up the invoices that wait', async () => {
  await using office = await startBillingOffice();
  const bill = async (number) => office.reconcile(await office.done('drop-off', '2027-03-01'), invoice(number));
  const waiting = { format: 'online', filters: {} };
  const exportWaiting = (more) => office.clerk.post('/api/exports/quickbooks', { ...waiting, ...more });
  const numbersIn = ({ bytes }) => readCsv(bytes).map((row) => row['*InvoiceNo']);
  await bill('1');
  await exportWaiting();
  await bill('1');
  await bill('2');

  expect(await preview(office, waiting)).toMatchObject({ invoices: 1, total: '450.00', exportedBefore: ['1'] });
  expect(numbersIn(await exportWaiting())).toEqual(['2']);
  expect((await exportWaiting()).body.code).toBe('already_exported');
  expect(numbersIn(await exportWaiting({ again: true }))).toEqual(['1', '1']);
});

test("Desktop's IIF is Latin-1, sums to zero, and uses the company's own names", async () => {
  await using office = await startBillingOffice();
  const { admin } = office;
  const settings = await admin.ok.get('/api/settings/quickbooks');
  const tooLong = await admin.put('/api/settings/quickbooks', { ...settings, incomeAccount: 'x'.repeat(32) });
  expect(tooLong.body.fields.incomeAccount).toContain('31');
  await admin.ok.put('/api/settings/quickbooks', {
    ...settings,
    terms: 'Net 15',
    dueDays: 15,
    incomeAccount: 'Sales:Roll-off',
  });

  const customer = await addCustomer(admin, { name: 'Peña & Dvořák’s 🚛 Demolition and Hauling Company' });
  const job = await office.done('drop-off', '2027-03-01', { customerId: customer.id });
  const lines = [
    { kind: 'tax', amount: '8.25' },
    { kind: 'base', amount: 450, description: 'Two\t"lines"\r\nENDTRNS' },
    { kind: 'discount', amount: 50 },
  ];
  await office.reconcile(job, invoice('1043', lines));

  const { bytes } = await exportJobs(office, 'desktop', [job]);
  expect(bytes.toString('latin1').replaceAll('\t', '|').split('\r\n')).toEqual([
    '!TRNS|TRNSID|TRNSTYPE|DATE|ACCNT|NAME|AMOUNT|DOCNUM|MEMO|DUEDATE|TERMS',
    '!SPL|SPLID|TRNSTYPE|DATE|ACCNT|NAME|AMOUNT|DOCNUM|MEMO|QNTY|PRICE|INVITEM|TAXABLE|EXTRA',
    '!ENDTRNS',
    "TRNS||INVOICE|03/20/2027|Accounts Receivable|Peña & Dvorák's ? Demolition and Hauling|408.25|1043|Job 1|04/04/2027|Net 15",
    "SPL||INVOICE|03/20/2027|Sales:Roll-off||-450.00|1043|#1 Two 'lines' ENDTRNS, 12 Oak St|-1|450.00|Dumpster Rental|Y|",
    'SPL||INVOICE|03/20/2027|Sales:Roll-off||50.00|1043|#1 Discount, 12 Oak St|-1|-50.00|Discount|Y|',
    'SPL||INVOICE|03/20/2027|Sales Tax Payable|Sales Tax Agency|-8.25|1043|||2.063%|Sales Tax|N|AUTOSTAX',
    'ENDTRNS',
    '',
  ]);
});

test('what a file cannot carry is listed, and is not marked as exported', async () => {
  await using office = await startBillingOffice();
  const other = await addCustomer(office.admin, { name: 'Other Sample' });
  const base = { kind: 'base', amount: 100 };
  const jobs = [];
  for (const [billing, booking] of [
    [{ billingMethod: 'paid' }],
    [invoice('1', [base, { kind: 'discount', amount: 5 }])],
    [invoice('2', [base, { kind: 'tax', amount: 5 }])],
    [invoice('3', [])],
    [invoice('4')],
    [invoice('4'), { customerId: other.id }],
    [invoice('5'), { type: 'inspection', customerId: null, jobPrice: 50 }],
    [invoice('=6')],
    [invoice('123456789012')],
  ]) {
    jobs.push(await office.done('drop-off', '2027-03-01', booking));
    expect((await office.reconcile(jobs.at(-1), billing)).status).toBe(200);
  }
  const heldBack = async (format) => {
    const plan = await preview(office, { format, jobIds: jobs.map((job) => job.id) });
    return Object.fromEntries(plan.heldBack.map(({ reason, names }) => [reason, names]));
  };

  const always = { 'not-invoiced': ['#1'], 'no-lines': ['3'], 'several-customers': ['4'], 'no-customer': ['5'] };
  expect(await heldBack('online')).toEqual({ ...always, discount: ['1'], tax: ['2'], 'number-refused': ['=6'] });
  expect(await heldBack('desktop')).toEqual({ ...always, 'number-refused': ['=6', '123456789012'] });

  expect((await exportJobs(office, 'online', jobs.slice(0, 2))).body.message).toBe('There is no invoice to export.');
  await exportJobs(office, 'online', jobs);
  const history = await office.clerk.ok.get('/api/jobs/reconciled');
  expect(history.filter((job) => job.exportedAt)).toMatchObject([{ invoiceNumber: '123456789012' }]);
});

test('Online gets at most 100 invoices and 1,000 rows in a file, and no invoice is cut', async () => {
  await using office = await startBillingOffice();
  const context = systemContext(office.server.services);
  const at = '2027-03-01T18:00:00.000Z';
  const imported = {
    type: 'live-load',
    scheduledAt: '2027-03-01T09:00',
    status: 'completed',
    completedAt: at,
    reconciledAt: at,
  };
  for (let number = 1; number <= 101; number++) {
    insertJob(context, {
      ...imported,
      customerId: office.customer.id,
      billedCents: 100,
      billingMethod: 'invoice',
      invoiceNumber: String(number),
    });
  }
  const fifty = Array.from({ length: 50 }, () => ({ kind: 'fee', amount: 1 }));
  for (const [number, jobCount] of [
    ['200', 10],
    ['201', 10],
    ['202', 20],
  ]) {
    for (let made = 0; made < jobCount; made++)
      await office.reconcile(await office.done('live-load', '2027-03-02'), invoice(number, fifty));
  }

  const everything = { format: 'online', filters: {} };
  expect(await preview(office, everything)).toMatchObject({
    invoices: 103,
    total: '1101.00',
    files: 3,
    heldBack: [{ reason: 'too-many-lines', names: ['202'] }],
  });
  const files = (await unzip((await office.clerk.post('/api/exports/quickbooks', everything)).bytes)).map(readCsv);
  expect(files.map((rows) => [rows.length, rows[0]['*InvoiceNo'], rows.at(-1)['*InvoiceNo']])).toEqual([
    [100, '1', '100'],
    [501, '101', '200'],
    [500, '201', '201'],
  ]);
});
