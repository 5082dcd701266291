import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test('a dispatcher corrects a surprise, and completes a pickup with the expected number', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const { id: customerId } = await addCustomer(admin);
  const book = (type) => bookJob(admin, { type, customerId, scheduledDate: company.today() });
  const box = await admin.ok.post('/api/containers', { number: '20-07', size: '20-yard' });
  const where = async () => (await admin.ok.get(`/api/containers/${box.id}`)).status;
  await admin.ok.post(`/api/jobs/${(await book('drop-off')).id}/complete`, { containerLeft: '20-70' });
  const pickup = await book('pickup');

  const page = await openAs('dispatcher', { path: '/' });
  await page.getByRole('alert').filter({ hasText: '1 box number needs a look' }).getByRole('link').click();
  await expect(page.getByRole('article')).toContainText('20-70 is not on the list of boxes.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Correct the number' }).click();
  await page.getByLabel('Box Left').fill('20-7');
  await expect(page.getByText('20-07 · 20-yard')).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Every box number adds up')).toBeVisible();
  expect(await where()).toBe('on-site');

  await page.goto(`/jobs?job=${pickup.id}`);
  await page.getByRole('dialog').getByRole('button', { name: 'Edit' }).click();
  const form = page.getByRole('dialog', { name: /Edit/ });
  await form.getByLabel('Status').selectOption('completed');
  await expect(form.getByLabel('Box Taken')).toHaveValue('20-07');
  await form.getByRole('button', { name: 'Save Changes' }).click();
  await expect.poll(where).toBe('yard');
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expect(page.getByRole('dialog')).toContainText('Box Taken: 20-07');

  // In the list, where the filter drops each row as it is completed.
  const jobs = [await book('drop-off'), await book('pickup')];
  const complete = ({ id }) =>
    page.getByRole('combobox', { name: new RegExp(`Status.*${id}`, 'i') }).selectOption('completed');
  await page.goto('/jobs?status=scheduled');
  await complete(jobs[0]);
  await page.getByLabel('Box Left').fill('2007');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(where).toBe('on-site');
  await page.reload();
  await complete(jobs[1]);
  await expect(page.getByLabel('Box Taken')).toHaveValue('20-07');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(where).toBe('yard');
});
