import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer } from '#tests/support/records.ts';

test('each step ticks itself off, and the checklist goes with the last', async () => {
  await using disk = await scratchFolder();
  await using company = await startTestCompany();
  const { admin } = company;
  const steps = {
    company: () => admin.ok.patch('/api/settings', { company: { phone: '512-555-0100', address: '1 Yard Rd' } }),
    drivers: () => company.signIn('driver'),
    boxes: () => admin.ok.patch('/api/inventory/20-yard/total', { totalCount: 8 }),
    customers: () => addCustomer(admin),
    phone: async () => (await company.signIn('driver')).ok.post('/api/phones/synced', {}),
    printer: () => admin.ok.patch('/api/settings', { printer: { host: '127.0.0.1' } }),
    backups: () => admin.ok.put('/api/backups/second-place', { folder: disk.path }),
  };
  for (const [step, take] of Object.entries(steps)) {
    expect(await admin.ok.get('/api/checklist')).toMatchObject({ isShown: true, done: { [step]: false } });
    await take();
    expect((await admin.ok.get('/api/checklist')).done[step]).toBe(true);
  }
  expect((await admin.ok.get('/api/checklist')).isShown).toBe(false);
});
