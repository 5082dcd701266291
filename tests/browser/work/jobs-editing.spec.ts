import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { bookJob } from '#tests/support/records.ts';

test.use({ companyOptions: { now: '2027-03-01T15:00:00Z' } });

async function editJob(page, change) {
  await page.getByRole('button', { name: 'Edit Job' }).click();
  const dialog = page.getByRole('dialog', { name: /Edit Job/ });
  await change(dialog);
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  return dialog;
}

test('a browser in Tokyo books and saves March 15 for a company in Chicago', async ({ company, openAs }) => {
  const page = await openAs('dispatcher', { path: '/jobs?book=1', timezoneId: 'Asia/Tokyo' });
  await page.getByLabel('Job Type').selectOption('inspection');
  await page.getByLabel('Scheduled Date').fill('2027-03-15');
  await page.keyboard.press('Control+Enter');
  await page
    .getByRole('row', { name: /03\/15\/2027/ })
    .getByRole('button', { name: 'View details' })
    .click();

  for (const note of ['One', 'Two', 'Three']) {
    await expect(await editJob(page, (dialog) => dialog.getByLabel('Office Notes').fill(note))).toBeHidden();
    await expect(page.getByRole('definition').filter({ hasText: note })).toBeVisible();
  }

  await expect(page.getByRole('dialog')).toContainText('03/15/2027, Any time');
  expect(await company.admin.ok.get('/api/jobs/1')).toMatchObject({ scheduledDate: '2027-03-15T09:00', version: 4 });
});

test("when two desks edit one job, both changes stand, and each shows on the other's screen", async ({
  company,
  openAs,
}) => {
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { jobPrice: '450' });
  const first = await openAs('dispatcher', { path: `/?job=${job.id}` });
  const second = await openAs('staff', { path: '/jobs' });

  const dialog = await editJob(first, async (form) => {
    await form.getByLabel('Job Price').fill('500');
    await second.getByLabel(`Driver of job #${job.id}`).selectOption(driver.name);
    await expect(second.getByText('Job updated successfully')).toBeVisible();
  });

  await expect(dialog.getByRole('alert')).toContainText(`Driver: ${driver.name}`);
  await expect(dialog.getByLabel('Job Price')).toHaveValue('500');
  await expectAccessible(first);
  await dialog.getByRole('button', { name: 'Save Changes' }).click();

  await expect(second.getByRole('row', { name: /\$500\.00/ }).getByLabel(/Driver of job/)).toHaveValue(
    String(driver.id),
  );
  await first.getByRole('tab', { name: 'Timeline' }).click();
  await expect(first.getByRole('tabpanel')).toContainText(/Dee Dispatch.*Job Price: \$450\.00 → \$500\.00.*Sam Staff/);
});

test('a series is changed and stopped from one of its jobs', async ({ company, openAs }) => {
  await bookJob(company.admin, {
    isRecurring: true,
    recurringFrequency: 'weekly',
    recurringEndDate: '2027-04-05',
    jobPrice: '400',
  });
  const page = await openAs('dispatcher', { path: '/jobs?job=2' });
  await expect(page.getByRole('dialog')).toContainText('RECURRING JOB: Weekly (every 7 days), until 04/05/2027');

  const dialog = await editJob(page, async (form) => {
    await form.getByLabel('Job Price').fill('425');
    await form.getByLabel('This and later ones').check();
  });
  await expect(dialog).toBeHidden();
  await page.goto('/jobs?job=3');
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Stop recurring job' }).click();
  await page.getByRole('button', { name: 'This and later ones' }).click();

  await expect(page.getByText('2 jobs cancelled')).toBeVisible();
  const jobs = await company.admin.ok.get('/api/jobs?sort=id-asc');
  expect(jobs.map((job) => `${job.jobPrice} ${job.status}`)).toEqual([
    '400.00 scheduled',
    '425.00 scheduled',
    '425.00 cancelled',
    '425.00 cancelled',
  ]);
});

test('the office records a dry run that a driver phoned in', async ({ company, openAs }) => {
  const job = await bookJob(company.admin);
  const page = await openAs('dispatcher', { path: `/jobs?job=${job.id}` });
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Record a dry run' }).click();
  await page.getByLabel('Reason').selectOption('overloaded');
  await page.getByRole('button', { name: 'Save', exact: true }).click();

  await expect(page.getByRole('dialog', { name: `Job #${job.id}` })).toContainText(/Dry run.*Overloaded/);
  expect(await company.admin.ok.get('/api/jobs?status=scheduled')).toMatchObject([{ followUpOfJobId: job.id }]);
});
