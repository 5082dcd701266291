// One text, with a formula, markup, quotes and control bytes, is typed into every field and looked for in every file.
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { pdfFile } from '#tests/support/billing.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { exported, importFile, sendFile, unzip } from '#tests/support/imports.ts';
import { certificationBody, reportBody, unsafe } from '#tests/support/inspections.ts';
import { statementOf } from '#tests/support/landfill.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { setTerms, sign } from '#tests/support/proof.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

const SHORT = '=1+1,"<b>"\t\u001bp\r\n@x';
const TYPED = `${SHORT} {{name}} $t(common.save) \u001dV ../..\\ ';\r\nX-Injected: 1`;
// A multipart header cannot carry control bytes.
const FILE_NAME = `=1+1,"<b>"\r\nX-Injected: 1`;
const typedIn = (...fields) => Object.fromEntries(fields.map((field) => [field, TYPED]));

let company, admin, billed;
beforeAll(async () => {
  company = await startTestCompany({ now: '2027-03-20T18:00:00Z' });
  admin = await company.signIn('admin', TYPED);
  await fillSettings();
  billed = await fillRecords();
  return () => company.close();
});

async function fillSettings() {
  await admin.ok.patch('/api/settings', {
    company: typedIn('name', 'phone', 'website', 'address'),
    receipt: { complianceLines: [TYPED], showDumpCost: true },
  });
  const names = (keys) => Object.fromEntries(keys.map((key) => [key, SHORT]));
  await admin.ok.put('/api/settings/quickbooks', {
    ...names(['terms', 'receivableAccount', 'incomeAccount', 'taxAccount', 'taxAgency']),
    items: names(chargeKinds),
    dueDays: 30,
  });
  await admin.ok.post('/api/inventory', { size: SHORT, totalCount: 5 });
  await admin.ok.put(`/api/prices/${encodeURIComponent(SHORT)}`, { price: 450 });
  await admin.ok.post('/api/materials', { name: SHORT });
  await admin.ok.post('/api/fees', { name: TYPED, amount: 5, always: true });
  await admin.ok.post('/api/taxes', { name: SHORT, percent: 8.25 });
}

/** Gives the job that is billed. Another waits for billing, and a third is part of a series. */
async function fillRecords() {
  const driver = await company.signIn('driver', `${TYPED}2`);
  const contact = typedIn('address', 'contactName', 'contactPhone', 'notes');
  const dumpSite = await admin.ok.post('/api/dump-sites', {
    ...contact,
    ...typedIn('name', 'operatingHours'),
    contactEmail: '=1+1@x.example',
  });
  const customer = await admin.ok.post('/api/customers', {
    ...typedIn('name', 'phone', 'billingAddress', 'alert', 'notes', 'taxExemptReason'),
    email: '=1+1@x.example',
    sites: [{ ...contact, siteName: TYPED, poNumber: TYPED }],
  });
  await admin.ok.post(`/api/customers/${customer.id}/contacts`, typedIn('name', 'phone'));
  const booking = {
    ...typedIn('serviceAddress', 'dropOffAddress', 'notes', 'driverNotes', 'officeNotes', 'customPaymentMethod'),
    customerId: customer.id,
    assignedDriverId: driver.id,
    dumpsterSize: SHORT,
    material: SHORT,
    paymentMethod: 'custom',
    jobPrice: 450,
  };
  await admin.ok.post('/api/inventory/boxes', {
    ...typedIn('address', 'note'),
    customerId: customer.id,
    size: SHORT,
    date: '2027-03-01',
  });
  await bookJob(admin, { ...booking, type: 'relocate', status: 'completed' });
  await bookJob(admin, { ...booking, isRecurring: true, recurringFrequency: 'quarterly' });

  const job = await bookJob(admin, { ...booking, type: 'exchange', pickupSize: SHORT });
  await addPhoto(driver, job, { step: TYPED });
  await setTerms(company, typedIn('en', 'es'));
  await sign(driver, job, typedIn('signerName', 'terms'));
  await driver.ok.post(`/api/jobs/${job.id}/complete`, {
    ...typedIn('scaleTicketNumber', 'completionNotes'),
    weight: 2,
    dumpSiteId: dumpSite.id,
  });
  await admin.ok.patch(`/api/jobs/${job.id}/dump-cost`, { ...typedIn('dumpFacility', 'notes'), dumpCostPerTon: 45 });
  await admin.ok.post(
    `/api/reconciliation/${job.id}`,
    form({
      billingMethod: 'invoice',
      invoiceNumber: '<b>1</b>',
      notes: TYPED,
      lines: JSON.stringify([{ kind: 'fee', amount: 450, description: TYPED }]),
      reconciliationFile: { ...pdfFile(), name: `${FILE_NAME}.pdf` },
    }),
  );
  await importFile(admin, 'customers', 'Name,Phone\nQuay,\n,5125550100', { name: `${FILE_NAME}.csv` });
  await fillBooks({ ...booking, poNumber: TYPED });
  await fillMonthEnd(driver.id, dumpSite.id);
  await fillFleet(driver);
  return job;
}

