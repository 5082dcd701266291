import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashBytes, storedPath } from '#server/files/store.ts';
import { startTaxingOffice, taxedAddress } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { form } from '#tests/support/client.ts';
import { importFile } from '#tests/support/imports.ts';
import { readPages, readPdf } from '#tests/support/pdf.ts';
import { addCustomer, addPhoto, photoFile } from '#tests/support/records.ts';

const company = { name: 'Lone Star Hauling', address: '4100 Industrial Blvd, Sampleton, TX 78001' };

async function startPrinting(start?) {
  const office = await startBooks(start);
  const invoicing = { remitTo: 'PO Box 880, Sampleton, TX 78001', note: 'Thank you!' };
  await office.admin.ok.patch('/api/settings', { company, invoicing });

  async function bytesOf(path) {
    const { status, bytes, body } = await office.clerk.get(path);
    expect(status, body?.message).toBe(200);
    return bytes;
  }
  return Object.assign(office, {
    bytesOf,
    pdf: async (path) => readPdf(await bytesOf(path)),
    pages: async (path) => readPages(await bytesOf(path)),
    printed: async (invoice, query = '') => readPdf(await bytesOf(`/api/invoices/${invoice.id}/pdf${query}`)),
    siteId: async () => (await office.admin.ok.get(`/api/customers/${office.customer.id}/sites`))[0].id,
  });
}

const lines = (count) => Array.from({ length: count }, (_, row) => ({ description: `Haul ${row + 1}`, amount: 10 }));

test('an invoice shows its hauls by site and PO, with their arithmetic, each tax, what was paid and the balance', async () => {
  await using office = await startPrinting(startTaxingOffice);
  await office.admin.ok.post('/api/materials', { name: 'Shingles' });
  const site = { serviceAddress: taxedAddress, poNumber: '44-1087' };
  const delivery = await office.delivery({ ...site, material: 'Shingles' });
  const pickup = await office.done('pickup', '2027-03-11', { ...site, weight: 2.5, scaleTicketNumber: '0004417' });
  const other = await office.done('drop-off', '2027-03-02', { serviceAddress: '90 Elm Ct, Austin, TX 78701' });
  for (const job of [other, pickup, delivery]) await office.approve(job);
  const invoice = await office.invoiceWaiting();
  await office.pay(200, undefined, { reference: '5120' });

  const { text, size } = await office.printed(invoice);
  expect(size).toEqual([612, 792]);
  for (const part of [
    'Lone Star Hauling 4100 Industrial Blvd Sampleton, TX 78001',
    'BILL TO Sample Roofing 410 Quarry Rd',
    'REMIT TO Lone Star Hauling PO Box 880, Sampleton, TX 78001',
    `Invoice ${invoice.number} Date 03/20/2027 Terms Net 30 days Due date 04/19/2027 Balance due $1,024.50`,
    `${taxedAddress} PO 44-1087`,
    `03/01/2027 #${delivery.id} Drop-off · 20-yard · Shingles Base price $450.00`,
    'Mattress × 3 $35.00 each $105.00',
    `03/11/2027 #${pickup.id} Pickup · 20-yard · Shingles 0004417 2.50 Extra tons 2.50 tons - 2.00 included = 0.50 × $80.00 $40.00`,
    'Subtotal $667.00 90 Elm Ct',
    'Thank you! Total before tax $1,144.00 State (6.25%) $71.50 City (2%) $9.00 Total $1,224.50',
    '03/20/2027 · Payment · Check 5120 -$200.00 Balance due $1,024.50',
  ]) {
    expect(text).toContain(part);
  }
});

