import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { completion, startModel } from '#tests/support/model.ts';
import { breakBackups, leaveTemporaryFile } from '#tests/support/monitoring.ts';
import { bookJob } from '#tests/support/records.ts';

test('a critical issue follows the admin to every page, and goes when autonomous mode has repaired it', async ({
  company,
  openAs,
}) => {
  const page = await openAs('admin', { path: '/customers' });
  const putRight = await breakBackups(company);
  const banner = page.getByRole('alert').filter({ hasText: 'Backups on this PC are not being made' });
  await banner.getByRole('link', { name: 'See what to do' }).click();
  await expect(page.getByRole('group', { name: 'System Health' })).toContainText('Critical');
  await expect(page.getByRole('group', { name: 'Memory Usage' })).toContainText(/\d+ MB/);
  await expect(page.getByRole('region', { name: 'The Last 24 Hours' })).toContainText('Errors: 1');
  await expectAccessible(page);

  await putRight();
  await leaveTemporaryFile(company);
  const autonomous = page.getByRole('region', { name: 'Autonomous AI System' });
  await autonomous.getByRole('button', { name: 'Activate' }).click();
  await expect(autonomous.getByRole('button', { name: 'Switch off' })).toBeVisible();
  await autonomous.getByRole('button', { name: 'Enhanced check' }).click();
  await expect(autonomous.getByRole('listitem')).toContainText(['Clear temporary files', 'Take a backup']);
  await expect(autonomous).toContainText('100%');
  await expect(banner).toBeHidden();

  await page.getByRole('button', { name: 'Generate report' }).click();
  await expect(page.getByRole('region', { name: 'System Report' })).toContainText('[OK] Database integrity');
});

test('an issue opens its job, and clears on the open page when someone else deals with it', async ({
  company,
  openAs,
}) => {
  const job = await bookJob(company.admin, { scheduledDate: '2020-01-06' });
  const page = await openAs('admin', { path: '/monitoring' });
  const issues = page.getByRole('region', { name: 'Active Issues' }).getByRole('listitem');
  await page.getByRole('button', { name: 'Resolve: Jobs that are due have no driver' }).click();
  await expect(page.getByText('Issue set aside')).toBeVisible();
  await expect(issues.filter({ hasText: 'have no driver' })).toBeHidden();

  const overdue = issues.filter({ hasText: 'Jobs are overdue' });
  await overdue.getByRole('link', { name: `#${job.id}` }).click();
  await expect(page.getByRole('dialog')).toContainText('12 Oak St');
  await page.keyboard.press('Escape');
  await expect(overdue).toBeVisible();

  await company.admin.ok.put(`/api/jobs/${job.id}`, { status: 'cancelled' });
  await expect(overdue).toBeHidden();
});

test('the admin adds a model, whose words stay text, and the rules stand in when it is down', async ({ openAs }) => {
  await using model = await startModel();
  model.answer = () => completion(JSON.stringify({ analysis: '<b>Check the paper</b>' }));
  const page = await openAs('admin', { path: '/settings/model' });
  await page.getByLabel('Server address').fill(`${model.url}/v1`);
  await page.getByLabel('API key').fill('made-up-key');
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect(page.getByText('Models on offer: sample-model')).toBeVisible();
  await page.getByRole('combobox', { name: 'Model name' }).click();
  await page.getByRole('option', { name: 'sample-model' }).click();
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect.poll(() => model.requests).toHaveLength(2);

  await page.getByRole('link', { name: 'AI Monitoring' }).click();
  const diagnostics = page.getByRole('region', { name: 'AI Diagnostics' });
  await diagnostics.getByRole('button', { name: 'Analyze' }).click();
  await expect(diagnostics).toContainText('Describe at least one symptom.');
  await diagnostics.getByLabel('Symptoms').fill('Receipts do not print');
  await diagnostics.getByRole('button', { name: 'Analyze' }).click();
  await expect(diagnostics).toContainText('Written by the AI model<b>Check the paper</b>');
  expect(model.requests.at(-1).headers.authorization).toBe('Bearer made-up-key');
  expect(model.questions).toMatchObject([{ model: 'sample-model' }]);

  await model.close();
  const agent = page.getByRole('region', { name: 'Agent Communication Test' });
  await agent.getByLabel('Describe a problem').fill('Receipts do not print');
  await agent.getByRole('button', { name: 'Send to the agent' }).click();
  await expect(agent).toContainText('The rules answered instead of the AI model.');
});
