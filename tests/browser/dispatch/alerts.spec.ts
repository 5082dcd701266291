import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { startDay } from '#tests/support/driver-app.ts';
import { sendAfter } from '#tests/support/outbound.ts';
import { startPushService } from '#tests/support/push-service.ts';

/** Runs in the page. A test browser has no maker's service behind it, and nobody to ask for permission. */
function useOurPushService() {
  let current = null;
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
  Notification.requestPermission = async () =>
    (localStorage.permission = navigator.userActivation.isActive ? 'granted' : 'denied');
  PushManager.prototype.getSubscription = async () => current;
  PushManager.prototype.subscribe = async ({ applicationServerKey, userVisibleOnly }) => {
    if (!userVisibleOnly) throw new DOMException('Only visible pushes', 'NotAllowedError');
    const json = current?.toJSON() ?? (await window.subscribeAtService([...applicationServerKey]));
    async function unsubscribe() {
      current = null;
      await window.unsubscribeAtService();
    }
    return (current = { options: { applicationServerKey }, toJSON: () => json, unsubscribe });
  };
}

test('a driver turns alerts on, and the closed app shows a cancelled stop', async ({ company, openAs }) => {
  await using service = await startPushService();
  await company.admin.ok.patch('/api/settings', { alerts: { serviceUrl: service.url } });
  const { page, jobs } = await startDay({ company, openAs });
  const context = page.context();
  let phone;
  await context.exposeFunction('subscribeAtService', (key) => {
    phone = service.subscribe(Buffer.from(key).toString('base64url'));
    return phone.subscription;
  });
  await context.exposeFunction('unsubscribeAtService', () => (phone.isGone = true));
  await context.addInitScript(useOurPushService);
  await page.reload();
  const offer = page.getByRole('button', { name: /Turn on alerts/ });
  await expect(offer).toBeHidden();

  const desk = await openAs('admin', { path: '/phones' });
  const section = desk.getByRole('region', { name: 'Alerts on closed phones' });
  await section.getByRole('button', { name: 'Switch Alerts On' }).click();
  await expect(section).toContainText('Not turned on');
  await expect(offer).toBeVisible();
  await offer.click();
  await expect(section).toContainText('Gets alerts');
  await expect(offer).toBeHidden();

  // Any page of the origin but the app's own.
  await page.goto('/api/health');
  await company.admin.ok.put(`/api/jobs/${jobs[0].id}`, { status: 'cancelled' });
  await sendAfter(company, 11);
  expect(phone.received.map(({ title }) => title)).toEqual(['Alerts are on', 'Your stops changed']);

  // Nor has it a tray to show a notification in.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    self.registration.showNotification = async (title, options) => (self.shown = { title, ...options });
  });
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) => devtools.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: company.url,
    registrationId,
    data: phone.received[1].text,
  });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({
      title: 'Your stops changed',
      body: expect.stringMatching(/^Cancelled: #1 Sample Roofing, 12 Oak St/),
    });

  service.onPush = () => 'cut';
  await company.admin.ok.put(`/api/jobs/${jobs[0].id}`, { status: 'scheduled' });
  await sendAfter(company, 61);
  await section.getByRole('link', { name: 'Sending queue' }).click();
  await expect(desk.getByRole('row', { name: /Dan Driver/ })).toContainText('Outcome unknown');
  await expectAccessible(desk);
  service.onPush = () => undefined;
  await desk.getByRole('button', { name: 'Send Now' }).click();
  await desk.getByRole('dialog', { name: 'Send it again?' }).getByRole('button', { name: 'Send Now' }).click();
  await expect(desk.getByText('Nothing is waiting, and nothing has failed.')).toBeVisible();
  expect(service.refused).toEqual([]);
});