test('a reprint is the same after names, addresses, language, rates and the logo have changed', async () => {
  await using office = await startPrinting(startTaxingOffice);
  const { admin, customer } = office;
  const logo = photoFile(1);
  await admin.ok.put('/api/receipts/logo', form({ logo }));
  await office.approve(await office.delivery());
  const invoice = await office.invoiceWaiting();
  const first = await office.printed(invoice);
  expect(first.picturesByPage).toEqual([1]);

  await admin.ok.put('/api/receipts/logo', form({ logo: photoFile(2) }));
  await admin.ok.delete('/api/receipts/logo');
  await admin.ok.patch('/api/settings', {
    company: { name: 'New Name' },
    invoicing: { note: '', remitTo: '', termsDays: 5 },
  });
  await admin.ok.put(`/api/customers/${customer.id}`, { name: 'Otro', billingAddress: '1 New St', language: 'es' });
  await admin.ok.put(`/api/customers/${customer.id}/sites/${await office.siteId()}`, { siteName: 'Renamed' });
  await admin.ok.post('/api/taxes', { name: 'State', percent: 9, from: '2027-01-01' });
  await rm(join(office.dataDir, 'thumbnails'), { recursive: true });
  office.setClock('2027-03-21T18:00:00Z');
  expect(await office.printed(invoice)).toEqual(first);

  const next = await office.printed(await office.invoice(10));
  expect(next.picturesByPage).toEqual([0]);
  expect(next.text).toMatch(/New Name.*FACTURAR A Otro.*Neto a 5 días.*Página 1 de 1/);
  expect((await admin.get('/api/exports/archive.zip')).bytes.includes(logo.bytes)).toBe(true);
});

// In points on the sheet, which rests on the envelope's bottom, anywhere from its left edge to half an inch off it.
const upperWindow = { left: 45, right: 243, top: 30, bottom: 93 };
const lowerWindow = { left: 45, right: 297, top: 120, bottom: 192 };

test.each([
  ['Al', '900 Congress Ave, Suite 400, Austin, TX 78701', '900 Congress Ave, Suite 400|Austin, TX 78701'],
  ['Al', '5 Elm Ct, Apt 2, Round Rock TX 78664-1234', '5 Elm Ct, Apt 2|Round Rock TX 78664-1234'],
  [
    'Al',
    'Attn: Accounts Payable, 12900 North Interstate Highway 35, Waco, TX 76701',
    '|12900 North Interstate Highway 35|Waco, TX 76701',
  ],
  ['Al', 'Attn: Payables\nBuilding C\n1 Main St\nSuite 9\nWaco, TX 76701', 'Suite 9|Waco, TX 76701'],
  ['WILLIAMSON MEMORIAL WORKMEN’S HOMEOWNERS '.repeat(2), '1 Main St, Waco, TX 76701', '1 Main St|Waco, TX 76701'],
  ['W'.repeat(300), `${'Long Road '.repeat(12)}, Waco, TX 76701`, '76701'],
])('the addresses alone show in the windows of an envelope: %#', async (name, address, lastLines) => {
  await using office = await startPrinting();
  await office.admin.ok.patch('/api/settings', { company: { name, address } });
  const { id: customerId } = await addCustomer(office.admin, { name, billingAddress: address, phone: '5125550199' });
  const invoice = await office.invoice(10, undefined, { customerId });
  const [{ pieces }] = await office.pages(`/api/invoices/${invoice.id}/pdf`);

  for (const { left, right, top, bottom } of [upperWindow, lowerWindow]) {
    const showing = pieces.filter((piece) => piece.bottom > top && piece.top < bottom && piece.left < right + 36);
    const cut = showing.filter(
      (piece) => piece.left < left || piece.right > right || piece.top < top || piece.bottom > bottom,
    );
    expect(cut).toEqual([]);
    const shown = showing.map(({ text }) => text).join('|');
    expect(shown.startsWith(name.slice(0, 10))).toBe(true);
    expect(shown.endsWith(lastLines), shown).toBe(true);
  }
});

