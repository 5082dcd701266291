import { readFileSync } from 'node:fs';
import { Transformer } from '@napi-rs/image';
import { photos } from '#server/db/schema/photos.ts';
import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  chooseFile,
  doJob,
  photographSteps,
  signInOnPhone,
  startAndClose,
  startAndOpen,
  startDay,
  stepHeading,
  submitFinalForm,
  syncBar,
  syncNow,
  takePhoto,
} from '#tests/support/driver-app.ts';
import { photoFile } from '#tests/support/records.ts';

async function expectFitForGloves(page) {
  await expectAccessible(page);
  const tooSmall = await page
    .locator('button, a, select, textarea, label:has(input), .field input')
    .evaluateAll((controls) =>
      controls
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 48)
        .map((control) => control.outerHTML),
    );
  expect(tooSmall).toEqual([]);
}

test('a driver weighs a load by gross and tare, collects, leaves a ticket for tomorrow and reports a dry run', async ({
  company,
  openAs,
}) => {
  const dumpSite = await company.admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '1 Pit Rd' });
  const { page, jobs, show } = await startDay({ company, openAs }, [{ jobPrice: 450, paymentMethod: 'cash' }, {}, {}]);
  await expect(page.getByRole('group', { name: 'Scheduled' })).toContainText('3');
  await expect(cardOf(page, jobs[0]).getByRole('link', { name: 'Call' })).toHaveAttribute('href', 'tel:5125550142');
  await expect(cardOf(page, jobs[0]).getByRole('link', { name: 'Maps' })).toHaveAttribute(
    'href',
    /query=12%20Oak%20St$/,
  );
  await expectFitForGloves(page);

  await startAndOpen(page, jobs[0]);
  await photographSteps(page, ['Go to Job Site', 'Go to Dump Site', 'Finish Job']);
  await page.getByRole('radio', { name: 'Gross and tare' }).check();
  await page.getByLabel('Gross (lb)').fill('26,980');
  await page.getByLabel('Tare (lb)').fill('31,240');
  await button(page.getByRole('dialog'), 'Complete Job').click();
  await expect(page.getByRole('alert')).toContainText('swapped');
  await page.getByLabel('Gross (lb)').fill('31,240');
  await page.getByLabel('Tare (lb)').fill('26,980');
  await page.reload();
  await expect(page.getByText('4,260 lb, 2.13 tons')).toBeVisible();
  await page.getByLabel('Ticket number').fill('T-77');
  await page.getByLabel('Dump site').selectOption('Sample Landfill');
  await page.getByLabel('Amount collected').fill('$450');
  await expectFitForGloves(page);
  await submitFinalForm(page);

  await startAndOpen(page, jobs[1]);
  await photographSteps(page, ['Go to Job Site', 'Go to Dump Site']);
  await button(page, 'No scale ticket yet').click();
  await button(page, 'Previous step').dblclick();
  await button(page, 'No scale ticket yet').click();
  await submitFinalForm(page);

  await button(cardOf(page, jobs[2]), 'Dry run').click();
  await page.getByRole('radio', { name: 'Blocked' }).check();
  await expect(button(page, 'Report Dry Run')).toBeDisabled();
  await takePhoto(page);
  await button(page, 'Report Dry Run').click();

  await button(page, '1 job still needs its scale ticket').click();
  await button(cardOf(page, jobs[1]), 'Add Scale Ticket').click();
  await takePhoto(page);
  await expect(page.getByRole('radio', { name: 'Gross and tare' })).toBeChecked();
  await page.getByRole('radio', { name: 'Tons' }).check();
  await page.getByLabel('Weight (tons)').fill('4260');
  await button(page, 'Save Ticket').click();
  await expect(page.getByRole('alert')).toContainText('did you mean pounds?');
  await page.getByRole('radio', { name: 'Pounds' }).check();
  await button(page, 'Save Ticket').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await expect(syncBar(page)).toContainText('Nothing waiting');
  expect(await show(jobs[0])).toMatchObject({
    weightLbs: 4260,
    scaleTicketNumber: 'T-77',
    dumpSiteId: dumpSite.id,
    collectedAmount: '450.00',
  });
  expect(await show(jobs[1])).toMatchObject({ status: 'completed', weightLbs: 4260, photoCount: 3 });
  expect(await show(jobs[2])).toMatchObject({ outcome: 'dry-run', dryRunReason: 'blocked' });
});

