import { readFile } from 'node:fs/promises';
import { expect, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const searchableLists = ['customers', 'jobs', 'notes', 'inventory', 'reconciliation', 'history', 'dump-records'];

/** Puts the customer on every list. */
async function serve(admin, name) {
  const { id } = await addCustomer(admin, { name });
  const done = { customerId: id, status: 'completed', jobPrice: 450, notes: 'Gate code 12' };
  await bookJob(admin, { ...done, type: 'drop-off' });
  const emptied = await bookJob(admin, { ...done, type: 'dump-and-return', weight: 2 });
  await admin.ok.post(`/api/reconciliation/${emptied.id}`, { billingMethod: 'paid' });
}

async function exportFrom(page, path, within = page) {
  await page.goto(path);
  const saving = page.waitForEvent('download');
  await within.getByRole('button', { name: /^Export (CSV|Report)$/ }).click();
  if (path.startsWith('/inventory')) await page.getByRole('menuitem', { name: 'CSV' }).click();
  return readFile(await (await saving).path(), 'utf8');
}

test('each list exports the rows that its filters show', async ({ company, openAs }) => {
  test.slow();
  for (const name of ['Quay Builders', 'Flint Tile']) await serve(company.admin, name);
  await company.admin.ok.post('/api/dump-sites', { name: 'North Landfill', address: '1 Pit Rd' });
  const page = await openAs('admin');

  for (const list of searchableLists) {
    const file = await exportFrom(page, `/${list}?search=quay`);
    expect(file, list).toContain('Quay Builders');
    expect(file, list).not.toContain('Flint Tile');
  }
  expect(await exportFrom(page, '/?date=2027-03-15')).toContain('Flint Tile');
  expect(await exportFrom(page, '/?date=2027-03-16')).not.toContain('Flint Tile');
  const jobHistory = await exportFrom(page, '/customers?jobsOf=1', page.getByRole('dialog'));
  expect(jobHistory).toContain('Quay Builders');
  expect(jobHistory).not.toContain('Flint Tile');
  expect(await exportFrom(page, '/reports?by=customer')).toContain('Flint Tile');
  expect(await exportFrom(page, '/locations')).toContain('North Landfill');
  expect(await exportFrom(page, '/users')).toContain('Ada Admin');
});