test('a long invoice repeats its headings, numbers its pages and splits no haul', async () => {
  await using office = await startPrinting(startTaxingOffice);
  for (let count = 0; count < 30; count++) await office.approve(await office.delivery({ poNumber: '77' }));
  const invoice = await office.invoiceWaiting();
  const pages = await office.pages(`/api/invoices/${invoice.id}/pdf`);

  expect(pages.length).toBeGreaterThan(2);
  for (const [index, { text, pieces }] of pages.entries()) {
    expect(text).toContain(`${taxedAddress} PO 77 DATE JOB DESCRIPTION TICKET TONS AMOUNT 03/01/2027`);
    expect(text).toContain(`Invoice ${invoice.number}`);
    expect(text).toContain(`Page ${index + 1} of ${pages.length}`);
    expect(text.match(/Mattress/g).length).toBe(text.match(/Drop-off/g).length);
    expect(Math.max(...pieces.map(({ right }) => right))).toBeLessThan(559);
  }
  expect(pages.flatMap(({ text }) => text.match(/Drop-off/g))).toHaveLength(30);
});

test('the totals share their page with a line, wherever the page ends', async () => {
  await using office = await startPrinting();
  const pageCounts = new Set();
  for (let count = 19; count <= 28; count++) {
    const invoice = await office.invoice(0, undefined, { lines: lines(count) });
    const pages = await office.pages(`/api/invoices/${invoice.id}/pdf`);
    expect(pages.at(-1).text).toContain(`Haul ${count} $10.00 Thank you! Total $${count}0.00 Balance due`);
    pageCounts.add(pages.length);
  }
  expect([...pageCounts]).toEqual([1, 2]);
});

test('a long bill and many payments start where there is room, and the footer keeps the phone', async () => {
  await using office = await startPrinting();
  await office.admin.ok.patch('/api/settings', {
    company: { name: 'Lone Star Hauling '.repeat(6), phone: '5125550100', address: 'One Plaza, Waco, TX 76701' },
    invoicing: { remitTo: '' },
  });
  const fees = lines(40).map((line) => ({ ...line, kind: 'fee' }));
  await office.reconcile(await office.done('drop-off', '2027-03-01'), { billingMethod: 'account', lines: fees });
  const invoice = await office.invoiceWaiting();
  for (let count = 0; count < 45; count++) await office.pay(1);

  const [first, second] = await office.pages(`/api/invoices/${invoice.id}/pdf`);
  expect(first.text).toMatch(/REMIT TO Lone Star Hauling.*One Plaza.*Haul 1 .*\(512\) 555-0100/);
  expect(second.text).toMatch(/Haul 40 .*Total \$400\.00/);
});

test("users' text stays text, and a reason longer than a page is printed whole", async () => {
  await using office = await startPrinting();
  const invoice = await office.invoice(0, undefined, {
    lines: [{ description: '<b>{{id}}</b> $t(x) 王', amount: 50 }],
  });
  expect((await office.printed(invoice)).text).toContain('<b>{{id}}</b> $t(x) [U+738B]');

  const reason = `${'Because\n'.repeat(200)}The end`;
  const credit = { customerId: office.customer.id, kind: 'rebate', amount: 20, reason };
  const { text } = await office.pdf(`/api/credits/${(await office.clerk.ok.post('/api/credits', credit)).id}/pdf`);
  expect(text.match(/Because/g)).toHaveLength(200);
  expect(text).toMatch(/Scrap rebate C-1.*The end.*Total credit \$20\.00 Credit left \$20\.00/);
});

test('a credit note names its invoice and gives tax back, and a void invoice is marked', async () => {
  await using office = await startPrinting(startTaxingOffice);
  const { clerk } = office;
  const [job, other] = [await office.delivery(), await office.delivery()];
  for (const each of [job, other]) await office.approve(each);
  const invoice = await office.invoiceWaiting();
  await office.reopen(job);
  const [{ entryId }] = (await clerk.ok.get(`/api/invoices/${invoice.id}`)).allocations;

  const { text } = await office.pdf(`/api/credits/${entryId}/pdf`);
  expect(text).toContain(`Credit note C-1 Date 03/20/2027 For invoice ${invoice.number} Total credit $627.38`);
  expect(text).toContain(`#${job.id} Drop-off · 20-yard Base price $450.00`);
  expect(text).toContain('State (6.25%) $36.38 City (2%) $9.00');
  expect(text).not.toMatch(/REMIT TO|A mistake/);
  expect((await office.printed(invoice)).text).not.toContain('VOID');

  await clerk.ok.post(`/api/invoices/${invoice.id}/void`, { reason: 'Wrong customer' });
  const voided = (await office.printed(invoice)).text;
  expect(voided).toMatch(
    /voided on 03\/20\/2027.*Credit note C-1 -\$627\.38.*Void -\$627\.38 Balance due \$0\.00.*VOID/,
  );
  expect((await clerk.get(`/api/invoices/${entryId}/pdf`)).status).toBe(404);
  expect((await clerk.get(`/api/credits/${invoice.id}/pdf`)).status).toBe(404);
});

