import { expect, test } from 'vitest';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';

test.each([true, false, undefined])('set-up switches invoicing on only when asked to (%s)', async (invoicing) => {
  await using company = await startTestCompany({ setUp: false });
  const owner = company.anonymous();
  const { setupToken } = company.server.services;
  await owner.ok.post('/api/register', {
    name: 'Pat',
    username: '5555550100',
    password: PASSWORD,
    setupToken,
    invoicing,
  });
  expect((await owner.ok.get('/api/books')).isEnabled).toBe(invoicing === true);
});

test('the checklist has a step for invoices only while invoicing is on', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const stepAfter = async (invoicing) => {
    await admin.ok.patch('/api/settings', { invoicing });
    return (await admin.ok.get('/api/checklist')).areInvoicesSetUp;
  };
  expect(await stepAfter({})).toBeUndefined();
  expect(await stepAfter({ enabled: true })).toBe(false);
  expect(await stepAfter({ nextNumber: 5200 })).toBe(true);
});
