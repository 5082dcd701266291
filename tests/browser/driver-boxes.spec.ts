import { DAY_MS } from '#shared/values/durations.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { holdUpCode } from '#tests/support/camera.ts';
import {
  button,
  cardOf,
  photographSteps,
  putPhoneAway,
  startAndOpen,
  startDay,
  stepButtons,
  submitFinalForm,
  syncBar,
  syncNow,
  undoButton,
} from '#tests/support/driver-app.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const box = (page, name) => page.getByRole('textbox', { name });
const field = (page, name) => page.getByRole('group', { name });

async function numberBoxes({ admin }, delivered) {
  await admin.ok.post('/api/containers/range', { from: '20-01', to: '20-05', size: '20-yard' });
  const customerId = (await addCustomer(admin)).id;
  for (const containerLeft of delivered) {
    const job = await bookJob(admin, { type: 'drop-off', customerId });
    await admin.ok.post(`/api/jobs/${job.id}/complete`, { containerLeft });
  }
  return customerId;
}

/** Stops the server and opens the app again, so that only what the service worker holds can load. */
async function leaveTheYard(company, page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller && localStorage['hauldesk.driver.boxes']);
  await company.stop();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
  await page.reload();
}

test('with no signal, a driver swaps boxes by label and by hand, and puts a wrong number right', async ({
  company,
  openAs,
}) => {
  const customerId = await numberBoxes(company, ['20-01', '20-02']);
  const { page, jobs, show } = await startDay({ company, openAs }, [
    { type: 'exchange', customerId },
    { type: 'pickup', customerId },
  ]);
  const [exchange, pickup] = jobs;
  await leaveTheYard(company, page);
  await expect(cardOf(page, exchange)).toContainText('Box to take20-01');

  await startAndOpen(page, exchange);
  const steps = stepButtons('exchange');
  await photographSteps(page, steps.slice(0, 1));
  await expect(box(page, 'Box taken')).toHaveValue('20-01');
  await button(field(page, 'Box taken'), '20-02').click();
  await photographSteps(page, steps.slice(1, 2));

  await holdUpCode(page, 'https://maker.test/20-03', { hasTorch: true });
  await button(field(page, 'Box left'), 'Scan').click();
  await expect(page.getByText('That code is not one of your box labels')).toBeVisible();
  await button(page, 'Flashlight').click();
  await page.waitForFunction(() => window.isLit);
  await holdUpCode(page, '20-03');
  await expect(box(page, 'Box left')).toHaveValue('20-03');
  await page.waitForFunction(() => !window.camera.active);
  await photographSteps(page, steps.slice(2));

  await page.getByLabel('Weight (tons)').fill('2');
  await box(page, 'Box left').fill('200');
  await expect(page.getByRole('alert')).toBeHidden();
  await box(page, 'Box left').fill('2044');
  await expect(page.getByRole('alert')).toContainText('2044 is not on the list');
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Complete Job').click();
  await expect(page.getByRole('status')).toContainText('Box taken: 20-02 Box left: 2044');
  await undoButton(page).click();
  await box(page, 'Box left').fill('2004');
  await button(page.getByRole('dialog'), 'Complete Job').click();
  await putPhoneAway(page);

  await expect(cardOf(page, pickup)).toContainText('Box to take20-01');
  await startAndOpen(page, pickup);
  await photographSteps(page, stepButtons('pickup'));
  await expect(field(page, 'Box taken').getByRole('button')).toHaveText(['Scan', '20-01', '20-04', 'No number']);
  await page.getByLabel('Weight (tons)').fill('2');
  await button(page.getByRole('dialog'), 'Complete Job').click();
  await putPhoneAway(page);

  await company.restart();
  await page.reload();
  await expect(syncBar(page)).toContainText('Nothing waiting');
  expect(await Promise.all(jobs.map(show))).toMatchObject([
    { containerTaken: '20-02', containerLeft: '20-04' },
    { containerTaken: '20-01' },
  ]);
});

test('the box that a driver named outlives a desk that finishes the job, and one that was only filled in does not', async ({
  company,
  openAs,
}) => {
  const customerId = await numberBoxes(company, ['20-01', '20-02', '20-03']);
  const { page, jobs } = await startDay({ company, openAs }, [{ customerId }, { customerId }]);
  for (const job of jobs) {
    await startAndOpen(page, job);
    await photographSteps(page, stepButtons('pickup').slice(0, 1));
    if (job === jobs[1]) await button(field(page, 'Box taken'), '20-03').click();
    await photographSteps(page, stepButtons('pickup').slice(1, 2));
    if (job === jobs[0]) await button(page.getByRole('dialog'), 'Close').click();
  }
  for (const { id } of jobs) await company.admin.ok.post(`/api/jobs/${id}/complete`, {});
  await syncNow(page);
  await expect(
    page
      .getByRole('dialog')
      .getByText(/^The office cancelled or closed this job/)
      .last(),
  ).toBeVisible();
  await expect(page.locator('article')).toHaveCount(1);

  await button(page, 'No scale ticket yet').click();
  await submitFinalForm(page);
  const lateWork = [{ jobId: jobs[1].id, reports: [{ containerTaken: '20-03' }] }];
  await expect.poll(() => company.admin.ok.get('/api/conflicts')).toMatchObject(lateWork);
});

