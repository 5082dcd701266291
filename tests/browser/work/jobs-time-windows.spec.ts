import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { cardOf } from '#tests/support/driver-app.ts';
import { addCustomer } from '#tests/support/records.ts';

test('a window is typed as it is said, and the board and the phone show it and its change', async ({
  company,
  openAs,
}) => {
  const driver = await company.signIn('driver');
  await addCustomer(company.admin, { name: 'Acme Decks' });
  const desk = await openAs('dispatcher', { path: '/board?book=1' });
  const dialog = desk.getByRole('dialog');
  const timeWindow = dialog.getByRole('combobox', { name: 'Time (optional)' });
  await dialog.getByRole('combobox', { name: 'Customer' }).fill('Acme');
  await desk.getByRole('option', { name: /^Acme Decks/ }).click();
  await dialog.getByLabel('Service Address').fill('9 Elm St');
  await dialog.getByLabel('Size').selectOption({ index: 1 });
  await dialog.getByLabel('Driver', { exact: true }).selectOption({ label: driver.name });

  await timeWindow.fill('after lunch');
  await timeWindow.press('Tab');
  await expect(dialog.getByText('Write it like 8 to 10')).toBeVisible();
  await dialog.getByRole('button', { name: 'Create Job' }).click();
  await expect(timeWindow).toBeFocused();
  await timeWindow.fill('1-3');
  await expect(desk.getByRole('option', { name: '1–3 PM' })).toBeVisible();
  await timeWindow.press('Tab');
  await expect(timeWindow).toHaveValue('1–3 PM');
  await expectAccessible(desk);
  await dialog.getByRole('button', { name: 'Create Job' }).click();
  await expect(desk.getByRole('region', { name: driver.name })).toContainText('1–3 PM');

  const [job] = await company.admin.ok.get('/api/jobs');
  const phone = await openAs('driver', { phone: true, path: '/mobile' });
  await expect(cardOf(phone, job)).toContainText('1–3 PM');

  await desk.goto(`/jobs?job=${job.id}`);
  await dialog.getByRole('button', { name: 'Edit Job' }).click();
  await expect(timeWindow).toHaveValue('1–3 PM');
  await timeWindow.click();
  await desk.getByRole('option', { name: 'First stop' }).click();
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(cardOf(phone, job)).toContainText(/Changed by dispatch.*Time: [^:]*First stop/);

  // First stop sorts at this very time.
  await dialog.getByRole('button', { name: 'Edit Job' }).click();
  await timeWindow.fill('1200a');
  await timeWindow.press('Enter');
  await expect(cardOf(phone, job)).toContainText(/12:00\sAM/);
  await desk.getByRole('tab', { name: 'Timeline' }).click();
  await expect(dialog).toContainText('Time Window: 1–3 PM → First stop');
});
