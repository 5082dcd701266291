import { photoStepsOf } from '#shared/rules/work/photo-steps.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  chooseFile,
  doJob,
  photographSteps,
  putPhoneAway,
  signInOnPhone,
  startAndOpen,
  startDay,
  stepButtons,
  stepHeading,
  submitFinalForm,
  syncBar,
  syncNow,
  takePhoto,
  undoButton,
} from '#tests/support/driver-app.ts';
import { bookJob, photoFile } from '#tests/support/records.ts';

// With no service worker, which would complain of going offline while it installs.
const startDayOnAccount = (fixtures, bookings) =>
  startDay(
    fixtures,
    bookings.map((booking) => ({ paymentMethod: 'bill-account', ...booking })),
    { serviceWorkers: 'block' },
  );
const addDump = (company, name) => company.admin.ok.post('/api/dump-sites', { name, address: '1 Pit Rd' });
const sheet = (page) => page.getByRole('dialog');
const keptPhoto = (page, step) => sheet(page).getByRole('group').filter({ hasText: step });

let photosTaken = 100;

/** Taps a camera button, and presses the shutter. */
async function shoot(camera, files = [photoFile((photosTaken += 1))], whileOpen = async () => {}) {
  const [chooser] = await Promise.all([camera.page().waitForEvent('filechooser'), camera.tap()]);
  await whileOpen();
  await chooser.setFiles(
    files.map(({ name, bytes }) => ({ name, mimeType: 'image/jpeg', buffer: Buffer.from(bytes) })),
  );
}

/** Only what is in sight, since a scroll is as hard in gloves as a tap. */
async function tapInSight(control) {
  await expect(control).toBeInViewport({ ratio: 1 });
  await control.tap();
}

test('each job type takes its counted taps from the list to done, and all of it reaches the office', async ({
  company,
  openAs,
}) => {
  const dump = await addDump(company, 'North Landfill');
  const day = [
    // The driver's first load ever, on which they choose the dump and the unit.
    { type: 'exchange', taps: 10 },
    { type: 'exchange', taps: 8 },
    { type: 'drop-off', taps: 5 },
    { type: 'pickup', taps: 7 },
    { type: 'live-load', taps: 8 },
    { type: 'dump-and-return', taps: 7 },
    { type: 'relocate', taps: 6 },
    { type: 'inspection', taps: 9 },
  ] as const;
  const { page, jobs, show } = await startDayOnAccount(
    { company, openAs },
    day.map(({ type }) => ({ type, ...(type === 'relocate' && { dropOffAddress: '9 Elm St' }) })),
  );
  await page.evaluate(() => {
    window.taps = [];
    addEventListener('pointerdown', (event) => window.taps.push(event.isTrusted), { capture: true });
  });

  const counted = [];
  for (const [index, job] of jobs.entries()) {
    await button(cardOf(page, job), 'Tap to Start').tap();
    const stepCount = photoStepsOf(job.type).length;
    for (let number = 1; number <= stepCount; number += 1) {
      await expect(sheet(page)).toContainText(`Step ${number} of ${stepCount}`);
      await shoot(page.getByLabel('Take Photos'));
    }
    if (index === 0) {
      await tapInSight(page.getByLabel('Dump site'));
      await page.keyboard.type('North\n');
      await tapInSight(page.getByRole('radio', { name: 'Pounds' }));
    }
    if (weightRule(job.type) === 'required') {
      await tapInSight(page.getByLabel('Weight (lb)'));
      await page.keyboard.type(String(4000 + index));
      await tapInSight(page.getByLabel('Ticket number'));
      await page.keyboard.type(`T-${index}`);
    }
    await tapInSight(button(sheet(page), 'Complete Job'));
    await putPhoneAway(page);
    counted.push({ type: job.type, taps: await page.evaluate(() => window.taps.splice(0).filter(Boolean).length) });
  }
  expect(counted).toEqual(day);

  await expect(syncBar(page)).toContainText('Nothing waiting');
  for (const [index, job] of jobs.entries()) {
    const { photos, ...arrived } = await show(job);
    const load = { weightLbs: 4000 + index, scaleTicketNumber: `T-${index}`, dumpSiteId: dump.id };
    const noLoad = { weightLbs: null, scaleTicketNumber: null, dumpSiteId: null };
    expect(arrived).toMatchObject({ status: 'completed', startTime: expect.any(String) });
    expect(arrived).toMatchObject(weightRule(job.type) === 'required' ? load : noLoad);
    expect(photos.map(({ step }) => step)).toEqual(photoStepsOf(job.type));
  }
});