test('a job starts at once whether the location is refused, never answered or late', async ({ company, openAs }) => {
  const { page, jobs, show } = await startDay({ company, openAs }, [{}, {}]);
  await startAndClose(page, jobs[0]);
  await expect(cardOf(page, jobs[0])).toContainText('In Progress');

  await page.evaluate(() => (navigator.geolocation.getCurrentPosition = (answer) => (window.answerLocation = answer)));
  await cardOf(page, jobs[1]).getByRole('heading').click();
  for (const job of jobs) {
    await expect
      .poll(() => show(job))
      .toMatchObject({ status: 'in-progress', gpsLocationStart: 'Location unavailable' });
  }

  await page.evaluate(() => window.answerLocation({ coords: { latitude: 30.25, longitude: -97.75 } }));
  await expect.poll(() => show(jobs[1])).toMatchObject({ gpsLocationStart: '30.250000,-97.750000' });
});

/** The same pixels, with the mark by which a camera says that it was held upright. */
function turnedOnItsSide({ name, bytes }) {
  const exif = Buffer.from(
    'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
    'hex',
  );
  return { name, bytes: Buffer.concat([bytes.subarray(0, 2), exif, bytes.subarray(2)]) };
}

test('bad files are refused on the spot; huge, sideways and HEIC photos all reach the office upright', async ({
  company,
  openAs,
}) => {
  const { page, jobs, show } = await startDay({ company, openAs });
  await startAndOpen(page, jobs[0]);
  const refusals = [
    ['just some text', 'not a photo'],
    ['', 'empty or damaged'],
    ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'not a photo'],
    [Buffer.alloc(26 * 1024 * 1024, photoFile().bytes), 'limit of 25 MB'],
  ];
  for (const [bytes, reason] of refusals) {
    await chooseFile(page, { name: 'photo.jpg', bytes });
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await expect(button(page, 'Go to Job Site')).toBeDisabled();

  await chooseFile(page, photoFile(1, { width: 8000, height: 6000 }));
  await expect(stepHeading(page)).toHaveText('Before Pickup');
  await button(page, 'Previous step').click();
  await takePhoto(page, turnedOnItsSide(photoFile(2)));
  await takePhoto(page, {
    name: 'photo.jpg',
    bytes: readFileSync(new URL('../fixtures/turned-ticket.heic', import.meta.url)),
  });
  await expect(page.getByText('3 photos uploaded')).toBeVisible();

  const sizes = [];
  for (const { url } of (await show(jobs[0])).photos) {
    const { width, height, format } = await new Transformer((await company.admin.get(url)).bytes).metadata();
    sizes.push(`${format} ${width}x${height}`);
  }
  expect(sizes).toEqual(['jpeg 2000x1500', 'jpeg 48x64', 'jpeg 96x128']);
});

test('the app saves through a closed storage connection, and says so when storage is full', async ({
  company,
  openAs,
}) => {
  const { page, jobs } = await startDay({ company, openAs }, [{}, {}]);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      if (options[1] === 'readwrite' && !window.hasClosed) {
        window.hasClosed = true;
        this.close();
      }
      return transaction.apply(this, options);
    };
  });
  await startAndClose(page, jobs[0]);
  await expect(cardOf(page, jobs[0])).toContainText('In Progress');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await button(cardOf(page, jobs[1]), 'Tap to Start').click();
  await expect(page.getByRole('status')).toContainText('NOT saved');
  await expect(cardOf(page, jobs[1])).toContainText('Scheduled');

  await button(cardOf(page, jobs[0]), 'Complete Job').click();
  await chooseFile(page, photoFile());
  await expect(page.getByRole('alert')).toContainText('NOT saved');
  await expect(button(page, 'Go to Job Site')).toBeDisabled();
});

test('an ended session leads to the sign-in form, and the waiting work is sent after it', async ({
  company,
  openAs,
}) => {
  const { page, driver, jobs, show } = await startDay({ company, openAs }, [{}, {}]);
  await page.context().setOffline(true);
  for (const job of jobs) await startAndClose(page, job);
  await expect(syncBar(page)).toContainText('2 waiting to send');
  await driver.ok.post('/api/logout');

  await page.context().setOffline(false);
  await expect(page.getByText('2 unsent items are kept on this phone')).toBeVisible();
  await expectFitForGloves(page);
  await signInOnPhone(page, driver);
  for (const job of jobs) await expect.poll(() => show(job)).toMatchObject({ status: 'in-progress' });
});

