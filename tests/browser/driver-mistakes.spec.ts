import { addDays } from '#shared/values/dates.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  photographSteps,
  startAndOpen,
  startDay,
  stepButtons,
  submitFinalForm,
  syncBar,
  syncNow,
  takePhoto,
} from '#tests/support/driver-app.ts';
import { addCustomer } from '#tests/support/records.ts';

// With no service worker, which would complain of going offline while it installs.
const startDayOnPage = (fixtures, bookings = [{}], options = {}) =>
  startDay(fixtures, bookings, { serviceWorkers: 'block', ...options });
const question = (page) => page.getByRole('alertdialog');
const complete = (page) => button(page.getByRole('dialog'), 'Complete Job').click();

test('the phone asks about a doubtful amount or weight, and refuses a time that is ahead', async ({
  company,
  openAs,
}) => {
  const { page, jobs, show } = await startDayOnPage({ company, openAs }, [{ jobPrice: 450, paymentMethod: 'cash' }]);
  await button(cardOf(page, jobs[0]), 'Complete').click();
  await photographSteps(page, stepButtons('pickup'));
  await page.getByLabel('Weight (tons)').fill('25');
  await complete(page);
  await expect(question(page)).toContainText('25.00 tons is very heavy');
  await expect(question(page)).toContainText('$450.00 is due, and no amount is entered');
  await expectAccessible(page);
  await button(question(page), 'Go back').click();

  await page.getByLabel('Weight (tons)').fill('2.5');
  await page.getByLabel('Amount collected').fill('4500');
  const time = page.getByLabel('Completion Time');
  const now = await time.inputValue();
  await time.fill(`${String((Number(now.slice(0, 2)) + 1) % 24).padStart(2, '0')}${now.slice(2)}`);
  await page.reload();
  await complete(page);
  await expect(page.getByRole('alert')).toContainText('a time that has passed');

  await time.fill('');
  await complete(page);
  await expect(question(page)).toContainText('You entered $4,500.00, and $450.00 is due');
  await button(question(page), 'It is right').click();
  // Left alone, the completion goes when its Undo does.
  await expect.poll(() => show(jobs[0])).toMatchObject({ weightLbs: 5000, collectedAmount: '4500.00' });
});

test('a job that is days off starts only when the driver means it, and a start can be undone', async ({
  company,
  openAs,
}) => {
  const { page, jobs, show } = await startDayOnPage({ company, openAs }, [
    { scheduledDate: addDays(company.today(), 4) },
  ]);
  const card = cardOf(page, jobs[0]);
  await page.context().setOffline(true);
  await card.getByText('12 Oak St').click();
  await card.getByRole('heading').click();
  await button(card, 'Tap to Start').click();
  await button(question(page), 'Start now').click();
  await expect(syncBar(page)).toContainText('1 waiting');
  await button(page.getByRole('dialog'), 'Undo start').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(syncBar(page)).toContainText('Nothing waiting');

  await page.context().setOffline(false);
  await button(card, 'Tap to Start').click();
  await button(question(page), 'Start now').click();
  await expect.poll(() => show(jobs[0])).toMatchObject({ status: 'in-progress' });
  await button(page, 'Close').click();
  await button(card, 'Undo start').click();
  await expect.poll(() => show(jobs[0])).toMatchObject({ status: 'scheduled', startTime: null });
});

test('wrong photos are removed with no signal, sent or not, and by the office', async ({ company, openAs }) => {
  const { page, jobs, show } = await startDayOnPage({ company, openAs }, [{ status: 'in-progress' }]);
  await button(cardOf(page, jobs[0]), 'Photos').click();
  await takePhoto(page);
  await expect(page.getByText('1 photo uploaded')).toBeVisible();
  await page.context().setOffline(true);
  await takePhoto(page);
  await takePhoto(page);
  for (const left of [2, 1]) {
    await button(page, 'Remove photo').first().click();
    await button(question(page), 'Remove').click();
    await expect(button(page, 'Remove photo')).toHaveCount(left);
  }
  await page.keyboard.press('Escape');
  await page.context().setOffline(false);
  await expect(syncBar(page)).toContainText('Nothing waiting');
  const events = await company.admin.ok.get(`/api/jobs/${jobs[0].id}/events`);
  expect(
    events
      .slice(1)
      .map(({ kind }) => kind)
      .toSorted(),
  ).toEqual(['photo-added', 'photo-added', 'photo-removed']);

  const office = await openAs('dispatcher', { path: `/jobs?job=${jobs[0].id}`, language: 'es' });
  await office.getByRole('button', { name: /^Foto adicional/ }).click();
  await button(office, 'Quitar foto').click();
  await button(office, 'Quitar').click();
  await expect(office.getByText('Todavía no se han subido fotos')).toBeVisible();
  expect(await show(jobs[0])).toMatchObject({ photoCount: 0 });
  await expect(cardOf(page, jobs[0])).toContainText('0 photos');
});