test('only a kept photo moves on, and one at the wrong step is taken back with no signal', async ({
  company,
  openAs,
}) => {
  const { page, jobs, show } = await startDayOnAccount({ company, openAs }, [{ type: 'exchange' }]);
  const camera = page.getByLabel('Take Photos');
  await startAndOpen(page, jobs[0]);
  await shoot(camera, []);
  await shoot(camera, [{ name: 'blank.jpg', bytes: 'no picture' }]);
  await expect(page.getByRole('alert')).toContainText('not a photo');
  await expect(stepHeading(page)).toHaveText('Arrival Photos');

  await shoot(camera);
  await expect(keptPhoto(page, 'Arrival Photos')).toContainText('Photo saved');
  await expect(page.getByRole('status')).toContainText('Photo captured!');
  await expect(page.getByRole('alert')).toBeHidden();
  // A phone short of memory ends the app while the camera is open.
  await page.reload();
  await expect(stepHeading(page)).toHaveText('Old Container Before Pickup');
  await page.context().setOffline(true);
  await shoot(page.getByLabel('Add another'));
  await expect(keptPhoto(page, 'Arrival Photos')).toContainText('2 photos saved');
  await expectAccessible(page);

  await shoot(camera);
  await button(keptPhoto(page, 'Old Container Before Pickup'), 'Remove photo').tap();
  await button(page.getByRole('alertdialog'), 'Remove').tap();
  await expect(stepHeading(page)).toHaveText('Old Container Before Pickup');

  await button(page, 'Previous step').tap();
  await takePhoto(page);
  await expect(stepHeading(page)).toHaveText('Arrival Photos');
  await button(page, 'Go to Job Site').tap();
  await page.context().setOffline(false);
  await expect.poll(async () => (await show(jobs[0])).photoCount).toBe(3);

  await shoot(camera, undefined, async () => {
    await company.admin.ok.put(`/api/jobs/${jobs[0].id}`, { type: 'pickup' });
    await syncNow(page);
    await expect(stepHeading(page)).toHaveText('Before Pickup');
  });
  await expect(page.getByRole('status')).toContainText('Photo captured!');
  await expect(stepHeading(page)).toHaveText('Before Pickup');
  await expect
    .poll(() => company.admin.ok.get('/api/conflicts'))
    .toMatchObject([{ photos: [{ step: 'old-container' }] }]);
  expect((await show(jobs[0])).photoCount).toBe(3);
});

test('Complete and a dry run are undone with all that was typed, and a closed app loses neither', async ({
  company,
  openAs,
}) => {
  await addDump(company, 'North Landfill');
  const { page, jobs, show } = await startDayOnAccount({ company, openAs }, [{}, {}]);
  const complete = () => button(sheet(page), 'Complete Job').tap();
  await startAndOpen(page, jobs[0]);
  await photographSteps(page, stepButtons('pickup'));
  await page.getByLabel('Dump site').selectOption('North Landfill');
  await page.getByLabel('Weight (tons)').fill('3.1');
  await complete();
  await expect(page.getByRole('status')).toContainText('6,200 lb, 3.10 tons · North Landfill');
  await undoButton(page).tap();
  await expect(page.getByLabel('Weight (tons)')).toHaveValue('3.1');

  await page.getByLabel('Weight (tons)').fill('2.1');
  await page.route('/api/**', (route) => route.abort());
  // The app dies with the completion in its outbox, before the form is put away.
  await page.evaluate(() => Object.assign(Storage.prototype, { setItem() {}, removeItem() {} }));
  await complete();
  await expect(undoButton(page)).toBeVisible();
  await page.reload();
  await page.getByRole('tab', { name: /Completed/ }).tap();
  await button(cardOf(page, jobs[0]), 'Undo and reopen').tap();
  await expect(page.getByLabel('Weight (tons)')).toHaveValue('2.1');

  await page.getByLabel('Weight (tons)').fill('2.13');
  await complete();
  await expect(undoButton(page)).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => show(jobs[0])).toMatchObject({ status: 'completed', weightLbs: 4260 });
  const events = await company.admin.ok.get(`/api/jobs/${jobs[0].id}/events`);
  expect(events.filter(({ kind }) => kind === 'completed')).toHaveLength(1);

  await startAndOpen(page, jobs[1]);
  await button(sheet(page), 'Dry run').tap();
  await page.getByRole('radio', { name: 'Blocked' }).check();
  await takePhoto(page);
  await button(page, 'Report Dry Run').tap();
  await undoButton(page).tap();
  await expect(page.getByRole('radio', { name: 'Blocked' })).toBeChecked();
  await button(page, 'Close').tap();
  await expect(syncBar(page)).toContainText('Nothing waiting');
  expect(await show(jobs[1])).toMatchObject({ status: 'in-progress' });
  await page.getByRole('tab', { name: /Completed/ }).tap();
  await expect(cardOf(page, jobs[0])).not.toContainText('Undo');
});

