import { usualTerms } from '#tests/support/boxes.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  photographSteps,
  putPhoneAway,
  startAndOpen,
  stepButtons,
  submitFinalForm,
  syncNow,
  takePhoto,
  undoButton,
} from '#tests/support/driver-app.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test("a load left in the yard goes over the board to another phone, and its overage onto the hauler's bill", async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const [hal, dora] = [await company.signIn('driver', 'Hal Hauler'), await company.signIn('driver', 'Dora Dumper')];
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  await admin.ok.post('/api/containers', { number: '20-07', size: '20-yard' });
  const landfill = await admin.ok.post('/api/dump-sites', { name: 'County Landfill', address: '1 Dump Rd' });
  const today = { customerId: (await addCustomer(admin)).id, scheduledDate: company.today() };
  const book = (fields) => bookJob(admin, { ...today, paymentMethod: 'bill-account', ...fields });
  await admin.ok.post(`/api/jobs/${(await book({ type: 'drop-off' })).id}/complete`, { containerLeft: '20-07' });
  const job = await book({ assignedDriverId: hal.id, dropOffSiteId: landfill.id });
  const delivery = await book({ type: 'drop-off', serviceAddress: '9 Elm St', assignedDriverId: dora.id });
  const loadOn = (phone) => phone.getByRole('article', { name: `Yard dump, job #${job.id}` });

  const desk = await openAs('dispatcher', { path: '/board' });
  const dorasPhone = await openAs('driver', { name: dora.name, phone: true, path: '/mobile' });
  const column = (name) => desk.getByRole('region', { name });
  const card = desk.locator('[data-stop]').filter({ hasText: 'Yard dump' });

  await test.step('Hal finds the landfill closed', async () => {
    const phone = await openAs('driver', { name: hal.name, phone: true, path: '/mobile' });
    await startAndOpen(phone, job);
    await photographSteps(phone, stepButtons('pickup').slice(0, -1));
    await button(phone, 'Leave in yard').click();
    await expect(phone.getByLabel('Left loaded in the yard')).toBeChecked();
    await submitFinalForm(phone);
    await expect(loadOn(phone)).toContainText('Box 20-07');
    await expect(phone.getByText(/still needs its scale ticket/)).toBeHidden();
  });

  await test.step("the dispatcher makes it Dora's first stop", async () => {
    await expect(column('Unassigned')).toContainText(/0 jobs · 1 yard dump.*Box 20-07 · 20-yard.*To County Landfill/);
    await card.dragTo(column(dora.name).locator('[data-stop]'), { targetPosition: { x: 40, y: 5 } });
    await expect(card).toContainText('1. Yard dump');
    await card.press('Shift+ArrowDown');
    await expect(card).toContainText('2. Yard dump');
    await desk.keyboard.press('Control+Z');
    await expect(dorasPhone.getByRole('article')).toContainText(['Yard dump', `Job #${delivery.id}`]);
    await expectAccessible(desk);
    await desk.getByRole('link', { name: 'Route Sheets' }).click();
    await expect(column(dora.name).getByRole('row')).toContainText(['#', /Yard dump.*Sample Roofing/, '9 Elm St']);
    await desk.goBack();
  });

  await test.step('Dora dumps it with no signal, and mends a wrong weight', async () => {
    await dorasPhone.context().setOffline(true);
    await button(loadOn(dorasPhone), 'Record the Dump').click();
    await dorasPhone.getByLabel('Ticket number').fill('T-7');
    await button(dorasPhone, 'Dumped, ticket later').click();
    await button(loadOn(dorasPhone), 'Add Scale Ticket').click();
    await expect(dorasPhone.getByLabel('Ticket number')).toHaveValue('T-7');
    await takePhoto(dorasPhone);
    await dorasPhone.getByLabel('Weight (tons)').fill('5.3');
    await expectAccessible(dorasPhone);
    await button(dorasPhone, 'Save Ticket').click();
    await undoButton(dorasPhone).click();
    await expect(dorasPhone.getByLabel('Weight (tons)')).toHaveValue('5.3');
    await dorasPhone.getByLabel('Weight (tons)').fill('3.5');
    await button(dorasPhone, 'Save Ticket').click();
    await putPhoneAway(dorasPhone);
    await expect(loadOn(dorasPhone)).toBeHidden();
    await dorasPhone.context().setOffline(false);
    await syncNow(dorasPhone);
    await expect(card).toContainText('Dumped');
    await expect(cardOf(dorasPhone, job)).toBeHidden();
  });

  const clerk = await openAs('office', { path: `/reconciliation?reconcile=${job.id}` });
  await expect(clerk.getByRole('dialog')).toContainText('Dora Dumper dumped it');
  await expect(clerk.getByRole('dialog')).toContainText('$120.00');
  const weighed = { weight: 3.5, dumpSiteId: landfill.id, driverName: hal.name, photoCount: 3 };
  await expect.poll(() => admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject(weighed);
});

test('a typed ticket outlives a load that leaves the list, and is sent', async ({ company, openAs }) => {
  const { admin } = company;
  const hal = await company.signIn('driver');
  const job = await bookJob(admin, { scheduledDate: company.today(), assignedDriverId: hal.id });
  await admin.ok.post(`/api/jobs/${job.id}/complete`, { loadedInYard: true });
  const phone = await openAs('driver', { phone: true, path: '/mobile' });
  await button(phone, 'Record the Dump').click();
  await phone.getByLabel('Weight (tons)').fill('3');
  await button(phone, 'Close').click();

  await admin.ok.post(`/api/yard-dumps/${job.id}/dump`, {});
  await syncNow(phone);
  await button(phone, 'Got it').click();
  await expect(phone.getByLabel('Weight (tons)')).toHaveValue('3');
  await takePhoto(phone);
  await button(phone, 'Save Ticket').click();
  await putPhoneAway(phone);
  await expect.poll(() => admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ weight: 3 });
});

test('a desk records a dump from its card, and puts the load back', async ({ company, openAs }) => {
  const { admin } = company;
  const job = await bookJob(admin, { scheduledDate: company.today() });
  await admin.ok.post(`/api/jobs/${job.id}/complete`, { loadedInYard: true });
  const desk = await openAs('dispatcher', { path: '/board' });
  await desk.locator('[data-stop]').filter({ hasText: 'Yard dump' }).click();
  await button(desk, 'Record the dump').click();
  const form = desk.getByRole('dialog', { name: `Yard Dump of Job #${job.id}` });
  await form.getByLabel('Weight').fill('3');
  await button(form, 'Save').click();
  await expect(desk.getByRole('note')).toContainText('was dumped on');
  expect(await admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ weight: 3 });

  await button(desk, 'Put back in the yard').click();
  await button(desk.getByRole('dialog', { name: 'Was this load not dumped?' }), 'Put back in the yard').click();
  await expect(desk.getByRole('note')).toContainText('The load is still in the yard');
});