/** The first numbered box, truck and inspection report. */
async function fillFleet(driver) {
  await admin.ok.post('/api/containers', { number: SHORT, size: SHORT, notes: TYPED });
  await admin.ok.post('/api/trucks', { number: SHORT, ...typedIn('description') });
  await driver.ok.post('/api/inspections', reportBody(SHORT, [unsafe('horn', TYPED)]));
  await admin.ok.post('/api/inspection-certifications', {
    ...certificationBody(1, ['horn']),
    ...typedIn('name', 'note'),
  });
}

/** Entry 1 is a prepayment, 2 the invoice of its job, and 3 a credit note. */
async function fillBooks(booking) {
  const { customerId } = booking;
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true, ...typedIn('remitTo', 'note') } });
  const job = await bookJob(admin, { ...booking, type: 'drop-off', status: 'completed' });
  await admin.ok.post('/api/payments', {
    customerId,
    jobId: job.id,
    amount: 50,
    method: 'check',
    ...typedIn('reference', 'note'),
  });
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'account' });
  await admin.ok.post('/api/bill-runs', { through: '2027-03-20' });
  await admin.ok.post('/api/credits', { customerId, kind: 'rebate', amount: 5, reason: TYPED });
}

/** The first cash-up, deposit, landfill statement and pay period. */
async function fillMonthEnd(driverId, dumpSiteId) {
  const post = (path, body) => admin.ok.post(`/api${path}`, body);
  const days = { from: '2027-03-01', to: '2027-03-20' };
  for (const owner of ['cash-ups', 'deposits']) await post(`/${owner}/start`, days);
  await post('/cash-ups', {
    driverId,
    cash: 5,
    note: TYPED,
    checks: [{ amount: 5, ...typedIn('payer', 'reference') }],
  });
  await post('/deposits', { cashUpIds: [1], entryIds: [1], note: TYPED });

  const file = { name: `${FILE_NAME}.csv`, bytes: Buffer.from(statementOf('4417,3/2/2027,9,400')) };
  await post(`/dump-sites/${dumpSiteId}/statements`, form({ ...days, file }));
  await post('/landfill-tickets/1/decisions', { kind: 'disputed', note: TYPED });

  await post('/driver-pay/rates', { from: days.from, rates: { exchange: 40 } });
  await post('/driver-pay/adjustments', { driverId, kind: 'add', amount: 5, reason: TYPED });
  const { from, to, stamp } = await admin.ok.get('/api/driver-pay/periods/open?to=2027-03-20');
  await post('/driver-pay/periods', { from, to, stamp });
}

/** Parsing fails on a row with more or fewer cells than the others. */
function expectNoFormula(bytes, name, options = {}) {
  const cells = parse(bytes, { bom: true, ...options }).flat();
  const formulas = cells.filter((cell) => /^\s*[=+@-]/.test(cell) && !/^(-[\d.]+|="[\w ./()-]+")$/.test(cell));
  expect(formulas, name).toEqual([]);
  return cells;
}

test('every list keeps the text whole, in one cell that no spreadsheet runs', async () => {
  const { paths } = await admin.ok.get('/api/openapi.json');
  const lists = Object.keys(paths).filter(
    (path) => paths[path].get && /(?<!template|by-month|problems)\.csv$/.test(path),
  );
  expect(lists.length).toBeGreaterThan(10);

  for (const path of lists) {
    const cells = expectNoFormula((await admin.get(path.replace('{id}', '1'))).bytes, path);
    // QuickBooks takes no quote, tab or line break.
    const start = path.includes('journal') ? `'=1+1,'<b>' p @x` : `'${SHORT}`;
    expect(
      cells.some((cell) => cell.startsWith(start)),
      path,
    ).toBe(true);
  }
});

test('the problem rows of an import are text too, with their headings', async () => {
  const quoted = `"${TYPED.replaceAll('"', '""')}"`;
  const file = `Name,Phone,Email,=2+2\n${quoted},,=3+3,${quoted}`;
  // So short a file with so many control bytes does not look like text.
  const { bytes } = await sendFile(admin, 'customers/problems.csv', file, { encoding: 'utf-8' });
  expect(expectNoFormula(bytes, 'problems')).toEqual(expect.arrayContaining(["'=2+2", "'=3+3", `'${TYPED}`]));
});

