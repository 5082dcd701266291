// A phone as it really is: HTTPS on a name that is not localhost, trusting the office's authority and nothing more.
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { photoStepsOf } from '#shared/rules/work/photo-steps.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { expect, test as base } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  doJob,
  photographSteps,
  signInOnPhone,
  startAndOpen,
  stepButtons,
  submitFinalForm,
  syncBar,
  syncNow,
} from '#tests/support/driver-app.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { findProgram } from '../../build/bootstrap/programs.mjs';
import { chromiumFlags, findChromium } from '../../build/chromium.mjs';

const certutil = findProgram('certutil');

const test = base.extend({
  /** Opens the browser on one lasting profile, closing it first if it is open. */
  openBrowser: async ({ company }, use) => {
    const home = await mkdtemp(join(tmpdir(), 'hauldesk-phone-'));
    const [trustStore, authority] = [join(home, '.pki', 'nssdb'), join(home, 'hauldesk.crt')];
    await mkdir(trustStore, { recursive: true });
    await writeFile(authority, (await company.anonymous().get('/api/phones/hauldesk.crt')).bytes);
    execFileSync(certutil, ['-N', '--empty-password', '-d', `sql:${trustStore}`]);
    execFileSync(certutil, ['-A', '-n', 'Hauldesk', '-t', 'C,,', '-i', authority, '-d', `sql:${trustStore}`]);

    const url = `https://office.test:${company.server.services.ports.https}/mobile`;
    let context;
    await use(async () => {
      await context?.close();
      context = await chromium.launchPersistentContext(join(home, 'profile'), {
        executablePath: findChromium(),
        args: chromiumFlags,
        env: { ...process.env, HOME: home },
        viewport: { width: 390, height: 844 },
        timezoneId: 'Asia/Tokyo',
        permissions: ['geolocation'],
        geolocation: { latitude: 30.25, longitude: -97.75 },
      });
      const [page] = context.pages();
      await page.goto(url);
      return page;
    });
    await context?.close();
    await rm(home, { recursive: true, force: true });
  },
});

test.use({ companyOptions: { httpsPort: 0 } });
test.skip(
  process.platform !== 'linux' || !certutil,
  'Trusting the authority needs Linux and certutil (libnss3-tools).',
);

test('eight jobs done with the server off, across a closed browser, arrive once each with their own times', async ({
  company,
  openBrowser,
}) => {
  test.slow();
  const driver = await company.signIn('driver');
  const booking = {
    customerId: (await addCustomer(company.admin)).id,
    assignedDriverId: driver.id,
    scheduledDate: company.today(),
  };
  const jobs = [];
  for (const type of [
    'inspection',
    'drop-off',
    'pickup',
    'exchange',
    'live-load',
    'dump-and-return',
    'relocate',
    'exchange',
  ]) {
    jobs.push(
      await bookJob(company.admin, { ...booking, type, ...(type === 'relocate' && { dropOffAddress: '9 Elm St' }) }),
    );
  }

  let page = await openBrowser();
  await page.goto(`http://office.test:${company.server.port}/mobile#connect`);
  await page.getByRole('link', { name: 'Open the Secure App' }).click();
  for (const name of ['Secure connection', 'Opens with no signal', 'Location', 'Storage']) {
    await expect(page.getByRole('group', { name })).toContainText('Ready');
  }
  await expect(page.getByRole('group', { name: 'Icon on the Home Screen' })).toContainText('Add to Home');
  await button(page, 'Close').click();
  await signInOnPhone(page, driver);
  await expect(page.getByRole('tab', { name: 'Active Jobs (8)' })).toBeVisible();
  await company.stop();

  const windows = [];
  for (const [index, job] of jobs.entries()) {
    const tons = weightRule(job.type) === 'required' ? `${index}.5` : '';
    const from = new Date().toISOString();
    if (index === 3) {
      await startAndOpen(page, job);
      await photographSteps(page, stepButtons(job.type).slice(0, 2));
      page = await openBrowser();
      await button(cardOf(page, job), 'Complete Job').click();
      await expect(page.getByText('Resuming from Job Site Photos')).toBeVisible();
      await photographSteps(page, stepButtons(job.type).slice(2));
      await submitFinalForm(page, tons);
    } else {
      await doJob(page, job, tons);
    }
    windows.push({ from, to: new Date().toISOString(), weight: tons ? Number(tons) : null });
  }
  // 8 starts, 32 photos and 8 completions.
  await expect(syncBar(page)).toContainText('48 waiting to send');
  await expect(page.getByRole('group', { name: 'Completed' })).toContainText('8');

  await company.restart();
  await syncNow(page);
  await expect(syncBar(page)).toContainText('Nothing waiting', { timeout: 120_000 });

  const eventsOf = company.server.services.db.$client.prepare(
    `select kind, occurred_at as at from events where entity = 'job' and entity_id = ? and actor_id = ? order by at, id`,
  );
  for (const [index, { id, type }] of jobs.entries()) {
    const { from, to, weight } = windows[index];
    const job = await company.admin.ok.get(`/api/jobs/${id}`);
    expect(job).toMatchObject({ status: 'completed', weight, gpsLocationStart: '30.250000,-97.750000' });
    expect(job.photos.map((photo) => photo.step)).toEqual(photoStepsOf(type));

    const times = [job.startTime, ...job.photos.map((photo) => photo.timestamp), job.completionTime];
    expect([from, ...times, to]).toEqual(
      [from, ...times, to].toSorted((first, second) => Date.parse(first) - Date.parse(second)),
    );
    const kinds = ['started', ...job.photos.map(() => 'photo-added'), 'completed'];
    const events = eventsOf.all(id, driver.id).filter(({ kind }) => kinds.includes(kind));
    expect(events).toEqual(kinds.map((kind, position) => ({ kind, at: times[position] })));
  }
  expect(await company.admin.ok.get('/api/conflicts')).toEqual([]);
});
