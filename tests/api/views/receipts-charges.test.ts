import { expect, test } from 'vitest';
import { startBillingOffice, startTaxingOffice } from '#tests/support/billing.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';

async function receiptOf(office, job, query = 'copy=customer') {
  const { receipt } = await office.clerk.ok.post(`/api/jobs/${job.id}/receipt?${query}`);
  return receipt.sections.flatMap(({ rows }) => rows).map(({ label, value }) => (label ? `${label}: ${value}` : value));
}
const moneyOf = async (office, job) => (await receiptOf(office, job)).filter((row) => row.includes('$'));

test('a receipt has the same fees, taxes and total before and after billing', async () => {
  await using office = await startTaxingOffice();
  const job = await office.delivery();
  const rows = [
    'Fuel: $27.00',
    '6% of $450.00',
    'Mattress × 3: $105.00',
    '$35.00 each',
    'State: $36.38',
    '6.25% of $582.00',
    'City: $9.00',
    '2% of $450.00',
    'Total: $627.38',
  ];

  expect(await moneyOf(office, job)).toEqual(['Job price: $450.00', ...rows]);
  await office.reconcile(job);
  expect(await moneyOf(office, job)).toEqual(['Base price: $450.00', ...rows]);
});

test('an overage that is not billed yet is printed only by a company that has materials, fees or taxes', async () => {
  await using office = await startBillingOffice();
  const { dropOff, pickup } = await office.rental();
  expect(await moneyOf(office, pickup)).toEqual(['Job price: $0.00']);

  await office.admin.ok.post('/api/materials', { name: 'Concrete' });
  expect(await moneyOf(office, dropOff)).toEqual(['Job price: $450.00']);
  expect((await moneyOf(office, pickup)).filter((row) => !row.includes('='))).toEqual([
    'Job price: $0.00',
    'Extra tons: $40.00',
    'Extra days: $45.00',
    'Total: $85.00',
  ]);
});

test('a billed receipt keeps the exemption that it was billed under', async () => {
  await using office = await startTaxingOffice();
  const account = (fields) => office.admin.ok.put(`/api/customers/${office.customer.id}`, fields);
  await account({ taxExempt: true, taxExemptReason: 'Church' });
  const job = await office.delivery();
  const exempt = expect.arrayContaining(['Total: $582.00', 'Tax exempt: Church']);
  expect(await receiptOf(office, job)).toEqual(exempt);

  await office.reconcile(job);
  await account({ taxExempt: false });
  expect(await receiptOf(office, job)).toEqual(exempt);
});

test("the roll and the PDF are in the customer's language, with the material and PO; the office copy is not", async () => {
  await using office = await startTaxingOffice();
  await using printer = await startPrinter();
  await connectPrinter(office, printer, 32);
  await office.admin.ok.post('/api/materials', { name: 'Concrete' });
  await office.admin.ok.put(`/api/customers/${office.customer.id}`, { language: 'es' });
  const job = await office.delivery({ material: 'Concrete', poNumber: 'PO\u001b@-7' });

  await office.clerk.ok.post(`/api/jobs/${job.id}/print?copy=customer`);
  const [roll] = printer.receipts();
  const page = await readPdf((await office.clerk.get(`/api/jobs/${job.id}/receipt.pdf?copy=customer`)).bytes);
  for (const { text } of [roll, page]) {
    expect(text).toMatch(
      /Material:? Concrete.*Orden de compra:? PO\S*@-7.*Mattress × 3:? \$105\.00.*6\.25% de \$582\.00.*\$627\.38/,
    );
  }
  expect(roll.commands.filter((name) => name === 'reset')).toHaveLength(1);

  expect(await receiptOf(office, job, 'copy=office')).toContain('Job price: $450.00');
  expect(await receiptOf(office, job, 'copy=customer&lang=en')).toContain('Job price: $450.00');
});
