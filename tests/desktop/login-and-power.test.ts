import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { launch, newPc, openApp, windowOf } from './launch.ts';
import { loginItemsOf } from './stand-in/login-items.ts';

function pretend(name, value) {
  const real = Object.getOwnPropertyDescriptor(process, name);
  Object.defineProperty(process, name, { ...real, value });
  onTestFinished(() => void Object.defineProperty(process, name, real));
}

/** A PC with that system. The app is started here once first, because native modules load by the real one. */
async function pcWith(platform, execPath = process.execPath) {
  await (await openApp()).quit();
  pretend('platform', platform);
  pretend('execPath', execPath);
  const home = newPc();
  return { home, system: loginItemsOf(home) };
}

const startsAtLogin = async ({ bridge }) => (await bridge.getPreferences()).startAtLogin;

test.each(['win32', 'darwin'])('on %s, start at login stays off once the system has it off', async (platform) => {
  const { home, system } = await pcWith(platform, 'C:\\Program Files\\Hauldesk\\Hauldesk.exe');
  const first = await openApp(home);
  expect(await startsAtLogin(first)).toBe(true);
  await first.quit();

  system.entry.enabled = false;
  process.execPath = 'D:\\Moved Programs\\Hauldesk.exe';
  const second = await openApp(home);
  expect([system.entry.enabled, await startsAtLogin(second)]).toEqual([false, false]);
  expect(await second.bridge.setPreferences({ startAtLogin: true })).toMatchObject({ startAtLogin: true });
});

test('the entry follows a program that has moved', async () => {
  const { home, system } = await pcWith('win32');
  await (await openApp(home)).quit();
  process.execPath = 'D:\\Moved Programs\\Hauldesk.exe';
  await openApp(home);
  expect(system.entry).toMatchObject({ path: process.execPath, enabled: true });
});

test("in a checkout, the app's path is passed plain", async () => {
  const { home, system } = await pcWith('win32');
  const { app, bridge } = await windowOf(await launch(home, { isPackaged: false }));
  await bridge.setPreferences({ startAtLogin: true });
  expect(system.entry.args).toEqual([app.getAppPath()]);
});

test('the switch shows off when macOS refuses without a word', async () => {
  const { home, system } = await pcWith('darwin');
  system.refusesInSilence = true;
  const { bridge } = await openApp(home);
  expect(await bridge.setPreferences({ startAtLogin: true })).toMatchObject({ startAtLogin: false });
});

test("on Linux, an entry that the desktop's settings switched off stays off", async () => {
  const { home } = await pcWith('linux');
  const first = await openApp(home);
  await first.quit();
  const entry = join(first.app.getPath('appData'), 'autostart/hauldesk.desktop');
  appendFileSync(entry, 'Hidden=true\n');
  expect(await startsAtLogin(await openApp(home))).toBe(false);
  expect(readFileSync(entry, 'utf8')).toContain('Hidden=true');
});

test('each change to battery is warned of once, while the PC is meant to stay awake', async () => {
  using intervals = vi.spyOn(globalThis, 'setInterval');
  const { seen, bridge } = await openApp();
  function warningsWith(isOnBattery) {
    seen.power.isOnBattery = isOnBattery;
    for (const [work] of intervals.mock.calls) work();
    return seen.notifications.length;
  }

  expect([false, true, true, false, true].map(warningsWith)).toEqual([0, 1, 1, 1, 2]);
  expect(seen.notifications[0].options.title).toBe('This PC is on battery');
  expect(await bridge.setPreferences({ keepAwake: false })).toMatchObject({ isOnBattery: true });
  expect([false, true].map(warningsWith)).toEqual([2, 2]);
});
