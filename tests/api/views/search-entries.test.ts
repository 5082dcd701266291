import { expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';

const search = (desk, typed) => desk.ok.get(`/api/search?search=${encodeURIComponent(typed)}`);

test('an invoice, a credit note and a check are found however their number is typed', async () => {
  await using books = await startBooks();
  const invoice = await books.invoice(500);
  const credit = await books.clerk.ok.post('/api/credits', {
    customerId: books.customer.id,
    kind: 'credit',
    amount: 5,
    reason: 'Late',
  });
  const check = await books.pay(10, undefined, { reference: '#00457' });
  const twin = await books.pay(10, undefined, { reference: '1001' });
  const transfer = await books.pay(10, undefined, { reference: 'Zx9-aB' });
  await books.pay(10, undefined, { reference: '000' });

  const cases = [
    [
      ['1001', '#1001', '# 01001', 'Invoice #1001'],
      [invoice, twin],
    ],
    [['C-1', 'c1', '#c 1'], [credit]],
    [['457', '0457', '#457', 'cheque 457'], [check]],
    [['zx9-ab'], [transfer]],
    [['45', '100', '#', '%', "'", 'Sample'], []],
  ];
  for (const [spellings, wanted] of cases) {
    for (const typed of spellings) {
      expect((await search(books.clerk, typed)).entries, typed).toMatchObject(wanted.map(({ id }) => ({ id })));
    }
  }
  expect(Object.keys(await search(await books.signIn('dispatcher'), '1001'))).toEqual(['jobs', 'customers']);
});

test('a company without books gets jobs and customers alone', async () => {
  await using office = await startBillingOffice();
  expect(Object.keys(await search(office.clerk, '1001'))).toEqual(['jobs', 'customers']);
});
