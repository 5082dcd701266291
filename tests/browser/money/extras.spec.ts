import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

const addFee = ({ admin }) => admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
const totalOf = async ({ admin }, job) => (await admin.ok.get(`/api/jobs/${job.id}/charges`)).total;

async function finishedJob({ admin }, fields = {}) {
  const job = await bookJob(admin, { type: 'drop-off', jobPrice: 450, status: 'completed', ...fields });
  await addPhoto(admin, job);
  return job;
}

test('a dispatcher sees extras once there is a fee, and adds, changes and takes one back', async ({
  openAs,
  company,
}) => {
  const job = await finishedJob(company);
  const page = await openAs('dispatcher', { path: `/jobs?job=${job.id}` });
  const extras = page.getByRole('region', { name: 'Extras' });
  await expect(page.getByRole('tab', { name: 'Details' })).toBeVisible();
  await expect(extras).toHaveCount(0);

  await addFee(company);
  await extras.getByRole('button', { name: 'Add Extra' }).click();
  const dialog = page.getByRole('dialog', { name: /Add an extra/ });
  await dialog.getByLabel('Quantity').fill('3');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: photoFile(1).bytes });
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Add Extra' }).click();
  await expect(extras).toContainText(/Mattress × 3.*\$35\.00 each/);
  await expect(page.getByRole('dialog').getByText('Extra Charge')).toHaveCount(1);

  await extras.getByRole('button', { name: 'Change Mattress × 3' }).click();
  await page.getByLabel('Quantity').fill('2');
  await page.keyboard.press('Enter');
  await expect(extras).toContainText('Mattress × 2');
  expect(await totalOf(company, job)).toBe('520.00');

  await extras.getByRole('button', { name: 'Take back Mattress × 2' }).click();
  await page.getByRole('button', { name: 'Take Back', exact: true }).click();
  await expect(extras).not.toContainText('Mattress');
  expect(await totalOf(company, job)).toBe('450.00');
});

test('a clerk adds an extra while reconciling, and the bill takes it in', async ({ openAs, company }) => {
  await addFee(company);
  const job = await finishedJob(company);
  const page = await openAs('office', { path: `/reconciliation?reconcile=${job.id}` });
  await page.getByRole('button', { name: 'Add Extra' }).click();
  await page.getByLabel('Quantity').fill('2');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('dialog', { name: /Reconcile/ })).toContainText('$520.00');
  expect((await company.admin.ok.get(`/api/jobs/${job.id}`)).isReconciled).toBe(false);
});

test("a driver's extra joins the bill that a clerk is typing on", async ({ openAs, company }) => {
  const driver = await company.signIn('driver');
  const fee = await addFee(company);
  const job = await finishedJob(company, { assignedDriverId: driver.id });
  const page = await openAs('office', { path: `/reconciliation?reconcile=${job.id}` });
  const dialog = page.getByRole('dialog', { name: /Reconcile/ });
  await dialog.getByLabel('Base price').fill('400');

  await driver.ok.post(`/api/jobs/${job.id}/extras`, { feeId: fee.id, quantity: 3 });
  await expect(dialog).toContainText('$505.00');
});

test('a clerk hears of late extras, and waives one, moves one and reopens the job for the last', async ({
  openAs,
  company,
}) => {
  const driver = await company.signIn('driver');
  const fee = await addFee(company);
  const job = await finishedJob(company, { assignedDriverId: driver.id });
  const pickup = await bookJob(company.admin, { customerId: job.customerId, jobPrice: 0 });
  await company.admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid' });
  const page = await openAs('office');
  const isListening = page.waitForResponse('**/api/events');
  await page.goto('/history');
  await isListening;

  for (const quantity of [1, 2, 3]) await driver.ok.post(`/api/jobs/${job.id}/extras`, { feeId: fee.id, quantity });
  await expect(page.getByText('A late extra is waiting in Reconciliation').first()).toBeVisible();
  await expect(page.getByText('3 late extras are waiting')).toBeVisible();
  await page.goto('/reconciliation');
  const list = page.getByRole('region', { name: 'Late extras' });
  const row = (quantity) => list.getByRole('listitem').filter({ hasText: `Mattress × ${quantity}` });
  const dialog = page.getByRole('dialog');
  await expect(row(1)).toContainText('The job was already billed');
  await expectAccessible(page);

  await row(1).getByRole('button', { name: 'Waive' }).click();
  await dialog.getByRole('button', { name: 'Waive' }).click();
  await expect(row(1)).toHaveCount(0);

  await row(2).getByRole('button', { name: 'Add to a Job' }).click();
  await dialog.getByLabel(/^Job/).click();
  await page.getByRole('option', { name: `#${pickup.id}` }).click();
  await dialog.getByRole('button', { name: 'Add to Job' }).click();
  await expect(row(2)).toHaveCount(0);
  expect([await totalOf(company, job), await totalOf(company, pickup)]).toEqual(['450.00', '70.00']);

  await row(3).getByRole('button', { name: 'Reopen and Bill' }).click();
  await expect(dialog.getByRole('textbox')).toHaveValue('Late extra: Mattress × 3');
  await dialog.getByRole('button', { name: 'Reopen' }).click();
  await expect(page.getByRole('dialog', { name: /Reconcile/ })).toContainText('$555.00');
  await expect(page.getByText('Late extras')).toHaveCount(0);
});