test('a tap that lands as a screen changes presses nothing', async ({ company, openAs }) => {
  const { page, jobs } = await startDayOnAccount({ company, openAs }, [{ type: 'drop-off' }, {}]);
  // The page's longer timers stand still, so that a slow machine's tap is as quick as a glove's.
  await page.evaluate(() => {
    const realTimeout = setTimeout;
    window.setTimeout = (run, delayMs = 0, ...values) => {
      if (delayMs === 500) window.endPause = run;
      return realTimeout(run, delayMs < 500 ? delayMs : 1e9, ...values);
    };
  });
  async function expectSecondTapToMiss(firstTap, appearing) {
    await page.evaluate(() => window.endPause?.());
    await firstTap();
    await expect(appearing).toBeVisible();
    const { x, y, width, height } = await appearing.boundingBox();
    await page.evaluate(() => {
      window.hit = undefined;
      addEventListener('click', ({ target }) => (window.hit = target.tagName), { once: true });
    });
    await page.mouse.click(x + width / 2, y + height / 2);
    expect(await page.evaluate(() => window.hit)).toBe('HTML');
  }

  await expectSecondTapToMiss(
    () => button(cardOf(page, jobs[0]), 'Tap to Start').tap(),
    button(sheet(page), 'Undo start'),
  );
  await photographSteps(page, stepButtons('drop-off').slice(0, 2));
  await expectSecondTapToMiss(() => chooseFile(page, photoFile()), button(sheet(page), 'Complete Job'));
  await expectSecondTapToMiss(() => button(sheet(page), 'Complete Job').tap(), undoButton(page));
});

test("the dump and the unit are the driver's own, in plain sight, and give way to dispatch and to a deletion", async ({
  company,
  openAs,
}) => {
  const [north, south] = [await addDump(company, 'North Landfill'), await addDump(company, 'South Landfill')];
  const { page, jobs } = await startDayOnAccount({ company, openAs }, [{}, {}]);
  const dumpField = page.getByLabel('Dump site');
  async function change(fields) {
    await company.admin.ok.put(`/api/jobs/${jobs[1].id}`, fields);
    await syncNow(page);
  }
  await startAndOpen(page, jobs[0]);
  await photographSteps(page, stepButtons('pickup'));
  await dumpField.selectOption('North Landfill');
  await page.getByRole('radio', { name: 'Pounds' }).check();
  await page.getByLabel('Weight (lb)').fill('4260');
  await submitFinalForm(page);

  await startAndOpen(page, jobs[1]);
  await photographSteps(page, stepButtons('pickup'));
  await expect(dumpField).toHaveValue(String(north.id));
  await expect(dumpField).toHaveAccessibleDescription(/Your last dump/);
  await expectAccessible(page);
  await change({ dropOffSiteId: south.id });
  await expect(dumpField).toHaveValue(String(south.id));
  await expect(dumpField).toHaveAccessibleDescription('');
  await change({ dropOffSiteId: null, dropOffAddress: '7 Scrap Ln' });
  await expect(dumpField).toHaveValue('');
  await change({ dropOffAddress: null });
  await expect(dumpField).toHaveValue(String(north.id));

  for (const [tons, role, warning] of [
    ['2.13', 'alert', 'whole'],
    ['3', 'alertdialog', '3 lb is very light'],
  ]) {
    await page.getByLabel('Weight (lb)').fill(tons);
    await button(sheet(page), 'Complete Job').click();
    await expect(page.getByRole(role)).toContainText(warning);
  }
  await button(page, 'Go back').tap();
  // The load is weighed by now, so a late plan is shown and not followed.
  await change({ dropOffSiteId: south.id });
  await expect(dumpField).toHaveAccessibleDescription('Dispatch planned South Landfill.');
  await expect(dumpField).toHaveValue(String(north.id));
  await company.admin.ok.delete(`/api/dump-sites/${north.id}`);
  await syncNow(page);
  await expect(dumpField).toHaveValue('');

  const other = await company.signIn('driver', 'Nora Next');
  const job = await bookJob(company.admin, { assignedDriverId: other.id, scheduledDate: company.today() });
  await button(page, 'Close').tap();
  await expect(syncBar(page)).toContainText('Nothing waiting');
  await button(page, 'Logout').tap();
  await signInOnPhone(page, other);
  await doJob(page, job, '2');
  await expect.poll(() => company.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ weight: 2, dumpSiteId: null });
});

test('a job that the older app left half done goes on where it was, in the unit that was typed', async ({
  company,
  openAs,
}) => {
  const { page, driver, jobs, show } = await startDayOnAccount({ company, openAs }, [{ status: 'in-progress' }]);
  await button(cardOf(page, jobs[0]), 'Complete Job').tap();
  await photographSteps(page, stepButtons('pickup').slice(0, 2));
  const ticket = { unit: 'tons', weight: '2.5', gross: '', tare: '', scaleTicketNumber: '', dumpSiteId: '' };
  await page.evaluate((stored) => Object.assign(localStorage, stored), {
    // That app stayed on a step after its photo.
    [`hauldesk.driver.progress.${driver.id}.${jobs[0].uuid}`]: JSON.stringify({ currentStep: 1, ticket }),
    [`hauldesk.driver.unit.${driver.id}`]: '"lbs"',
  });
  await page.reload();
  await button(page, 'Go to Dump Site').tap();
  await photographSteps(page, ['Finish Job']);
  await submitFinalForm(page);
  await expect.poll(() => show(jobs[0])).toMatchObject({ weightLbs: 5000, photoCount: 3 });
});