test('rent shows its period, and an adjustment names its job', async () => {
  await using office = await startPrinting();
  const { admin, clerk } = office;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 10 });
  const { pickup } = await office.rental();
  await office.approve(pickup);
  await office.invoiceWaiting();
  await clerk.ok.post(`/api/jobs/${pickup.id}/adjustments`, { weight: 3 });
  const rent = { size: '30-yard', amount: 300, period: 'month', timing: 'arrears', from: '2027-03-10' };
  await clerk.ok.post('/api/rents', { ...rent, siteId: await office.siteId() });
  await clerk.ok.post('/api/bill-runs', { through: '2027-03-31', date: '2027-03-31' });

  const { text } = await office.printed((await office.invoices()).at(-1));
  expect(text).toMatch(/Rent, 03\/10\/2027 to 03\/31\/2027 30-yard · 22 of 31 days.*\$212\.90/);
  expect(text).toMatch(new RegExp(`Adjustment to job #${pickup.id} · Pickup · 20-yard 3.00 Extra tons.*\\$40\\.00`));
  expect(text).toContain('State (10%) $25.29');
});

test("an imported invoice prints as a summary, with its own date and today's address", async () => {
  await using office = await startPrinting();
  await office.lock('2027-01-31');
  await importFile(
    office.admin,
    'invoices',
    'Customer,Invoice #,Date,PO #,Open Balance\nSample Roofing,701,1/4/2027,88,300',
  );
  await office.pay(100);
  await office.admin.ok.put(`/api/customers/${office.customer.id}`, { billingAddress: '1 New St' });
  const { text } = await office.printed((await office.invoices())[0]);
  expect(text).toMatch(
    /Lone Star Hauling.*Sample Roofing 1 New St.*Invoice 701 Date 01\/04.*PO 88.*brought forward.*Total \$300\.00/,
  );
  expect(text).toContain('-$100.00 Balance due $200.00');
});

test('scale tickets follow when asked for, and a lost photo is named', async () => {
  await using office = await startPrinting();
  const hauls = [];
  for (const variant of [1, 2]) {
    const job = await office.done('exchange', '2027-03-05', { weight: 2, scaleTicketNumber: `T${variant}` });
    await addPhoto(office.admin, job, { step: 'dump-site', file: photoFile(variant) });
    await addPhoto(office.admin, job, { step: 'arrival', file: photoFile(9) });
    await office.approve(job);
    hauls.push(`Job #${job.id} · 03/05/2027 · Ticket T${variant} · 2.00 tons`);
  }
  const invoice = await office.invoiceWaiting();
  await rm(storedPath(join(office.dataDir, 'files'), hashBytes(photoFile(1).bytes)));

  expect((await office.printed(invoice)).picturesByPage).toEqual([0]);
  const { text, picturesByPage } = await office.printed(invoice, '?tickets=true');
  expect(picturesByPage).toEqual([0, 1]);
  expect(text).toContain(`Scale tickets ${hauls[1]} NO PHOTO AVAILABLE ${hauls[0]}`);
});

