import { randomBytes } from 'node:crypto';
import { Transformer } from '@napi-rs/image';
import { SILENCE_MS } from '#shared/rules/dispatch/phone-pace.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  chooseFile,
  photographSteps,
  startAndOpen,
  stepButtons,
  submitFinalForm,
} from '#tests/support/driver-app.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { pairPage, startTlsProxy } from '#tests/support/tls-proxy.ts';

async function startOnTheRoad(company, openPage, proxy) {
  const driver = await company.signIn('driver');
  const jobs = [];
  for (const name of ['Sample Roofing', 'Acme Decks', 'Birch Homes']) {
    const customerId = (await addCustomer(company.admin, { name })).id;
    const booking = { type: 'drop-off', paymentMethod: 'bill-account', scheduledDate: company.today() };
    jobs.push(await bookJob(company.admin, { ...booking, customerId, assignedDriverId: driver.id }));
  }
  const phone = await openPage({ phone: true, baseURL: proxy.url, ignoreHTTPSErrors: true, serviceWorkers: 'block' });
  await pairPage(company, proxy, phone, driver);
  return { driver, jobs, phone, change: (job, changes) => company.admin.ok.put(`/api/jobs/${job.id}`, changes) };
}

const newsBar = (scope) => scope.getByRole('region', { name: 'News from dispatch' });

test('news reaches a driver who is in a sheet, and the board follows it until it is seen', async ({
  company,
  openPage,
  openAs,
}) => {
  await using proxy = await startTlsProxy(company);
  const { driver, jobs, phone, change } = await startOnTheRoad(company, openPage, proxy);
  await phone.goto('/mobile');
  await startAndOpen(phone, jobs[0]);
  const desk = await openAs('dispatcher', { path: '/board', permissions: ['clipboard-read', 'clipboard-write'] });
  const column = desk.getByRole('region', { name: driver.name });
  const [moved, cancelled] = ['Acme Decks', 'Birch Homes'].map((hasText) =>
    column.getByRole('listitem').filter({ hasText }),
  );

  const release = proxy.stall({ path: '/api/phones/day' });
  await change(jobs[1], { serviceAddress: '9 Elm St & Vine' });
  await company.admin.ok.patch(`/api/jobs/${jobs[2].id}/status`, { status: 'cancelled' });
  await expect(moved).toContainText('Not on the phone yet');
  await expect(cancelled).toContainText(/Cancelled.*Not on the phone yet/);
  const link = column.getByRole('link', { name: 'Text driver' });
  await expect(link).toHaveAttribute('href', new RegExp(`^sms:${driver.username}\\?`));
  const text = new URL(await link.getAttribute('href')).searchParams.get('body');
  expect(text).toContain(`#${jobs[1].id} Acme Decks. Address: 9 Elm St & Vine`);
  expect(text).toContain(`Cancelled: #${jobs[2].id} Birch Homes, 12 Oak St.`);
  await button(column, 'Copy the text').click();
  await expect.poll(() => desk.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await expectAccessible(desk);

  release();
  const sheet = phone.getByRole('dialog');
  await expect(newsBar(sheet)).toContainText('2 changes from dispatch');
  await expect(cancelled).toContainText('On the phone');
  await expectAccessible(phone);

  await button(sheet, 'Close').click();
  await expect(cardOf(phone, jobs[1])).toContainText('Address: 9 Elm St & Vine');
  await startAndOpen(phone, jobs[1]);
  await expect(moved).toContainText('Seen');
  await expect(cancelled).toContainText('On the phone');

  await newsBar(sheet).getByRole('button').click();
  await expect(newsBar(sheet)).toContainText('Birch Homes, 12 Oak St');
  await button(newsBar(sheet), 'Got it').click();
  await expect(cancelled).toContainText('Seen');
  await expect(column.getByRole('link', { name: 'Text driver' })).toBeHidden();
  await expect(sheet).toContainText('Acme Decks');
});

test('on a weak signal a completion passes its hanging photo, and a dead stream and a stalled upload are given up', async ({
  company,
  openPage,
}) => {
  await using proxy = await startTlsProxy(company);
  const { jobs, phone, change } = await startOnTheRoad(company, openPage, proxy);
  const show = () => company.admin.ok.get(`/api/jobs/${jobs[0].id}`);
  const streams = () => proxy.requests.filter(({ path }) => path === '/api/phones/events');
  proxy.stall({ path: '/api/phones/events', times: 1 });
  proxy.stall({ path: /upload-photo$/, times: 1 });
  await phone.clock.install();
  await phone.goto('/mobile');
  await expect.poll(streams).toHaveLength(1);

  await change(jobs[1], { driverNotes: 'Gate code 1234' });
  await phone.clock.fastForward(SILENCE_MS);
  await expect(cardOf(phone, jobs[1])).toContainText('Notes: Gate code 1234');
  await expect.poll(streams).toHaveLength(2);

  await startAndOpen(phone, jobs[0]);
  await photographSteps(phone, stepButtons('drop-off'));
  await submitFinalForm(phone);
  await expect.poll(show).toMatchObject({ status: 'completed', photoCount: 0 });
  await change(jobs[2], { driverNotes: 'Call first' });
  await expect(cardOf(phone, jobs[2])).toContainText('Notes: Call first');

  await phone.clock.fastForward('03:00');
  await expect.poll(show).toMatchObject({ photoCount: stepButtons('drop-off').length });
  await expect(phone.getByText('Nothing waiting')).toBeVisible();
});

test('an upload that is slow but moving is never given up', async ({ company, openPage }) => {
  await using proxy = await startTlsProxy(company);
  const { jobs, phone } = await startOnTheRoad(company, openPage, proxy);
  await phone.clock.install();
  await phone.addInitScript(() => {
    const { send } = XMLHttpRequest.prototype;
    Object.assign(window, { uploads: 0, advances: 0 });
    XMLHttpRequest.prototype.send = function (body) {
      window.uploads += 1;
      this.upload.addEventListener('progress', () => (window.advances += 1));
      send.call(this, body);
    };
  });
  await phone.goto('/mobile');
  await startAndOpen(phone, jobs[0]);
  const devTools = await phone.context().newCDPSession(phone);
  const throttle = (uploadThroughput) =>
    devTools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await devTools.send('Network.enable');
  await throttle(20_000);
  const noise = Transformer.fromRgbaPixels(randomBytes(1200 * 900 * 4), 1200, 900).jpegSync(90);
  await chooseFile(phone, { name: 'gravel.jpg', bytes: noise });

  const advances = () => phone.evaluate(() => window.advances);
  for (let pause = 0; pause < 3; pause++) {
    await expect.poll(advances).toBeGreaterThan(await advances());
    await phone.clock.fastForward('02:00');
  }
  const show = () => company.admin.ok.get(`/api/jobs/${jobs[0].id}`);
  expect(await show()).toMatchObject({ photoCount: 0 });
  await throttle(-1);
  await expect.poll(show).toMatchObject({ photoCount: 1 });
  expect(await phone.evaluate(() => window.uploads)).toBe(1);
});