test('the list of dumps starts on the planned or the last used one, and "Not on this list" costs nothing', async ({
  company,
  openAs,
}) => {
  const addDump = (name) => company.admin.ok.post('/api/dump-sites', { name, address: '1 Pit Rd', costPerTon: 45 });
  const [planned, other] = [await addDump('North Landfill'), await addDump('South Landfill')];
  const { page, jobs, show } = await startDayOnPage({ company, openAs }, [{}, {}, { dropOffSiteId: planned.id }]);
  await page.context().setOffline(true);
  const choices = [
    { startsOn: '', choose: 'South Landfill' },
    { startsOn: String(other.id) },
    { startsOn: String(planned.id), choose: 'Not on this list' },
  ];
  for (const [index, { startsOn, choose }] of choices.entries()) {
    await startAndOpen(page, jobs[index]);
    await photographSteps(page, stepButtons('pickup'));
    await expect(page.getByLabel('Dump site')).toHaveValue(startsOn);
    if (choose) await page.getByLabel('Dump site').selectOption(choose);
    await submitFinalForm(page, '2');
  }

  await page.context().setOffline(false);
  await expect(syncBar(page)).toContainText('Nothing waiting');
  expect(await show(jobs[1])).toMatchObject({ dumpSiteId: other.id, totalDumpCost: '90.00' });
  expect(await show(jobs[2])).toMatchObject({ status: 'completed', dumpSiteId: null, totalDumpCost: null });
});

test("a stop shows its site's present notes, and Call dials the site's contact", async ({ company, openAs }) => {
  const site = { address: '12 Oak St', contactPhone: '(512) 555-0177', notes: 'Gate 1111' };
  const customer = await addCustomer(company.admin, { sites: [site] });
  const { page, jobs } = await startDayOnPage({ company, openAs }, [{ customerId: customer.id }]);
  const card = cardOf(page, jobs[0]);
  await expect(card.getByRole('link', { name: 'Call' })).toHaveAttribute('href', 'tel:5125550177');
  await expect(card).toContainText('Gate 1111');

  const sites = [{ ...site, id: jobs[0].siteId, notes: 'Gate 2222' }];
  await company.admin.ok.put(`/api/customers/${customer.id}`, { sites });
  await syncNow(page);
  await expect(card).toContainText('Gate 2222');
  await expect(card).toContainText('Changed by dispatch');
});

test('a phone set to Mexican Spanish opens in Spanish, and a dry run outlasts a reload and big text', async ({
  company,
  openAs,
}) => {
  const { page } = await startDayOnPage({ company, openAs }, [{}], { locale: 'es-MX' });
  await button(page, 'Viaje en falso').click();
  await page.getByRole('radio', { name: 'Sobrecargado' }).check();
  await page.getByLabel('Notas (opcional)').fill('Hasta arriba');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Sobrecargado' })).toBeChecked();
  await expect(page.getByLabel('Notas (opcional)')).toHaveValue('Hasta arriba');

  // What a phone's largest text does to the page.
  await page.setViewportSize({ width: 240, height: 480 });
  const body = page.locator('.sheet-body');
  expect(await body.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);

  await page.keyboard.press('Escape');
  await button(page, 'EN').click();
  await page.reload();
  await expect(button(page, 'Dry run')).toBeVisible();
});

test('an iPhone that has the icon is not told to add it, and a fault in the app is not blamed on storage', async ({
  company,
  openAs,
}) => {
  const { page } = await startDayOnPage({ company, openAs });
  await page.evaluate(() => Object.assign(navigator, { standalone: true }));
  await syncBar(page).click();
  await button(page, 'Check This Phone').click();
  await expect(page.getByRole('group', { name: 'Icon on the Home Screen' })).toContainText('Ready');
  await page.keyboard.press('Escape');

  await page.evaluate(() => (console.error = () => undefined));
  let garbled = { photos: 'garbled' };
  await page.route('/api/phones/day*', async (route) => {
    // Without the phone's version, the whole day comes.
    const { 'if-none-match': _version, ...headers } = await route.request().allHeaders();
    const response = await route.fetch({ headers });
    const day = await response.json();
    await route.fulfill({ response, json: { ...day, jobs: day.jobs.map((job) => ({ ...job, ...garbled })) } });
  });
  await syncNow(page);
  await expect(syncBar(page)).toContainText('The app has a fault');

  garbled = { customerName: {} };
  await syncNow(page);
  await expect(page.getByRole('alert')).toContainText('The app has a fault');
  await expect(button(page, 'Save unsent work as a file')).toBeVisible();
});
