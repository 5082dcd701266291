import { expect, expectAccessible, test } from '#tests/support/browser.ts';

test('an admin adds a driver, is told of a bad or taken number, and deletes them', async ({ openAs }) => {
  const page = await openAs('admin', { path: '/users' });
  await expect(page.getByRole('row', { name: 'Ada Admin' }).getByRole('button', { name: 'Delete' })).toBeDisabled();
  await page.getByRole('button', { name: 'Add User' }).click();
  const dialog = page.getByRole('dialog', { name: 'Add User' });
  await dialog.getByLabel('Full Name').fill('Nia Newhire');
  await dialog.getByLabel('Password').fill('made-up');

  for (const [phone, answer] of [
    ['555 0177', 'Invalid phone number'],
    ['5555550100', 'Phone number already exists'],
    ['5555550177', 'User created'],
  ]) {
    await dialog.getByLabel('Phone Number').fill(phone);
    await dialog.getByRole('button', { name: 'Create User' }).click();
    await expect(page.getByText(answer, { exact: true })).toBeVisible();
  }
  const row = page.getByRole('row', { name: 'Nia Newhire (555) 555-0177 Driver' });
  await expect(row).toBeVisible();
  await expectAccessible(page);

  await row.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toContainText('delete user "Nia Newhire"?');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(row).toBeHidden();
});

test("a new role changes that user's open window, and a new password signs it out", async ({ openAs }) => {
  const colleague = await openAs('staff', { path: '/notes' });
  await expect(colleague.getByText('No job notes found')).toBeVisible();
  const page = await openAs('admin', { path: '/users' });
  const row = page.getByRole('row', { name: 'Sam Staff' });

  await row.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('dialog').getByLabel('Role').selectOption('Dispatcher');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(colleague.getByText('Access Denied')).toBeVisible();

  await row.getByRole('button', { name: 'Change Password' }).click();
  const submit = page.getByRole('dialog').getByRole('button', { name: 'Change Password' });
  await page.getByLabel('New Password').fill('five5');
  await expect(submit).toBeDisabled();
  await page.getByLabel('New Password').fill('six666');
  await submit.click();
  await expect(page.getByText('Password changed successfully')).toBeVisible();
  await expect(colleague).toHaveURL('/auth');
});
