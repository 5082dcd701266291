import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  photographSteps,
  startAndOpen,
  stepButtons,
  submitFinalForm,
  syncNow,
} from '#tests/support/driver-app.ts';
import { addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

async function dansJob(company, fields = {}) {
  const dan = await company.signIn('driver');
  const usual = { assignedDriverId: dan.id, scheduledDate: company.today(), jobPrice: 450 };
  const job = await bookJob(company.admin, { ...usual, ...fields });
  const path = `/api/jobs/${job.id}`;
  return { dan, job, path, change: (changes) => company.admin.ok.put(path, changes) };
}

test('late work shows on the board, the job and both phones, and one report is chosen whole', async ({
  company,
  openAs,
}) => {
  const { dan, job, path, change } = await dansJob(company);
  const beto = await company.signIn('driver', 'Beto Backup');
  await change({ assignedDriverId: beto.id });
  await dan.ok.post(`${path}/complete`, { weight: 2, collectedAmount: 2000 });

  const betosPhone = await openAs('driver', { name: beto.name, phone: true, path: '/mobile' });
  await expect(cardOf(betosPhone, job)).toContainText('Dan Driver has already sent work on this job');
  await beto.ok.post(`${path}/complete`, { weight: 3, collectedAmount: 450, scaleTicketNumber: 'B-77' });

  const page = await openAs('dispatcher', { path: '/board' });
  await page.getByText('Report waiting').click();
  await expect(page.getByRole('dialog')).toContainText('Late work by Dan Driver on this job');
  await page.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('row', { name: /Amount collected/ }).getByRole('cell')).toHaveText([
    '$2,000.00',
    '$450.00',
  ]);
  await expect(page.getByRole('group', { name: 'If you accept' })).toContainText('B-77 → none');
  await expectAccessible(page);
  await button(page, 'Accept').click();
  await expect(page.getByText('Nothing is waiting for a decision')).toBeVisible();

  await page.goto(`/jobs?job=${job.id}`);
  await expect(page.getByRole('note')).toContainText('not in its own amount: $450.00 (Beto Backup)');
  await button(page, 'Change').first().click();
  await page.getByRole('textbox', { name: 'Amount collected' }).fill('200');
  await button(page, 'Save').click();
  await expect(page.getByText('corrected by Dee Dispatch')).toBeVisible();
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expect(page.getByText('Collected: $2,000.00 → $200.00')).toBeVisible();

  const dansPhone = await openAs('driver', { phone: true, path: '/mobile' });
  await expect(dansPhone.getByText('The office accepted your report')).toBeVisible();
  await button(dansPhone, 'Got it').click();
  await dansPhone.reload();
  await expect(dansPhone.getByText('No active jobs assigned')).toBeVisible();
  await expect(dansPhone.getByText('The office accepted your report')).toBeHidden();
});

test('what a driver has typed outlasts a new way of paying and a completion at the desk', async ({
  company,
  openAs,
}) => {
  const { job, change } = await dansJob(company, { type: 'drop-off' });
  const page = await openAs('driver', { phone: true, path: '/mobile' });
  await startAndOpen(page, job);
  await photographSteps(page, stepButtons(job.type));
  await page.getByLabel('Amount collected').fill('450');
  await page.getByRole('textbox', { name: /Notes/ }).fill('Paid at the gate');

  await change({ paymentMethod: 'bill-account' });
  await syncNow(page);
  await expect(page.getByRole('dialog')).toContainText('Changed by dispatch');
  await change({ status: 'completed' });
  await syncNow(page);
  await expect(page.getByRole('dialog')).toContainText('The office cancelled or closed this job');

  // Waving the job off the list leads back to the form.
  await page.goBack();
  await button(cardOf(page, job), 'Got it').click();
  await expect(page.getByLabel('Amount collected')).toHaveValue('450');
  await submitFinalForm(page);
  await expect
    .poll(() => company.admin.ok.get('/api/conflicts'))
    .toMatchObject([{ collectedAmount: '450.00', completionNotes: 'Paid at the gate' }]);
});

test('undoing a dry run says that a follow-up with work on it stands', async ({ company, openAs }) => {
  const { job, path } = await dansJob(company);
  await company.admin.ok.post(`${path}/dry-run`, { reason: 'blocked' });
  const { jobId } = await company.admin.ok.get(`${path}/follow-up`);
  await company.admin.ok.put(`/api/jobs/${jobId}`, { status: 'in-progress' });

  const page = await openAs('dispatcher', { path: '/jobs' });
  await page.getByRole('combobox', { name: new RegExp(`Status.*${job.id}$`) }).selectOption('scheduled');
  await expect(page.getByRole('alert')).toContainText(`Follow-up job #${jobId} still stands`);
});

test("billing shows the chosen report's own ticket, and the money in the other", async ({ company, openAs }) => {
  const { dan, job, path, change } = await dansJob(company);
  const beto = await company.signIn('driver', 'Beto Backup');
  const dansTicket = await addPhoto(dan, job, { step: 'dump-site' });
  await change({ assignedDriverId: beto.id });
  await addPhoto(beto, job, { step: 'dump-site', file: photoFile(1) });
  await beto.ok.post(`${path}/complete`, { weight: 3, collectedAmount: 450 });
  const { conflictId } = await dan.ok.post(`${path}/complete`, { weight: 2 });
  await company.admin.ok.post(`/api/conflicts/${conflictId}/accept`);

  const page = await openAs('office', { path: `/reconciliation?reconcile=${job.id}` });
  await expect(page.getByRole('dialog')).toContainText('$450.00 (Beto Backup)');
  expect(await page.getByRole('img', { name: 'Dump Site Documentation' }).getAttribute('src')).toBe(dansTicket.url);
});