test('a statement runs from its opening balance to what is due, as of any day', async () => {
  await using office = await startPrinting();
  const [old, recent] = [await office.invoice(500, '2026-12-01'), await office.invoice(700, '2027-02-10')];
  const check = await office.pay(1000, '2027-02-15', { reference: '5120' });
  await office.clerk.ok.post(`/api/payments/${check.id}/reverse`, { reason: 'Bounced', date: '2027-02-20' });
  await office.pay(1230, '2027-03-01');
  const statement = async (query) =>
    (await office.pdf(`/api/customers/${office.customer.id}/statement.pdf${query}`)).text;

  const february = await statement('?asOf=2027-02-28');
  for (const part of [
    `02/01/2027 Opening balance $500.00 02/10/2027 Invoice ${recent.number} $700.00 $1,200.00`,
    '02/15/2027 Payment · Check 5120 $1,000.00 $200.00 02/20/2027 Payment reversed',
    `12/01/2026 Invoice ${old.number} 12/31/2026 59 $500.00 $500.00`,
    'CURRENT $700.00 1–30 DAYS LATE $0.00 31–60 DAYS LATE $500.00',
    'OVER 90 DAYS LATE $0.00 Amount due $1,200.00',
  ]) {
    expect(february).toContain(part);
  }
  expect(await statement('?from=2026-12-01&asOf=2027-02-19')).toMatch(/Opening balance \$0\.00.*Amount due \$200\.00/);
  expect(await statement('')).toContain('Credit on account -$30.00 In your favor $30.00');
  expect((await office.clerk.get('/api/statements.pdf')).body.message).toBe('Nobody owes anything on that day.');
  expect((await office.clerk.get('/api/statements.pdf?from=2027-03-01&asOf=2027-02-28')).status).toBe(400);
});

test("a bill run and everyone's statements are one PDF each, with each paper's own language and pages", async () => {
  await using office = await startPrinting();
  const { admin, clerk } = office;
  const { id: customerId } = await addCustomer(admin, { name: 'Techos Peña', phone: '5125550199', language: 'es' });
  await addCustomer(admin, { name: 'Owes Nothing', phone: '5125550198' });
  for (let count = 0; count < 30; count++) await office.approve(await office.done('drop-off', '2027-03-01'));
  await office.approve(await office.done('drop-off', '2027-03-01', { customerId }));
  const run = await clerk.ok.post('/api/bill-runs', { through: '2027-03-31', date: '2027-03-31', extraDays: false });
  const places = async (path) => (await office.pages(path)).map(({ text }) => /P\S+ \d (of|de) \d/.exec(text)[0]);

  expect(await places(`/api/bill-runs/${run.id}/pdf`)).toEqual(['Page 1 of 2', 'Page 2 of 2', 'Página 1 de 1']);
  expect(await places('/api/statements.pdf?asOf=2027-03-31')).toEqual(['Page 1 of 1', 'Página 1 de 1']);
  expect((await clerk.get('/api/bill-runs/99/pdf')).status).toBe(404);
});

test('a run that is too long for one file is refused, and comes in parts', async () => {
  await using office = await startPrinting();
  const { admin, clerk, customer } = office;
  await admin.ok.put(`/api/customers/${customer.id}`, { invoiceBy: 'po' });
  for (let po = 1; po <= 101; po++)
    await office.approve(await office.done('drop-off', '2027-03-01', { poNumber: `${po}` }));
  const run = await clerk.ok.post('/api/bill-runs', { through: '2027-03-31', date: '2027-03-31', extraDays: false });
  const path = `/api/bill-runs/${run.id}/pdf?tickets=true`;

  const refusal = await clerk.get(path);
  expect([refusal.status, refusal.body.fields.part]).toEqual([400, expect.stringContaining('part=1 to part=2')]);
  const pages = [...(await office.pages(`${path}&part=1`)), ...(await office.pages(`${path}&part=2`))];
  expect(pages).toHaveLength(101);
  expect(new Set(pages.map(({ text }) => /Invoice \d+/.exec(text)[0])).size).toBe(101);
  expect((await clerk.get(`${path}&part=3`)).body.fields.part).toBe('The last part is 2.');
});