test('over plain HTTP, unsent work outlasts a sign-out, reaches the office as a file, and counts once', async ({
  company,
  openAs,
}) => {
  const baseURL = company.url.replace('127.0.0.1', 'office.test');
  const { page, driver, jobs, show } = await startDay({ company, openAs }, [{}], { baseURL });
  await expect(page.getByRole('button', { name: /Set up this phone/ })).toBeVisible();
  const [other, dispatcher] = [await company.signIn('driver', 'Nora Next'), await company.signIn('dispatcher')];

  await page.context().setOffline(true);
  await doJob(page, jobs[0], '2.5');
  await button(page, 'Logout').click();
  await expect(page.getByText('5 items have not reached the office')).toBeVisible();
  await button(page, 'Log out anyway').click();
  const { path: rescueFile } = await savedBy(button(page, 'Save unsent work as a file'));

  await page.context().setOffline(false);
  await signInOnPhone(page, other);
  await expect(page.getByText('No active jobs assigned')).toBeVisible();
  await expect(syncBar(page)).toContainText('Nothing waiting');
  await dispatcher.ok.put(`/api/jobs/${jobs[0].id}`, { assignedDriverId: other.id });
  await expect(cardOf(page, jobs[0])).toContainText('New job');

  const office = await openAs('dispatcher', { path: '/phones' });
  const fileInput = office.locator('input[type=file]');
  await fileInput.setInputFiles({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
  await expect(office.getByText('This is not a whole file')).toBeVisible();
  await fileInput.setInputFiles(rescueFile);
  await expect(office.getByText('5 of 5 loaded.')).toBeVisible();
  await expectAccessible(office);
  expect(await show(jobs[0])).toMatchObject({ status: 'scheduled', photoCount: 0 });

  await office.getByRole('link', { name: 'Review' }).first().click();
  await expect(office.getByText('5,000 lb, 2.50 tons')).toBeVisible();
  await expect(office.getByRole('link', { name: 'Dump Site Documentation' })).toBeVisible();
  await expectAccessible(office);
  await button(office, 'Accept').click();
  await expect(office.getByText('Nothing is waiting for a decision')).toBeVisible();
  const accepted = await show(jobs[0]);
  expect(accepted).toMatchObject({ status: 'completed', assignedDriverId: driver.id, weight: 2.5, photoCount: 3 });

  await syncNow(page);
  await expect(cardOf(page, jobs[0])).toContainText('Taken off your list');
  await button(page, 'Logout').click();
  await signInOnPhone(page, driver);
  await expect(syncBar(page)).toContainText('Nothing waiting');
  expect(await show(jobs[0])).toEqual(accepted);
  expect(await dispatcher.ok.get('/api/conflicts')).toEqual([]);
});

test('a job is completed without being started, even one taken off the list; a failed logout is told', async ({
  company,
  openAs,
}) => {
  const { page, jobs, show } = await startDay({ company, openAs }, [{ type: 'drop-off' }, {}]);
  await company.admin.ok.put(`/api/jobs/${jobs[1].id}`, { status: 'cancelled' });
  await button(cardOf(page, jobs[0]), 'Complete').click();
  await photographSteps(page, ['Go to Job Site', 'Next Step', 'Finish Job']);
  await submitFinalForm(page);
  await expect.poll(() => show(jobs[0])).toMatchObject({ status: 'completed', startTime: null, photoCount: 3 });
  await expect(cardOf(page, jobs[1])).toContainText('Taken off your list');
  await expect(button(cardOf(page, jobs[1]), 'Complete')).toBeVisible();

  await expect(syncBar(page)).toContainText('Nothing waiting');
  await page.route('/api/logout', (route) =>
    route.fulfill({ status: 503, json: { code: 'internal', message: 'Busy' } }),
  );
  await button(page, 'Logout').click();
  await expect(page.getByRole('status')).toContainText('Logout failed');
  await expect(page.getByText('Driver Login')).toBeVisible();
});

test('an imported photo that cannot be shown leads to Google Drive', async ({ company, openAs }) => {
  const { page, jobs } = await startDay({ company, openAs }, [{ status: 'in-progress' }]);
  await page.route('https://drive.google.com/**', (route) => route.abort());
  const now = new Date().toISOString();
  const externalUrl = 'https://drive.google.com/open?id=made-up';
  company.server.services.db
    .insert(photos)
    .values({ jobId: jobs[0].id, step: 'documentation', externalUrl, takenAt: now, receivedAt: now })
    .run();
  await syncNow(page);

  await button(cardOf(page, jobs[0]), 'Photos').click();
  await expect(page.getByRole('link', { name: 'View in Google Drive' })).toHaveAttribute(
    'href',
    'https://drive.google.com/file/d/made-up/view',
  );
  await page.keyboard.press('Escape');
  await expect(button(cardOf(page, jobs[0]), 'Photos')).toBeFocused();
});
