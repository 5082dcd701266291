import { expect, test } from 'vitest';
import { fromAmount } from '#shared/values/money.ts';
import { readCsv, startTaxingOffice } from '#tests/support/billing.ts';

const invoice = (invoiceNumber, lines?) => ({ billingMethod: 'invoice', invoiceNumber, lines });
const exportAll = (office, format) => office.clerk.post('/api/exports/quickbooks', { format, filters: {} });

/** Desktop's file, each row with the headings of its kind. */
async function exportedRows(office) {
  const text = (await exportAll(office, 'desktop')).bytes.toString('latin1');
  const rows = text.split('\r\n').map((row) => row.split('\t'));
  const read = (kind) => {
    const headings = rows.find(([first]) => first === `!${kind}`);
    return rows
      .filter(([first]) => first === kind)
      .map((row) => Object.fromEntries(row.map((cell, position) => [headings[position], cell])));
  };
  const [invoices, lines] = [read('TRNS'), read('SPL')];
  for (const { DOCNUM: number } of invoices) {
    const own = [...invoices, ...lines].filter((row) => row.DOCNUM === number);
    expect(
      own.reduce((cents, row) => cents + fromAmount(row.AMOUNT), 0),
      `the balance of ${number}`,
    ).toBe(0);
  }
  return { invoices, lines };
}

const figures = (lines) =>
  lines.map((row) => [row.INVITEM, row.QNTY, row.PRICE, row.AMOUNT, row.TAXABLE, row.EXTRA].join(' ').trim());

test("Desktop's file has fees, each tax added up over the jobs, the PO and the customer's terms", async () => {
  await using office = await startTaxingOffice();
  await office.admin.ok.put(`/api/customers/${office.customer.id}`, { termsDays: 15 });
  for (const job of [await office.delivery({ poNumber: 'PO-7' }), await office.delivery({ poNumber: 'PO-7' })])
    await office.reconcile(job, invoice('1042'));

  const { invoices, lines } = await exportedRows(office);
  expect(invoices).toMatchObject([{ AMOUNT: '1254.76', PONUM: 'PO-7', TERMS: 'Net 15', DUEDATE: '04/04/2027' }]);
  const sales = ['Dumpster Rental -1 450.00 -450.00 Y', 'Fee -1 27.00 -27.00 Y', 'Fee -3 35.00 -105.00 Y'];
  expect(figures(lines)).toEqual([...sales, ...sales, 'State  6.25% -72.76 N', 'City  2% -18.00 N AUTOSTAX']);
  expect(lines[2].MEMO).toContain('Mattress × 3');
});

test('typed tax takes its rate from its own job, and several POs go in the memo', async () => {
  await using office = await startTaxingOffice();
  const typed = [
    { kind: 'base', amount: 250 },
    { kind: 'discount', amount: 50 },
    { kind: 'tax', amount: 10 },
  ];
  await office.reconcile(await office.delivery({ poNumber: 'A\t1' }), invoice('7', typed));
  await office.reconcile(await office.delivery({ poNumber: 'B-2' }), invoice('7'));

  const { invoices, lines } = await exportedRows(office);
  expect(invoices[0].MEMO).toContain('A 1, B-2');
  expect(invoices[0].PONUM).toBeUndefined();
  expect(figures(lines)).toContain('Sales Tax  5.00% -10.00 N');
});

test('only the lines that a tax covered are taxable', async () => {
  await using office = await startTaxingOffice();
  await office.admin.ok.post('/api/taxes', { name: 'State', percent: 0, from: '2027-02-01' });
  await office.reconcile(await office.delivery(), invoice('7'));
  expect((await exportedRows(office)).lines.map((row) => row.TAXABLE)).toEqual(['Y', 'N', 'N', 'N']);
});

test("Online's file takes an exempt invoice with its fees, PO and terms, and leaves a taxed one out", async () => {
  await using office = await startTaxingOffice();
  await office.reconcile(await office.delivery(), invoice('1'));
  await office.admin.ok.put(`/api/customers/${office.customer.id}`, { taxExempt: true, termsDays: 0 });
  await office.reconcile(await office.delivery({ poNumber: 'PO-7' }), invoice('2'));

  const preview = await office.clerk.ok.post('/api/exports/quickbooks/preview', { format: 'online', filters: {} });
  expect(preview).toMatchObject({ total: '582.00', heldBack: [{ reason: 'tax', names: ['1'] }] });
  const rows = readCsv((await exportAll(office, 'online')).bytes);
  expect(rows[0]).toMatchObject({
    Terms: 'Due on receipt',
    '*DueDate': '03/20/2027',
    Memo: expect.stringContaining('PO-7'),
  });
  expect(rows.map((row) => `${row.ItemQuantity} × ${row.ItemRate} = ${row['*ItemAmount']}`)).toEqual([
    '1 × 450.00 = 450.00',
    '1 × 27.00 = 27.00',
    '3 × 35.00 = 105.00',
  ]);
});
