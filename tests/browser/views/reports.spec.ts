import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { bookJob } from '#tests/support/records.ts';

test.use({ companyOptions: { now: '2027-03-15T18:00:00Z' } });

test('with invoicing, the reports follow a job from its approval to its invoice', async ({ openAs, company }) => {
  const { admin } = company;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 10 });
  const done = {
    type: 'drop-off',
    status: 'completed',
    scheduledDate: '2027-02-10',
    completionTime: '2027-02-10T12:00',
  };
  const job = await bookJob(admin, { ...done, jobPrice: 470 });
  const { customerId } = job;

  const page = await openAs('office');
  await page.clock.setFixedTime(company.clock());
  await page.goto('/reports');
  await expect(page.getByText('1 job of this period is not reconciled yet')).toBeVisible();
  const steps = page.getByRole('table', { name: 'From revenue to what was invoiced' });
  await expect(steps).toBeHidden();

  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'account' });
  await admin.ok.post('/api/invoices', { customerId, lines: [{ description: 'Permit', amount: 60 }] });
  await expect(page.getByRole('table', { name: 'What the revenue is made of' })).toContainText(
    /Jobs\$470\.00Other charges\$60\.00Revenue\$530\.00/,
  );
  await expect(steps).toContainText(/Waiting for an invoice-\$470\.00Invoiced in this period, without tax\$60\.00/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Sales Tax Report' }).click();
  const notice = page.getByText('1 approved job of these days waits for an invoice, with $470.00 of sales');
  await expect(notice).toBeVisible();
  await admin.ok.post('/api/invoices', { customerId, date: '2027-02-28' });
  await expect(page.getByRole('row', { name: /State/ })).toContainText(/\$470\.00.*\$47\.00/);
  await expect(notice).toBeHidden();
});

test('the driver who hauls a box gets its margin, and the aging has its chart', async ({ openAs, company }) => {
  const { admin } = company;
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  const dump = await admin.ok.post('/api/dump-sites', { name: 'Landfill', address: '1 Dump Rd', costPerTon: 50 });
  const [ana, ben] = [await company.signIn('driver', 'Ana Ruiz'), await company.signIn('driver', 'Ben Cole')];
  const done = (day, driver) => ({
    status: 'completed',
    scheduledDate: day,
    completionTime: `${day}T12:00`,
    assignedDriverId: driver.id,
  });
  const { id, customerId } = await bookJob(admin, { ...done('2027-03-01', ana), type: 'drop-off', jobPrice: 470 });
  await bookJob(admin, { ...done('2027-03-03', ben), customerId, weight: 2, dumpSiteId: dump.id });
  await admin.ok.post(`/api/reconciliation/${id}`, { billingMethod: 'account' });
  await admin.ok.post('/api/invoices', { customerId, lines: [{ description: 'Permit', amount: 60 }] });

  const page = await openAs('office');
  await page.clock.setFixedTime(company.clock());
  await page.goto('/reports');
  await page.getByRole('tab', { name: 'Margin by driver' }).click();
  await expect(page.getByRole('tab', { name: 'By material' })).toBeHidden();
  await expect(page.getByRole('table', { name: /by driver/ }).getByRole('row')).toContainText([
    /Margin per load/,
    /Ben Cole.*\$470\.00\$100\.00\$370\.00/,
    /Rent, other charges and credits\$60\.00/,
    /Total of the period.*\$430\.00/,
  ]);
  await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(3);
  await expectAccessible(page);

  await page.goto('/invoices/owed');
  await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(1);
  await expectAccessible(page);
});
