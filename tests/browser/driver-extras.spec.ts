import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  photographSteps,
  signInOnPhone,
  startDay,
  stepButtons,
  submitFinalForm,
  syncBar,
  syncNow,
} from '#tests/support/driver-app.ts';
import { photoFile } from '#tests/support/records.ts';

const cashJob = { jobPrice: 450, paymentMethod: 'cash' };
const sheet = (page) => page.getByRole('dialog');

async function setUpCharges({ admin }) {
  await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  await admin.ok.post('/api/fees', { name: 'Tire', amount: 12 });
  await admin.ok.post('/api/taxes', { name: 'Sales tax', percent: 8.25 });
}

async function pick(page, fee, quantity) {
  await sheet(page)
    .getByRole('button', { name: new RegExp(`^${fee}`) })
    .click();
  await button(page, String(quantity)).click();
  await expect(sheet(page).getByText(`${fee} × ${quantity}`)).toBeVisible();
}

test('with no signal, three mattresses and their photo join what is collected, survive a reload, and arrive once', async ({
  company,
  openAs,
}) => {
  await setUpCharges(company);
  await company.admin.ok.post('/api/materials', { name: 'Household' });
  const { page, jobs, show } = await startDay({ company, openAs }, [
    { ...cashJob, material: 'Household', poNumber: 'PO-77' },
  ]);
  const card = cardOf(page, jobs[0]);
  await expect(card).toContainText(/\$487\.13 · Cash.*Household.*PO-77/);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await company.stop();

  await button(card, 'Extras').click();
  await pick(page, 'Mattress', 2);
  await page
    .getByLabel('Take Photos')
    .setInputFiles({ name: 'load.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(photoFile().bytes) });
  await expect(sheet(page)).toContainText('1 photo saved on this phone');
  await pick(page, 'Mattress', 3);
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Done').click();
  await expect(syncBar(page)).toContainText('2 waiting to send');

  await button(card, 'Show Charges').click();
  await expect(sheet(page).getByRole('row')).toHaveText([
    /20-yard\$450\.00/,
    'Mattress × 3$105.00',
    'Sales tax (8.25%)$45.79',
    'Total$600.79',
  ]);
  await expectAccessible(page);
  await button(page, 'Close').click();

  await button(card, 'Complete').click();
  await photographSteps(page, stepButtons('pickup'));
  await page.getByLabel('Weight (tons)').fill('2');
  await button(page, 'Paid in Full').click();
  await button(sheet(page), 'Extras').click();
  await pick(page, 'Tire', 1);
  await button(page, 'Done').click();
  await expect(page.getByLabel('Amount collected (due: $613.78)')).toHaveValue('600.79');
  await expect(sheet(page)).toContainText('Not collected: $12.99');
  await page.getByRole('button', { name: 'Paid in Full', pressed: false }).click();
  await expect(sheet(page)).not.toContainText('Not collected');
  await expectAccessible(page);
  await submitFinalForm(page);

  await company.restart();
  await syncNow(page);
  await expect(syncBar(page)).toContainText('Nothing waiting');
  const { extras, photos, collectedAmount } = await show(jobs[0]);
  expect(extras).toMatchObject([
    { name: 'Mattress', quantity: 3 },
    { name: 'Tire', quantity: 1 },
  ]);
  expect(photos.filter(({ step }) => step === 'extra')).toHaveLength(1);
  const { billedAmount } = await company.admin.ok.post(`/api/reconciliation/${jobs[0].id}`, { billingMethod: 'paid' });
  expect([collectedAmount, billedAmount]).toEqual(['613.78', '613.78']);
});

test('an extra after the money was taken shows what is not collected, and can be corrected and removed', async ({
  company,
  openAs,
}) => {
  await setUpCharges(company);
  const { page, driver, jobs, show } = await startDay({ company, openAs }, [cashJob]);
  await driver.ok.post(`/api/jobs/${jobs[0].id}/complete`, { weightLbs: 4000, collectedAmount: '487.13' });
  await expect(page.getByRole('article')).toHaveCount(0);
  await page.getByRole('tab', { name: /Completed/ }).click();
  await button(cardOf(page, jobs[0]), 'Extras').click();
  await pick(page, 'Mattress', 3);
  await expect(sheet(page)).toContainText('Not collected: $113.66');
  await expect.poll(() => show(jobs[0])).toMatchObject({ extras: [{ quantity: 3 }] });

  await button(page, 'Change: Mattress').click();
  await page.getByLabel('Another number').fill('1.5');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('a whole number from 1 to 999');
  await expectAccessible(page);
  await page.getByLabel('Another number').fill('12');
  await button(page, 'Save').click();
  await expect.poll(() => show(jobs[0])).toMatchObject({ extras: [{ quantity: 12 }] });

  await button(page, 'Change: Mattress').click();
  await button(page, 'Remove this extra').click();
  await expect.poll(async () => (await show(jobs[0])).extras).toBeUndefined();
  await expect(sheet(page).getByRole('heading', { name: 'Add an extra' })).toBeVisible();
  await expect(sheet(page)).not.toContainText('Not collected');
});

test('a job on account shows no price, and an unsent extra waits through a logout', async ({ company, openAs }) => {
  await setUpCharges(company);
  const bookings = [{ ...cashJob, paymentMethod: 'bill-account' }, cashJob];
  const { page, driver, jobs, show } = await startDay({ company, openAs }, bookings, { serviceWorkers: 'block' });
  await page.context().setOffline(true);
  await button(cardOf(page, jobs[0]), 'Extras').click();
  await pick(page, 'Mattress', 3);
  await expect(sheet(page)).not.toContainText('$');
  await button(page, 'Done').click();
  await expect(cardOf(page, jobs[0])).toContainText('Mattress × 3');
  await expect(cardOf(page, jobs[0])).not.toContainText(/\$|Charges/);

  await syncBar(page).click();
  await expect(sheet(page)).toContainText('Extra: Mattress × 3');
  await button(page, 'Close').click();
  await button(page, 'Logout').click();
  await expect(sheet(page)).toContainText('1 item has not reached the office');
  await button(page, 'Log out anyway').click();

  await page.context().setOffline(false);
  await signInOnPhone(page, driver);
  await expect.poll(() => show(jobs[0])).toMatchObject({ extras: [{ quantity: 3, amount: '35.00' }] });
});

test('a company with no fees sees nothing of them, until the office adds one', async ({ company, openAs }) => {
  const { page, jobs } = await startDay({ company, openAs }, [cashJob]);
  const card = cardOf(page, jobs[0]);
  await expect(card).toContainText('$450.00 · Cash');
  await expect(card).not.toContainText(/Extras|Charges|Material|PO/);

  await setUpCharges(company);
  await expect(button(card, 'Extras')).toBeVisible();
  await expect(card).toContainText(/Changed by dispatch.*\$487\.13/);
});
