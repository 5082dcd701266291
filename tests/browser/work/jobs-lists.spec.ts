import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { PASSWORD } from '#tests/support/company.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

test("the dashboard follows a driver's day live, and shows the photos", async ({ company, openAs }) => {
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { scheduledDate: '2027-03-15', assignedDriverId: driver.id });
  const page = await openAs('office', { path: '/?date=2027-03-15' });
  await expect(page.getByRole('table', { name: 'Job Orders' })).toContainText('Scheduled');
  await expect(page.getByText('No completed jobs found')).toBeVisible();
  await expect(page.getByRole('button', { name: 'New Job' })).toBeHidden();

  await driver.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' });
  await expect(page.getByRole('group', { name: 'In Progress' })).toContainText('1');
  await addPhoto(driver, job);
  await addPhoto(driver, job, { step: 'dump-site', file: photoFile(1) });
  await driver.ok.post(`/api/jobs/${job.id}/complete`, { weight: '2.13' });

  const recent = page.getByRole('table', { name: 'Recently Completed' });
  await recent.getByRole('button', { name: 'Photos (2)' }).click();
  await page.getByRole('button', { name: /Arrival Photos.*Dan Driver/ }).click();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('img', { name: 'Dump Site Documentation' })).toHaveJSProperty('naturalWidth', 64);
  await expectAccessible(page);

  await page.goto(`/?job=${job.id}`);
  await expect(page.getByRole('dialog')).toContainText('4,260 lbs (2.13 tons)');
  await expect(page.getByRole('button', { name: 'Edit Job' })).toBeHidden();
  await expectAccessible(page);
});

test('filters and the open job survive Back and a reload, and only a page is downloaded', async ({
  company,
  openAs,
}) => {
  const { id: customerId } = await addCustomer(company.admin);
  for (let number = 1; number <= 11; number += 1) await bookJob(company.admin, { customerId });
  await bookJob(company.admin, { serviceAddress: '9 Elm St' });
  const page = await openAs('dispatcher');
  const downloaded = [];
  page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname === '/api/jobs') downloaded.push(Number(searchParams.get('limit') ?? Infinity));
  });

  await page.goto('/jobs?pageSize=10');
  await expect(page.getByText('Showing 10 of 12 jobs')).toBeVisible();
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('elm');
  await expect(page.getByText('Showing 1 of 1 jobs')).toBeVisible();
  await page.getByLabel('Status of job #12').selectOption('completed');
  await page.getByRole('button', { name: 'View details' }).click();

  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Job #12' })).toContainText('No scale ticket yet');
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('elm');
  await page.getByLabel('Status', { exact: true }).selectOption('scheduled');
  await expect(page.getByText('No jobs found matching your search')).toBeVisible();
  expect(Math.max(...downloaded)).toBe(10);
});

test('deleting the last row of the last page shows the page before it', async ({ company, openAs }) => {
  const { id: customerId } = await addCustomer(company.admin);
  for (let number = 1; number <= 11; number += 1) await bookJob(company.admin, { customerId });
  const page = await openAs('admin', { path: '/jobs?pageSize=10&page=2' });

  await page.getByRole('checkbox', { name: 'Select All' }).check();
  await page.getByRole('button', { name: 'Delete Selected (1)' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();

  await expect(page.getByText('Showing 10 of 10 jobs')).toBeVisible();
});

test.describe('after a long shutdown', () => {
  test.use({ companyOptions: { now: '2027-03-01T15:00:00Z' } });

  test('the dashboard reports missed dates, on a phone and in Spanish', async ({ company, openPage }) => {
    await bookJob(company.admin, { scheduledDate: '2027-03-01', isRecurring: true, recurringFrequency: 'weekly' });
    company.setClock('2027-05-05T15:00:00Z');
    await company.restart();
    const page = await openPage({ phone: true, language: 'es' });
    await page.request.post('/api/login', { data: { username: company.admin.username, password: PASSWORD } });
    await page.goto('/');

    const report = page.getByRole('alert').filter({ hasText: 'Sample Roofing, 12 Oak St: 05/03/2027' });
    await report.getByRole('button', { name: 'Descartar' }).click();
    await expect(report).toBeHidden();
  });
});

test('Undo gives a job that was reopened by mistake its completion time back', async ({ company, openAs }) => {
  const job = await bookJob(company.admin, { status: 'completed', completionTime: '2025-03-10T10:00' });
  const page = await openAs('dispatcher', { path: '/jobs?status=completed' });

  await page.getByLabel(`Status of job #${job.id}`).selectOption('scheduled');
  await expect(page.getByText('No jobs found')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByLabel(`Status of job #${job.id}`)).toHaveValue('completed');
  expect(await company.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({
    completionTime: job.completionTime,
    serviceDate: '2025-03-10',
  });
});

test('a photo that cannot be shown says so, and the others still show', async ({ company, openAs }) => {
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { assignedDriverId: driver.id });
  await addPhoto(driver, job);
  await addPhoto(driver, job, { step: 'dump-site', file: photoFile(1) });
  const { photos } = await company.admin.ok.get(`/api/jobs/${job.id}`);
  const page = await openAs('dispatcher');
  await page.route(
    ({ pathname }) => [photos[0].url, photos[0].thumbnailUrl].some((path) => path.split('?')[0] === pathname),
    (route) => route.fulfill({ contentType: 'image/jpeg', body: 'damaged' }),
  );

  await page.goto(`/?job=${job.id}`);
  await page.getByRole('button', { name: /This photo could not be loaded.*Arrival Photos/ }).click();
  await expect(page.getByRole('dialog', { name: 'Arrival Photos' })).toContainText('This photo could not be loaded');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('img', { name: 'Dump Site Documentation' })).toHaveJSProperty('naturalWidth', 64);
});

test('rows show while their counts and totals are still on the way', async ({ company, openAs }) => {
  await bookJob(company.admin, { scheduledDate: company.today() });
  const page = await openAs('staff');
  const isTotal = ({ pathname, searchParams }) => searchParams.has('count') || /stats|totals|summary/.test(pathname);
  await page.route(isTotal, () => {});

  for (const path of ['/', '/jobs', '/customers']) {
    await page.goto(path);
    await expect(page.getByRole('row', { name: 'Sample Roofing' })).toBeVisible();
    await expect(page.getByText('Showing 1 of …')).toBeVisible();
  }
});
