import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import {
  button,
  doJob,
  photographSteps,
  putPhoneAway,
  startAndOpen,
  startDay,
  stepButtons,
  submitFinalForm,
  syncNow,
  undoButton,
} from '#tests/support/driver-app.ts';
import { minor, reportBody, unsafe } from '#tests/support/inspections.ts';
import { readPdf } from '#tests/support/pdf.ts';

async function sign(page) {
  const canvas = page.locator('canvas[data-state="ready"]');
  await canvas.hover({ position: { x: 30, y: 80 } });
  await page.mouse.down();
  await canvas.hover({ position: { x: 90, y: 30 } });
  await canvas.hover({ position: { x: 200, y: 90 } });
  await page.mouse.up();
}

test('a defect on a phone grounds the truck on the board, until it is repaired and the next driver signs', async ({
  company,
  openAs,
}) => {
  const truck = await company.admin.ok.post('/api/trucks', {
    number: '4',
    usualDriverId: (await company.signIn('driver')).id,
  });
  await company.admin.ok.post('/api/trucks', { number: '7' });
  const { jobs, page, driver } = await startDay({ company, openAs }, [{ type: 'inspection' }]);
  const office = await openAs('dispatcher', { path: '/board' });
  await expect(button(office, 'Truck 4')).toBeVisible();
  await page.evaluate(() => navigator.serviceWorker.ready);

  await test.step('the driver reports with no signal, through a killed app and an Undo', async () => {
    await startAndOpen(page, jobs[0]);
    await page.context().setOffline(true);
    await photographSteps(page, stepButtons('inspection'));
    await button(page, 'Inspection Report').click();
    await expect(page.getByRole('combobox', { name: 'Truck' }).locator(':checked')).toHaveText('4');
    await page.getByLabel('Odometer (miles)').fill('120,340');
    await button(page, 'Service brakes').click();
    await page.getByLabel('What is wrong?').fill('Pedal sinks to the floor');
    await page.reload();
    await button(page, 'Send Report').click();
    await expect(page.getByText('Choose one.')).toBeVisible();
    await page.getByRole('radio', { name: 'Not safe' }).check();
    await sign(page);
    await expectAccessible(page);
    await button(page, 'Send and Ground the Truck').click();

    await undoButton(page).click();
    await expect(page.getByLabel('What is wrong?')).toHaveValue('Pedal sinks to the floor');
    await page.getByLabel('I checked the other parts too.').check();
    await sign(page);
    await button(page, 'Send and Ground the Truck').click();
    await expect(button(page, 'Make Another Report')).toBeVisible();
    await submitFinalForm(page);
    await expect(page.getByRole('alert')).toContainText(
      /Truck 4 is grounded.*The office does not have this report yet/,
    );
  });

  await test.step('the office hears of it, and certifies the repair', async () => {
    await page.context().setOffline(false);
    await syncNow(page);
    await expect(office.getByText('Truck 4 was reported unsafe')).toBeVisible();
    await expect(office.getByText('Grounded', { exact: true })).toBeVisible();
    await expect(office.getByText('Truck 4 is grounded')).toBeVisible();
    await office.goto('/');
    await expect(office.getByText('Truck 4 is grounded')).toBeVisible();
    await office.getByRole('link', { name: 'See Defects' }).click();
    await button(office, 'Certify Repairs').click();
    await office.getByRole('dialog').getByText('Repaired', { exact: true }).click();
    await office.getByLabel('What was done').fill('Master cylinder replaced');
    await office.getByLabel('Name of whoever signs').fill('Max Mechanic');
    await sign(office);
    await expectAccessible(office);
    await button(office, 'Certify').click();
    await expect(office.getByText('The next driver has yet to sign for it')).toBeVisible();
    await expect(page.getByRole('alert')).toBeHidden();
  });

  await test.step('the next driver signs, and can show the report with no signal', async () => {
    const next = await company.signIn('driver', 'Ana Ruiz');
    await company.admin.ok.patch(`/api/truck-days/${company.today()}`, { driverId: next.id, truckId: truck.id });
    const phone = await openAs('driver', { name: 'Ana Ruiz', phone: true, path: '/mobile' });
    await phone.getByRole('button', { name: /sign for the repair/ }).click();
    await expect(phone.getByText('Master cylinder replaced')).toBeVisible();
    await sign(phone);
    await button(phone, 'Sign for the Repair').click();
    await expect(office.getByText('The next driver has yet to sign for it')).toBeHidden();

    await phone.getByRole('button', { name: /Truck 4 report/ }).click();
    const signatures = phone.getByRole('img', { name: /^Signature of/ });
    await expect(signatures).toHaveCount(3);
    await phone.evaluate(() => navigator.serviceWorker.ready);
    await phone.context().setOffline(true);
    await phone.reload();
    await expect(signatures).toHaveCount(3);
  });

  await expect.poll(async () => (await company.admin.ok.get(`/api/jobs/${jobs[0].id}`)).photos).toHaveLength(7);
  await office.goto(`/?job=${jobs[0].id}`);
  await office.getByRole('link', { name: 'Inspection report: Truck 4' }).click();
  const saved = await savedBy(button(office, 'PDF in English'));
  const { text, picturesByPage } = await readPdf(saved.bytes);
  expect(text).toMatch(new RegExp(`120,340 mi.*Pedal sinks.*${driver.name}.*Max Mechanic.*Ana Ruiz`));
  expect(picturesByPage).toEqual([0, 7]);
  expect(await company.admin.ok.get('/api/inspections')).toHaveLength(1);
});

