import { expect, test } from '#tests/support/browser.ts';

test("a blank company name is refused, and another admin's change joins the form", async ({ company, openAs }) => {
  const page = await openAs('admin', { path: '/settings/company' });
  const name = page.getByLabel('Company Name');
  const save = page.getByRole('button', { name: 'Save Changes' });
  await name.fill('\u200B');
  await save.click();
  await expect(name).toHaveAccessibleDescription('This field is required.');

  await name.fill('Sample Rolloff');
  await company.admin.ok.patch('/api/settings', { company: { website: 'sample.example' } });
  await save.click();
  await expect(page.getByText('Someone else changed this while you were editing it')).toBeVisible();
  await expect(page.getByLabel('Website')).toHaveValue('sample.example');

  const saved = async () => (await company.admin.ok.get('/api/settings')).company;
  for (const typed of ['Sample Rolloff', 'Sample Rolloff LLC']) {
    await expect(save).toBeEnabled();
    await name.fill(typed);
    await save.click();
    await expect.poll(saved).toMatchObject({ name: typed, website: 'sample.example' });
  }
});
