import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { button, cardOf, doJob, syncBar } from '#tests/support/driver-app.ts';
import { bookJob } from '#tests/support/records.ts';

test('an owner marks themselves, takes a stop on the board, drives it and goes back to the office', async ({
  company,
  openAs,
}) => {
  const job = await bookJob(company.admin, {
    type: 'drop-off',
    scheduledDate: company.today(),
    paymentMethod: 'bill-account',
  });
  const desk = await openAs('admin', { path: '/users' });
  const row = desk.getByRole('row', { name: 'Ada Admin' });
  await expect(row).toBeVisible();
  await expect(desk.getByRole('link', { name: 'My stops' })).toBeHidden();
  await button(row, 'Edit').click();
  await desk.getByLabel('Also drives').check();
  await button(desk, 'Save Changes').click();
  await expect(row).toContainText('Also drives');
  await expect(desk.getByRole('link', { name: 'My stops' })).toBeVisible();

  await desk.goto('/board');
  const column = desk.getByRole('region', { name: 'Ada Admin' });
  await desk.getByRole('button', { name: new RegExp(`#${job.id} ·`) }).dragTo(column);
  await expect(column).toContainText(`#${job.id} ·`);

  const phone = await openAs('admin', { phone: true, path: '/' });
  await phone.getByRole('link', { name: 'My stops' }).click();
  await expect(cardOf(phone, job)).toBeVisible();
  await expectAccessible(phone);
  await doJob(phone, job);
  await expect(column).toContainText('Completed');
  await expect(syncBar(phone)).toContainText('Nothing waiting');

  await button(phone, 'Open the office').click();
  await expect(phone.getByRole('navigation', { name: 'Shortcuts' })).toBeVisible();
  await expect(phone.getByRole('link', { name: 'My stops' })).toBeVisible();
});