test('the archive has plain file names, and text in every table', async () => {
  const entries = await unzip(await exported(admin, 'archive.zip'));
  for (const [name, bytes] of entries) {
    expect(name).toMatch(/^([\w-]+\/)*[\w-]+\.[a-z]+$/);
    if (name.endsWith('.csv')) expectNoFormula(bytes, name);
  }
  expect([...entries.keys()].filter((name) => /^(photos|documents)\//.test(name))).toHaveLength(2);
  expect(JSON.parse(entries.get('settings.json')).company.name).toBe(TYPED);
});

test.each([
  ['online', { rows: 2, options: {} }],
  ['desktop', { rows: 6, options: { delimiter: '\t', quote: false, relax_column_count: true } }],
])('the text adds no row, column or formula to a QuickBooks %s file', async (format, { rows, options }) => {
  const { bytes } = await admin.post('/api/exports/quickbooks', { format, jobIds: [billed.id], again: true });
  expect(
    bytes
      .toString()
      .trimEnd()
      .split(/\r\n|\r|\n/),
  ).toHaveLength(rows);
  const cells = expectNoFormula(bytes, format, options);
  expect(cells.join('')).not.toMatch(/[\p{Cc}"]/u);
  expect(cells.filter((cell) => cell.includes("1+1,'<b>' p @x")).length).toBeGreaterThanOrEqual(4);
});

test("the accountant's package has text in its lists and its summary", async () => {
  const files = await unzip(await exported(admin, 'month.zip?month=2027-03'));
  const lists = [...files].filter(([name]) => name.endsWith('.csv'));
  expect(lists).toHaveLength(6);
  for (const [name, bytes] of lists) expect(expectNoFormula(bytes, name).join(), name).toContain('=1+1,');
  expect((await readPdf(files.get('summary.pdf'))).text).toContain('$t(common.save)');
});

test('a PDF shows the text as it was typed', async () => {
  const ofBooks = ['/api/payments/1/receipt.pdf', '/api/invoices/2/pdf', '/api/credits/3/pdf', '/api/statements.pdf'];
  for (const path of [
    `/api/jobs/${billed.id}/receipt.pdf`,
    '/api/receipts/sample.pdf',
    '/api/inventory/report.pdf',
    ...ofBooks,
    ...['cash-ups', 'deposits'].map((owner) => `/api/${owner}/1/slip.pdf`),
    '/api/landfill-statements/1/disputes.pdf',
    '/api/driver-pay/periods/1/sheets.pdf',
    '/api/inspections/1/report.pdf',
    `/api/sites/${billed.siteId}/claim.pdf`,
  ]) {
    const { text } = await readPdf((await admin.get(path)).bytes);
    for (const part of ['=1+1,"<b>"', '{{name}}', '$t(common.save)']) expect(text, path).toContain(part);
    expect(text, path).not.toMatch(/\p{Cc}/u);
  }
});

test.each(['jobs', 'cash-ups', 'deposits'])(
  'the printer gets the text of %s, and no command from it',
  async (owner) => {
    await using printer = await startPrinter();
    await connectPrinter(company, printer);
    await admin.ok.post(`/api/${owner}/${owner === 'jobs' ? billed.id : 1}/print`);
    await expect.poll(() => printer.receipts()[0]?.commands).toContain('cut');

    const [{ text, commands }] = printer.receipts();
    expect(text).toContain('=1+1,"<b>"');
    expect(text).toContain('$t(common.save)');
    expect(commands.filter((command) => command === 'cut')).toHaveLength(1);
  },
);

test('no download takes a header or its name from the text', async () => {
  const { paths } = await admin.ok.get('/api/openapi.json');
  const downloads = Object.keys(paths).filter(
    (path) => paths[path].get && /\.(csv|pdf|zip)$|\/(documents|photos)\/\{id\}$/.test(path),
  );
  for (const path of downloads.filter((each) => !/conflicts|late-weights/.test(each))) {
    const { status, headers } = await admin.get(
      path
        .replace('jobs/{id}', `jobs/${billed.id}`)
        .replace('{id}', '1')
        .replace('month.zip', '$&?month=2027-03')
        .replace('labels.pdf', '$&?ids=1'),
    );
    expect(status, path).toBe(200);
    expect([...headers].join(), path).not.toMatch(/injected|<b>|1\+1/i);
  }
});
