import { limits } from '#shared/limits.ts';
import { users } from '#server/db/schema/users.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { bookJob } from '#tests/support/records.ts';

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

test('giving a driver another role warns that their stops become unassigned', async ({ company, openAs }) => {
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { assignedDriverId: driver.id });
  const driverOfJob = async () => (await company.admin.ok.get(`/api/jobs/${job.id}`)).assignedDriverId;
  const page = await openAs('admin', { path: '/users' });
  await page.getByRole('row', { name: 'Dan Driver' }).getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('dialog').getByLabel('Role').selectOption('Office');

  await page.getByRole('button', { name: 'Save Changes' }).click();
  const warning = page.getByRole('dialog', { name: 'Change Role' });
  await expect(warning).toContainText('Their open jobs become unassigned.');
  await warning.getByRole('button', { name: 'Cancel' }).click();
  expect(await driverOfJob()).toBe(driver.id);

  await page.getByRole('button', { name: 'Save Changes' }).click();
  await warning.getByRole('button', { name: 'Change Role' }).click();
  await expect(page.getByText('User updated')).toBeVisible();
  expect(await driverOfJob()).toBeNull();
});

test('a choice of drivers holds those beyond the first page of the list', async ({ company, openAs }) => {
  const drivers = Array.from({ length: limits.listRows + 1 }, (_, index) => ({
    name: `Driver ${1000 + index}`,
    username: `555556${1000 + index}`,
    role: 'driver',
    passwordHash: 'none',
    createdAt: '2027-01-01T00:00:00.000Z',
  }));
  company.server.services.db.insert(users).values(drivers).run();
  const page = await openAs('admin', { path: '/jobs' });
  await expect(page.locator('option', { hasText: drivers.at(-1).name })).toBeAttached();
});

test('the form of a user whom another desk deletes stays open, and says why it cannot save', async ({
  company,
  openAs,
}) => {
  const { id } = await company.signIn('office');
  const page = await openAs('admin', { path: '/users' });
  await page.getByRole('row', { name: 'Olive Office' }).getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Full Name').fill('Olive Other');

  await company.admin.ok.delete(`/api/users/${id}`);
  await expect(page.getByText('Olive Office')).toBeHidden();
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('This user does not exist, or was deleted.')).toBeVisible();
});
