import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

test('the office finds a job by a word in its notes, and reads them all', async ({ company, openAs }) => {
  const driver = await company.signIn('driver');
  await bookJob(company.admin, { notes: 'Left of the garage' });
  const job = await bookJob(company.admin, {
    assignedDriverId: driver.id,
    driverNotes: 'Mind the sprinklers',
    officeNotes: 'Pays late',
  });
  await addPhoto(driver, job);

  const page = await openAs('office', { path: '/notes' });
  await expect(page.getByRole('group', { name: 'Jobs with Notes' })).toContainText('2');
  await page.getByRole('searchbox').fill('sprinkler');
  await expect(page.getByRole('group', { name: 'Jobs with Notes' })).toContainText('1');
  await expect(page.getByRole('article')).toContainText('Driver Notes (Dan Driver)Mind the sprinklers');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'View Details' }).click();
  await expect(page.getByRole('dialog')).toContainText('Office NotesPays late');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Photos (1)' }).click();
  await expect(page.getByRole('dialog')).toContainText('Arrival Photos');
});