test('a box that is delivered while the driver is at the dump is not filled in as the one taken', async ({
  company,
  openAs,
}) => {
  const customerId = await numberBoxes(company, []);
  const { page, jobs } = await startDay({ company, openAs }, [{ customerId }]);
  await startAndOpen(page, jobs[0]);
  await photographSteps(page, stepButtons('pickup'));
  const delivery = await bookJob(company.admin, { type: 'drop-off', customerId });
  await company.admin.ok.post(`/api/jobs/${delivery.id}/complete`, { containerLeft: '20-05' });
  await syncNow(page);
  await expect(button(field(page, 'Box taken'), '20-05')).toBeVisible();
  await expect(box(page, 'Box taken')).toHaveValue('');
});

test('a dispatcher counts the yard with no signal, through a killed app, and cures what it finds', async ({
  company,
  openAs,
}) => {
  await numberBoxes(company, ['20-01']);
  const page = await openAs('dispatcher', { phone: true, path: '/inventory/counts' });
  // The signal goes when the list of boxes has come, and before this phone's first day has.
  await page.route('**/api/phones/day?*', (route) => route.abort());
  await page.getByRole('link', { name: 'Scan with This Device' }).click();
  await expect(button(page, 'Scan Labels')).toBeVisible();
  await leaveTheYard(company, page);
  await page.unrouteAll();
  await expect(page.getByText('Your jobs are not on this phone yet.')).toBeAttached();

  await holdUpCode(page, '20-01');
  await button(page, 'Scan Labels').click();
  for (const number of ['20-01', '20-02', '20-03']) {
    await holdUpCode(page, number);
    await expect(page.getByText(`${number} counted`)).toBeVisible();
  }
  const drafts = await page.evaluate(() => {
    const name = Object.keys(localStorage).find((key) => key.endsWith('.yard-count'));
    return { [name.replace('hauldesk.driver.', '')]: { ...JSON.parse(localStorage[name]), numbers: ['20-01'] } };
  });
  const olderFile = Buffer.from(JSON.stringify({ format: 'hauldesk-rescue-1', actions: [], drafts }));
  await page.goto('/mobile#phone');
  await page
    .getByLabel('Load Work from a File')
    .setInputFiles({ name: 'old.json', mimeType: 'application/json', buffer: olderFile });
  await expect(page.getByText('The file is loaded.')).toBeVisible();
  await page.goto('/mobile');
  await button(page, 'Go On Counting the Yard').click();
  for (const typed of ['2002', '20-09', '2004']) {
    await box(page, 'Or type a number').fill(typed);
    await button(page, 'Add').click();
  }
  await button(page, 'Remove 20-03').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['20-04', '20-09', '20-02', '20-01']);
  await expectAccessible(page);
  await button(page, 'Finish the Count').click();
  await button(page.getByRole('alertdialog'), 'Finish the Count').click();
  await expect(page.getByRole('region', { name: 'Missing' }).getByRole('listitem')).toHaveText(['20-03', '20-05']);
  await expect(page.getByText("Checked only against this phone's list")).toBeVisible();

  await company.restart();
  const job = await bookJob(company.admin, { type: 'drop-off' });
  await company.admin.ok.post(`/api/jobs/${job.id}/complete`, { containerLeft: '20-05' });
  await page.reload();
  await expect(page.getByRole('region', { name: 'Missing' }).getByRole('listitem')).toHaveText(['20-03']);
  await page.getByRole('link', { name: 'Put These Right in the Office' }).click();

  const section = (name) => page.getByRole('region', { name });
  await button(section('Missing'), 'Retire it').click();
  await button(section('Here, but listed on site'), 'It is in the yard').click();
  await button(section('Not on the list'), 'Add it').click();
  await expect(page.getByText('Every box is accounted for')).toBeVisible();

  await page.getByRole('link', { name: 'All Counts' }).click();
  await button(page, 'Type a Count').click();
  await page.getByRole('textbox', { name: 'Boxes seen' }).fill('2001, 2002\n20-9');
  await button(page, 'Check the Count').click();
  await expect(section('Missing (1)')).toContainText('20-04');
  await expectAccessible(page);
});

test('a count that was forgotten offers to start over', async ({ company, openAs }) => {
  await numberBoxes(company, []);
  const { page } = await startDay({ company, openAs }, []);
  await page.clock.setFixedTime(Date.now() - 2 * DAY_MS);
  await button(page, 'Count the Yard').click();
  await page.waitForFunction(() => localStorage['hauldesk.driver.boxes']?.includes('20-01'));
  await box(page, 'Or type a number').fill('2001');
  await button(page, 'Add').click();
  await expect(button(page, 'Remove 20-01')).toBeVisible();
  await page.clock.setFixedTime(Date.now());
  await page.reload();
  await button(page.getByRole('alert'), 'Start Over').click();
  await button(page.getByRole('alertdialog'), 'Start Over').click();
  await expect(button(page, 'Finish the Count')).toBeDisabled();
});
