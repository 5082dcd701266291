import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from '#tests/support/browser.ts';
import { button, doJob, signInOnPhone, syncBar } from '#tests/support/driver-app.ts';
import { bookJob } from '#tests/support/records.ts';

/** The same app as an earlier release would be: its script has another name, and its page another revision. */
const asOldRelease = (source) =>
  source.replaceAll('assets/index-', 'assets/old-').replaceAll(/(revision"?:\s*["`])/g, '$1old');

/** Stands in front of the server, so that one address can serve the old release, nothing, and then the new one. */
async function startOffice(company) {
  const office = { release: 'old' };
  const front = createServer((incoming, outgoing) => {
    if (office.release === 'off') return incoming.socket.destroy();
    const isOld = office.release === 'old';
    const path = isOld ? incoming.url.replace('assets/old-', 'assets/index-') : incoming.url;
    // Uncompressed, so that it can be rewritten.
    delete incoming.headers['accept-encoding'];
    const forwarded = request(company.url + path, { method: incoming.method, headers: incoming.headers }, (reply) => {
      if (!isOld || !/^\/mobile(\/index\.html|\/service-worker\.js)?(\?|$)/.test(path)) {
        return reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
      }
      const { 'content-length': _length, etag: _etag, 'last-modified': _date, ...headers } = reply.headers;
      void text(reply).then((source) => outgoing.writeHead(reply.statusCode, headers).end(asOldRelease(source)));
    });
    incoming.pipe(forwarded).on('error', () => outgoing.destroy());
  }).listen(0, '127.0.0.1');
  await once(front, 'listening');

  return Object.assign(office, {
    url: `http://localhost:${front.address().port}`,
    [Symbol.dispose]: () => front.close().closeAllConnections(),
  });
}

test('a phone with the old app and waiting work opens offline and online, updates, and sends once', async ({
  company,
  openPage,
}) => {
  using office = await startOffice(company);
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, {
    assignedDriverId: driver.id,
    type: 'drop-off',
    scheduledDate: company.today(),
  });
  const page = await openPage({ phone: true });
  const script = page.locator('script[src]');
  await page.goto(`${office.url}/mobile`);
  await signInOnPhone(page, driver);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  office.release = 'off';
  await doJob(page, job);
  await page.reload();
  await expect(syncBar(page)).toContainText('5 waiting to send');
  await expect(script).toHaveAttribute('src', /assets\/old-/);
  const oldScript = await script.getAttribute('src');

  office.release = 'new';
  await page.reload();
  // A browser that has only just started can put off its update checks for a minute.
  await expect(script).toHaveAttribute('src', /assets\/index-/, { timeout: 100_000 });
  await expect(syncBar(page)).toContainText('Nothing waiting');

  const events = await company.admin.ok.get(`/api/jobs/${job.id}/events`);
  expect(events.filter(({ kind }) => kind === 'completed')).toHaveLength(1);
  expect(await company.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ status: 'completed', photoCount: 3 });
  expect((await company.anonymous().get(oldScript)).status).toBe(404);
});

test('a new version waits while the driver has a screen open, and takes over back at the list', async ({
  company,
  openPage,
}) => {
  using office = await startOffice(company);
  const page = await openPage({ phone: true });
  const script = page.locator('script[src]');
  await page.goto(`${office.url}/mobile`);
  await signInOnPhone(page, await company.signIn('driver'));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => (location.hash = 'sync'));

  office.release = 'new';
  await page.reload();
  const hasNewVersion = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(hasNewVersion, { timeout: 100_000 }).toBe(true);
  await page.reload();
  await expect(script).toHaveAttribute('src', /assets\/old-/);

  // What the app and the browser ask for during the hand-over must not hold it up.
  await page.evaluate(() =>
    setInterval(() => {
      void fetch('/api/health').catch(() => undefined);
      new Image().src = `/mobile/icon-192.png?${performance.now()}`;
    }, 20),
  );
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(script).toHaveAttribute('src', /assets\/index-/);
});
