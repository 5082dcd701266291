import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

test('a dispatcher numbers the boxes, finds one, and takes it through a repair', async ({ company, openAs }) => {
  const { admin } = company;
  await admin.ok.patch('/api/inventory/20-yard/total', { totalCount: 12 });
  const page = await openAs('dispatcher', { path: '/inventory' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('link', { name: 'Number your boxes' }).click();
  await page.getByRole('button', { name: 'Add Boxes' }).click();
  await dialog.getByLabel(/^Number/).fill('20-01');
  await dialog.getByLabel('Last number').fill('12');
  await dialog.getByLabel('Size').selectOption('20-yard');
  await expect(dialog.getByRole('status')).toHaveText('12 boxes: 20-01, 20-02, 20-03 … 20-12');
  await dialog.getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByRole('checkbox', { name: 'Select box 20-12' }).check();
  await expect(page.getByRole('button', { name: /Print label/i })).toBeEnabled();
  await expectAccessible(page);

  const job = await bookJob(admin, { type: 'drop-off' });
  await addPhoto(admin, job);
  await admin.ok.post(`/api/jobs/${job.uuid}/complete`, { containerLeft: '20-07', gpsLocation: '30.25,-97.75' });
  await page.getByRole('tab', { name: 'Map' }).click();
  await expect(page.getByRole('button', { name: /12 Oak St/ })).toHaveText('20-07');

  await page.keyboard.press('Control+k');
  await dialog.getByRole('combobox').fill('20 7');
  await page.getByRole('option', { name: /Box 20-07.*12 Oak St/ }).click();
  const where = page.getByRole('region', { name: 'Where it is' });
  await expect(where).toContainText('Sample Roofing');
  await expect(page.getByRole('region', { name: 'What it earned' })).toBeHidden();
  await page.getByRole('region', { name: 'Photos' }).getByRole('button').click();
  await expect(dialog).toContainText(`#${job.id} Sample Roofing`);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Send to Repair' }).click();
  await dialog.getByLabel('What is wrong').fill('Bent door');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Back from Repair' }).click();
  await dialog.getByLabel('Cost').fill('180');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('region', { name: 'Repairs' })).toContainText(/Bent door.*\$180\.00/);
  await expect(where).toContainText('In the yard');

  await page.getByRole('button', { name: 'Correct Location' }).click();
  await dialog.getByPlaceholder('Type a name or phone').fill('roof');
  await page.getByRole('option', { name: 'Sample Roofing' }).click();
  await dialog.getByLabel(/^Address/).fill('7 Elm St');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(where).toContainText('7 Elm St');
  await expect(page.getByRole('table', { name: 'Where it has been' })).toContainText('7 Elm St');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Take back this move' }).first().click();
  await dialog.getByRole('button', { name: 'Take back this move' }).click();
  await expect(where).toContainText('In the yard');
});