test('an inspection job is completed without a report, and a clean one is made from the day', async ({
  company,
  openAs,
}) => {
  const truck = await company.admin.ok.post('/api/trucks', { number: '4' });
  await company.admin.ok.post(`/api/trucks/${truck.id}/readings`, { miles: 120_000 });
  const { jobs, page, driver, show } = await startDay({ company, openAs }, [{ type: 'inspection' }]);
  await doJob(page, jobs[0]);
  await expect.poll(async () => (await show(jobs[0])).status).toBe('completed');

  await button(page, 'Truck report').click();
  await sign(page);
  await button(page, 'Send Report').click();
  await expect(page.getByText('Confirm that you checked every part')).toBeVisible();
  await page.getByLabel('I checked every part').check();
  await button(page, 'Send Report').click();
  await putPhoneAway(page);
  await expect
    .poll(() => company.admin.ok.get('/api/inspections'))
    .toMatchObject([{ truckId: truck.id, state: 'clean', driverName: driver.name, odometer: null, jobId: null }]);

  await page.getByRole('button', { name: /Truck 4 report/ }).click();
  await button(page, 'New Report').click();
  await expect(page.getByLabel('Odometer (miles)')).toHaveAttribute('placeholder', 'Last: 120,000');
  await page.getByLabel('Odometer (miles)').fill('1200400');
  await page.getByLabel('I checked every part').check();
  await sign(page);
  await button(page, 'Send Report').click();
  await expect(page.getByText('You typed 1,200,400 miles. The last reading was 120,000.')).toBeVisible();
});

test('a defect that was marked in a job and never sent waits on the day', async ({ company, openAs }) => {
  await company.admin.ok.post('/api/trucks', { number: '4' });
  const { jobs, page } = await startDay({ company, openAs }, [{ type: 'inspection' }]);
  await startAndOpen(page, jobs[0]);
  await photographSteps(page, stepButtons('inspection'));
  await button(page, 'Inspection Report').click();
  await button(page, 'Steering').click();
  await page.getByLabel('What is wrong?').fill('Pulls left');
  await button(page, 'Close').click();
  await company.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [jobs[0].id] });

  const reminder = page.getByRole('button', { name: /Finish your truck report/ });
  await reminder.click();
  await expect(page.getByLabel('What is wrong?')).toHaveValue('Pulls left');
  await page.getByRole('radio', { name: 'Safe to drive' }).check();
  await sign(page);
  await button(page, 'Send Report').click();
  await putPhoneAway(page);
  await expect(reminder).toBeHidden();
  await expect.poll(() => company.admin.ok.get('/api/inspections')).toMatchObject([{ state: 'minor' }]);
});

test('a report that is finished from the day still goes with the job that it was begun in', async ({
  company,
  openAs,
}) => {
  await company.admin.ok.post('/api/trucks', { number: '4' });
  const { jobs, page } = await startDay({ company, openAs }, [{ type: 'inspection' }]);
  await page.goto(`/mobile#inspection/${jobs[0].uuid}`);
  await button(page, 'Steering').click();
  await page.getByLabel('What is wrong?').fill('Pulls left');
  await button(page, 'Close').click();

  await page.getByRole('button', { name: /Finish your truck report/ }).click();
  await page.getByRole('radio', { name: 'Safe to drive' }).check();
  await sign(page);
  await button(page, 'Send Report').click();
  await putPhoneAway(page);
  await expect.poll(() => company.admin.ok.get('/api/inspections')).toMatchObject([{ jobId: jobs[0].id }]);
});

test('a report that has not left the phone is undone, but never over a defect marked since', async ({
  company,
  openAs,
}) => {
  await company.admin.ok.post('/api/trucks', { number: '4' });
  const { page } = await startDay({ company, openAs });
  const lastReport = page.getByRole('button', { name: /Truck 4 report/ });
  await button(page, 'Truck report').click();
  await page.getByLabel('I checked every part').check();
  await sign(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await button(page, 'Send Report').click();
  await lastReport.click();
  await expect(button(page, 'Undo This Report')).toBeVisible();

  await button(page, 'New Report').click();
  await button(page, 'Steering').click();
  await button(page, 'Close').click();
  await lastReport.click();
  await expect(button(page, 'New Report')).toBeVisible();
  await expect(button(page, 'Undo This Report')).toBeHidden();
});

test('a grounded truck is never called ready, and a repeated defect is certified once', async ({ company, openAs }) => {
  await company.admin.ok.post('/api/trucks', { number: '4' });
  const driver = await company.signIn('driver');
  for (const defect of [minor('mirrors', 'Cracked'), minor('mirrors', 'cracked.'), unsafe('mirrors', 'Fell off')]) {
    await driver.ok.post('/api/inspections', reportBody('4', [defect]));
  }
  const page = await openAs('dispatcher');
  const badgeScript = Promise.withResolvers();
  await page.route(/truck-badge/, (route) => badgeScript.promise.then(() => route.continue()));
  await page.goto('/trucks');
  const row = page.getByRole('row', { name: /Truck 4/ });
  await expect(row).not.toContainText('Ready');
  badgeScript.resolve();
  await row.getByText('Grounded').click();

  await button(page, 'Certify Repairs').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Reported 2 times');
  await dialog.getByRole('radiogroup', { name: 'Mirrors, Report #2' }).getByText('Repaired', { exact: true }).click();
  await page.getByLabel('What was done').fill('New glass');
  await sign(page);
  await button(page, 'Certify').click();
  await expect(dialog).toBeHidden();
  expect(await company.admin.ok.get('/api/truck-conditions')).toMatchObject([{ defects: [{ note: 'Fell off' }] }]);
});
