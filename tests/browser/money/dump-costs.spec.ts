import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { addCustomer, addPhoto, bookJob } from '#tests/support/records.ts';

test('a clerk adds a late weight, enters its cost, rejects it and then approves it', async ({ company, openAs }) => {
  const { admin } = company;
  await admin.ok.post('/api/dump-sites', {
    name: 'County Landfill',
    address: '1 Landfill Rd',
    costPerTon: 45.5,
    minimumFee: 25,
  });
  const job = await bookJob(admin, { status: 'completed', jobPrice: 450 });
  await addPhoto(admin, job);
  const page = await openAs('office', { path: '/dump-records' });
  const row = page.getByRole('row', { name: 'Sample Roofing' });
  await expect(row).toContainText('No Cost Set');

  await row.getByRole('button', { name: 'Edit the tonnage' }).click();
  await page.keyboard.type('4020\n');
  await expect(page.getByText('Please enter a valid tonnage value.')).toBeVisible();
  await expect(row).toContainText('did you mean pounds?');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await page.keyboard.type('2.01\n');
  await expect(page.getByRole('group', { name: 'Total Tonnage' })).toContainText('2.0 tons');

  const dialog = page.getByRole('dialog');
  await row.getByRole('button', { name: 'Edit the dump cost' }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toContainText('Please enter cost per ton');
  await dialog.getByRole('combobox', { name: 'Dump Facility' }).click();
  await page.getByRole('option', { name: 'County Landfill' }).click();
  await expect(dialog).toContainText('2.01 tons × $45.50 = $91.46');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('group', { name: 'Dump Costs' })).toContainText('$91.46');

  await row.getByRole('button', { name: 'Reconcile' }).click();
  await dialog.getByRole('textbox', { name: 'Notes' }).fill('The ticket says 0.2');
  await dialog.getByRole('button', { name: 'Reject' }).click();
  await expect(row).toContainText(/Rejected.*The ticket says 0\.2/);

  await admin.ok.put(`/api/jobs/${job.id}`, { weight: 0.2 });
  await row.getByRole('button', { name: 'Reconcile' }).click();
  await expect(dialog).toContainText("The site's minimum fee applies: $25.00");
  await dialog.getByRole('button', { name: 'Approve', exact: true }).click();
  await expect(row).toContainText('Approved');
  await expectAccessible(page);

  await row.getByRole('button', { name: 'Photos' }).click();
  await expect(dialog).toContainText('Arrival Photos');
  await page.keyboard.press('Escape');
  expect((await savedBy(page.getByRole('button', { name: 'Export CSV' }))).name).toBe('dump-records.csv');
  await page.getByRole('combobox', { name: 'Size' }).selectOption('40 Yard');
  await expect(page.getByText('No Dump Records Found')).toBeVisible();
});

test('a clerk takes on a site’s new rate, and approves the waiting costs by keyboard, past the page’s end', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const site = await admin.ok.post('/api/dump-sites', { name: 'County Landfill', address: '1 Pit Rd', costPerTon: 40 });
  const { id: customerId } = await addCustomer(admin);
  const jobs = [];
  while (jobs.length < 11) {
    const job = await bookJob(admin, { customerId });
    await admin.ok.post(`/api/jobs/${job.id}/complete`, { weight: 2, dumpSiteId: site.id });
    jobs.push(job);
  }
  await addPhoto(admin, jobs[8], { step: 'scale-ticket' });
  const page = await openAs('office', { path: '/dump-records?sort=id-asc&pageSize=10' });
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Edit the dump cost' }).first().click();
  await dialog.getByLabel('Cost per Ton').fill('50');
  await dialog.getByLabel('Use this rate for County Landfill from now on').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('group', { name: 'Dump Costs' })).toContainText('$900.00');
  await expect.poll(() => admin.ok.get('/api/dump-sites')).toMatchObject([{ costPerTon: '50.00' }]);

  await page.getByRole('button', { name: 'Reconcile' }).nth(8).click();
  await expect(dialog.getByRole('img', { name: 'Scale Ticket' })).toHaveJSProperty('naturalWidth', 64);
  await expectAccessible(page);
  for (const job of [...jobs.slice(8, 10), ...jobs.slice(0, 8), jobs[10]]) {
    await expect(dialog).toContainText(`#${job.id} · `);
    await expect(dialog.getByRole('textbox', { name: 'Notes' })).toBeFocused();
    await page.keyboard.press('Control+Enter');
  }
  await expect(dialog).toBeHidden();
  expect(await admin.ok.get('/api/dump-records?cost=approved')).toHaveLength(11);
});
