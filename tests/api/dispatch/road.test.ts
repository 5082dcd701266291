import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, test } from 'vitest';
import { restore } from '#tests/support/backups.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { issueOf, letTimePass } from '#tests/support/monitoring.ts';
import { ADDRESS, NAME, NEW_NAME, startRoad } from '#tests/support/tailscale.ts';
import { pairedDevice, startTlsProxy } from '#tests/support/tls-proxy.ts';

const GUARDED = { publicUrl: ADDRESS, publicAccess: 'paired' };
const AS_RELEASED = { publicUrl: null, publicAccess: 'open' };

const webConfig = (handlers) => ({ TCP: { 443: { HTTPS: true } }, Web: { [`${NAME}:443`]: { Handlers: handlers } } });
const proxyTo = (port) => ({ Proxy: `http://127.0.0.1:${port}` });

async function workingRoad(state) {
  const road = await startRoad(state);
  expect((await road.press('on')).step).toBe('working');
  return road;
}

/** What the manual of 1.0.0 told its readers to do. */
async function serveByHand({ company, tailscale }) {
  await company.admin.ok.patch('/api/settings', { publicUrl: ADDRESS });
  const { ports } = company.server.services;
  await expect.poll(() => ports.tunnel).toBeDefined();
  const config = webConfig({ '/': proxyTo(ports.tunnel) });
  tailscale.set({ config });
  return config;
}

describe('setting up', () => {
  test('nothing is run or looked up until an admin asks, nor after it is off', async () => {
    await using road = await startRoad();
    const { company, tailscale } = road;
    await company.admin.ok.get('/api/diagnostics/full');
    expect((await road.status()).step).toBe('off');
    expect((await company.admin.post('/api/road/retry')).status).toBe(409);
    expect([tailscale.commands(), road.lookUps]).toEqual([[], []]);

    await road.press('on');
    await road.press('off');
    const count = tailscale.commands().length;
    await company.restart();
    await company.admin.ok.get('/api/diagnostics/full');
    await company.stop();
    expect(tailscale.commands()).toHaveLength(count);
  });

  test('a server that was given no way to Tailscale says so', async () => {
    await using company = await startTestCompany();
    expect((await company.admin.ok.post('/api/road/on')).step).toBe('unavailable');
    expect((await company.admin.ok.post('/api/road/off', {})).step).toBe('off');
  });

  test.each(['waits', 'exits'])('it follows the owner from nothing, when the first funnel %s', async (firstRun) => {
    const platform = firstRun === 'waits' ? 'win32' : 'linux';
    await using road = await startRoad({ backend: 'NeedsLogin', capabilities: [], firstRun, platform });
    const { tailscale } = road;
    tailscale.uninstall();
    expect((await road.press('on')).step).toBe('notInstalled');

    tailscale.install();
    expect((await road.reaches('signIn')).link).toBe(tailscale.state().signInLink);
    expect(await road.settings()).toEqual(AS_RELEASED);

    tailscale.set({ backend: 'Running' });
    expect((await road.reaches('approveFunnel')).link).toBe(tailscale.state().approvalLink);
    expect(tailscale.state().config).toEqual({});
    expect((await road.company.admin.ok.get('/api/pairing')).isDown).toBe(true);

    tailscale.set({ capabilities: ['https', 'funnel'] });
    await road.reaches('working');
    expect((await road.company.admin.ok.get('/api/pairing')).isDown).toBeUndefined();
    expect(await road.settings()).toEqual(GUARDED);
    expect(tailscale.state().isUnattended).toBe(platform === 'win32' || undefined);
    expect(road.lookUps).toEqual([NAME]);

    expect((await road.press('off')).step).toBe('off');
    expect(tailscale.state().config).toEqual({});
    expect(await road.settings()).toEqual(AS_RELEASED);
  });

  test('each failure of the program gets its step, and trying again goes on from there', async () => {
    await using road = await startRoad({ hasDaemon: false, platform: 'win32', forbidsUnattended: true });
    expect((await road.press('on')).step).toBe('notRunning');
    for (const [change, step] of [
      [{ hasDaemon: true, garbles: true }, 'unreadable'],
      [{ garbles: false, backend: 'NeedsLogin', signInLink: 'file:///etc/hosts' }, 'signIn'],
      [{ backend: 'Running', isOperator: false }, 'noPermission'],
      [{ isOperator: true, ignoresChanges: true }, 'refused'],
      [{ ignoresChanges: false, backend: 'Stopped' }, 'working'],
    ]) {
      road.tailscale.set(change);
      expect(await road.press('retry')).toMatchObject({ step, link: null });
    }
    expect((await road.status()).stopsAtSignOut).toBe(true);
  });

  test('when Tailscale gives no link to approve Funnel, its words are shown', async () => {
    await using road = await startRoad({ capabilities: [], firstRun: 'exits', approvalLink: '' });
    const messages = ['Funnel is not enabled on your tailnet.'];
    expect(await road.press('on')).toMatchObject({ step: 'refused', messages });
  });

  test('a program that hangs is ended at its time limit, or when the server stops', async () => {
    await using road = await startRoad({ hangsAt: 'status' });
    const { company, tailscale } = road;
    tailscale.access.timeLimitMs = 300;
    expect((await road.press('on')).step).toBe('notRunning');

    tailscale.access.timeLimitMs = 600_000;
    const pressed = company.admin.post('/api/road/retry');
    await expect.poll(() => tailscale.running()).toHaveLength(1);
    await company.stop();
    await pressed.catch(() => undefined);
    expect(tailscale.running()).toEqual([]);
  });

  test('an approval that comes after cancelling opens nothing', async () => {
    await using road = await startRoad({ capabilities: [], firstRun: 'waits' });
    expect((await road.press('on')).step).toBe('approveFunnel');
    expect((await road.press('off')).step).toBe('off');
    expect(road.tailscale.running()).toEqual([]);
    expect(await road.settings()).toEqual(AS_RELEASED);
  });

  test.each([
    ['a web app', webConfig({ '/': proxyTo(3000) }), '127.0.0.1:3000'],
    ['folders', webConfig({ '/a': { Path: '/srv/a' }, '/b': { Path: '/srv/b' } }), '/a /srv/a, /b /srv/b'],
    ['a TCP port', { TCP: { 443: { TCPForward: '127.0.0.1:22' } } }, 'tcp://127.0.0.1:22'],
  ])('%s on port 443 is replaced only after a yes to that very thing', async (_what, config, subject) => {
    await using road = await startRoad({ config });
    expect(await road.press('on')).toMatchObject({ step: 'portTaken', subject });
    const stale = await road.company.admin.post('/api/road/agree', { step: 'portTaken', subject: '127.0.0.1:1' });
    expect(stale.status).toBe(409);
    expect(road.tailscale.state().config).toEqual(config);
    expect(await road.settings()).toEqual(AS_RELEASED);

    expect((await road.press('agree', { step: 'portTaken', subject })).step).toBe('working');
  });

  test('two admins at once open it once, and a stale press does not undo a switch-off', async () => {
    await using road = await startRoad();
    const other = await road.company.signIn('admin', 'Bo Boss');
    const replies = await Promise.all([road.press('on'), other.ok.post('/api/road/on')]);
    expect(replies.map(({ step }) => step)).toEqual(['working', 'working']);
    expect(road.tailscale.commands().filter((command) => command.includes('--bg'))).toHaveLength(1);

    await Promise.all([road.press('off'), other.ok.post('/api/road/off', {})]);
    expect((await other.post('/api/road/retry')).status).toBe(409);
    expect(await road.settings()).toEqual(AS_RELEASED);
  });
});

describe('an address set by hand', () => {
  test('one of `tailscale serve` is taken over after a yes, and given back', async () => {
    await using road = await startRoad();
    const config = await serveByHand(road);
    expect((await road.press('on')).step).toBe('mustPair');
    expect(await road.settings()).toEqual({ publicUrl: ADDRESS, publicAccess: 'open' });

    expect((await road.press('agree', { step: 'mustPair', subject: ADDRESS })).step).toBe('working');
    await road.press('off');
    expect(road.tailscale.state().config).toEqual(config);
    expect(await road.settings()).toEqual({ publicUrl: ADDRESS, publicAccess: 'open' });
  });

  test("another tunnel's comes back too", async () => {
    await using road = await startRoad();
    await road.company.admin.ok.patch('/api/settings', { publicUrl: 'https://haul.example' });
    expect((await road.press('on')).step).toBe('otherAddress');
    await road.press('agree', { step: 'otherAddress', subject: ADDRESS });
    expect(await road.settings()).toEqual(GUARDED);
    await road.press('off');
    expect(await road.settings()).toEqual({ publicUrl: 'https://haul.example', publicAccess: 'open' });
  });

  test('is refused while the road is on, and open afterwards', async () => {
    await using road = await workingRoad();
    const { admin } = road.company;
    for (const change of [{ publicUrl: 'https://haul.example' }, { publicUrl: null }, { publicAccess: 'open' }]) {
      const { status, body } = await admin.patch('/api/settings', change);
      expect([status, Object.keys(body.fields)]).toEqual([400, Object.keys(change)]);
    }
    await admin.ok.patch('/api/settings', { ...GUARDED, company: { phone: '5555550199' } });

    await road.press('off');
    await admin.ok.patch('/api/settings', { publicUrl: 'https://haul.example' });
    expect((await road.settings()).publicAccess).toBe('open');
  });
});

describe('watching', () => {
  test('each way of failing from outside gets its own step', async () => {
    await using road = await startRoad();
    const { company, outside } = road;
    outside.dns = 'unknown';
    expect((await road.press('on')).step).toBe('notInDnsYet');
    await road.press('retry');
    expect(await issueOf(company, 'roadReach')).toBeUndefined();
    await letTimePass(company, 0.2);
    await road.reaches('notInDns');

    await using stranger = await startTestCompany();
    await using strangersProxy = await startTlsProxy(stranger);
    await stranger.admin.ok.patch('/api/settings', { publicUrl: ADDRESS });
    for (const [change, step] of [
      [{ dns: 'fails' }, 'noResolver'],
      [{ dns: 'private' }, 'noResolver'],
      [{ dns: 'known', leadsTo: null }, 'tlsFails'],
      [{ leadsTo: strangersProxy.port }, 'otherServer'],
      [{ leadsTo: road.proxy.port }, 'working'],
    ]) {
      Object.assign(outside, change);
      expect((await road.press('retry')).step, JSON.stringify(change)).toBe(step);
    }
    road.proxy.drop();
    expect((await road.press('retry')).step).toBe('noAnswer');
    road.tailscale.access.authority = undefined;
    expect((await road.press('retry')).step).toBe('tlsFails');
  });

  test('a Funnel that someone shut is reported at the second look, and not opened unasked', async () => {
    await using road = await workingRoad();
    const { company, tailscale } = road;
    tailscale.set({ config: {} });
    await letTimePass(company, 0.1);
    await road.reaches('closed');
    expect(await issueOf(company, 'roadReach')).toBeUndefined();
    await letTimePass(company, 0.1);
    await expect.poll(() => issueOf(company, 'roadReach')).toMatchObject({ severity: 'high' });
    expect(tailscale.state().config).toEqual({});

    await road.press('retry');
    expect(await issueOf(company, 'roadReach')).toBeUndefined();
  });

  test('it goes on after a restart, and notices that its port has moved', async () => {
    await using road = await workingRoad();
    // A test's server takes any free port.
    await road.company.restart();
    await road.reaches('portMoved');
    expect((await road.press('retry')).step).toBe('working');
  });

  test('a port that another program holds is never given to Funnel', async () => {
    const other = createServer().listen(0, '127.0.0.1').unref();
    await once(other, 'listening');
    await using road = await startRoad({}, { tunnelPort: other.address().port });
    expect((await road.press('on')).step).toBe('portClosed');
    expect(road.tailscale.state().config).toEqual({});

    await once(other.close(), 'close');
    expect((await road.press('retry')).step).toBe('working');

    // With the same port, as on a real PC, a restart needs nobody.
    await road.company.restart();
    await road.reaches('working');
  });

  test('the warning of key expiry grows louder, and goes when expiry is switched off', async () => {
    await using road = await workingRoad();
    const severities = [];
    for (const days of [180, 20, 3, null]) {
      road.tailscale.set({ keyExpiry: days && new Date(Date.now() + days * 86_400_000).toISOString() });
      await road.press('retry');
      severities.push((await issueOf(road.company, 'roadKey'))?.severity);
    }
    expect(severities).toEqual(['low', 'high', 'critical', undefined]);
  });

  test('on Windows, an expired key leads to a new sign-in, although Tailscale runs unattended', async () => {
    await using road = await workingRoad({ platform: 'win32' });
    road.tailscale.set({ backend: 'NeedsLogin' });
    expect(await road.press('retry')).toMatchObject({ step: 'signIn', link: road.tailscale.state().signInLink });
  });

  test('a new name is followed only after a yes, and switching off leaves nothing under the old one', async () => {
    await using road = await workingRoad();
    const { company, tailscale } = road;
    await pairedDevice(company, road.proxy, company.admin);
    tailscale.set({ name: NEW_NAME });
    expect(await road.press('retry')).toMatchObject({ step: 'renamed', address: ADDRESS });
    expect(await issueOf(company, 'roadAddress')).toMatchObject({ severity: 'critical' });

    tailscale.set({ name: NAME });
    expect(await road.press('retry')).toMatchObject({ step: 'working', pairedDevices: 1 });
    expect(await issueOf(company, 'roadAddress')).toBeUndefined();

    tailscale.set({ name: NEW_NAME });
    const adopted = await road.press('agree', { step: 'renamed', subject: `https://${NEW_NAME}` });
    expect(adopted).toMatchObject({ step: 'working', address: `https://${NEW_NAME}`, pairedDevices: 0 });
    await road.press('off');
    expect(tailscale.state().config).toEqual({});
    expect(await road.settings()).toEqual(AS_RELEASED);
  });
});

describe('switching off', () => {
  test.each([
    ['exits 0 and does nothing', { ignoresChanges: true }, { ignoresChanges: false }],
    ['is not running', { hasDaemon: false }, { hasDaemon: true }],
    ['is signed out, and so shows no Funnel', { backend: 'NeedsLogin' }, { backend: 'Running' }],
  ])('when Tailscale %s, the address stays guarded until it does stop', async (_fault, fault, cure) => {
    await using road = await workingRoad();
    const { company, tailscale } = road;
    tailscale.set(fault);
    expect((await road.press('off')).step).toBe('notStopped');
    expect(await road.settings()).toEqual(GUARDED);
    expect(await issueOf(company, 'roadReach')).toBeDefined();

    tailscale.set(cure);
    await company.restart();
    await road.reaches('off');
    expect(tailscale.state().config).toEqual({});
    expect(await road.settings()).toEqual(AS_RELEASED);
  });

  test('with Tailscale gone, the admin can give up, which closes the port', async () => {
    await using road = await workingRoad();
    const { admin, server } = road.company;
    road.tailscale.uninstall();
    expect((await admin.post('/api/road/off', { giveUp: true })).status).toBe(409);
    await road.press('off');
    expect((await road.press('off', { giveUp: true })).step).toBe('off');
    expect(await road.settings()).toEqual({ publicUrl: null, publicAccess: 'paired' });
    await expect.poll(() => server.services.ports.tunnel).toBeUndefined();
  });

  test('it works after approval was withdrawn, and leaves what someone added since', async () => {
    await using road = await workingRoad();
    const { config } = road.tailscale.state();
    config.Web[`${NAME}:443`].Handlers['/wiki'] = proxyTo(3000);
    road.tailscale.set({ config, capabilities: [] });
    expect((await road.press('off')).step).toBe('off');
    expect(road.tailscale.state().config.Web).toEqual(webConfig({ '/wiki': proxyTo(3000) }).Web);
  });

  test("an entry under a former name counts as open, and is not reset along with someone else's", async () => {
    await using road = await workingRoad();
    const { tailscale } = road;
    const { config } = tailscale.state();
    config.TCP[2222] = { TCPForward: '127.0.0.1:22' };
    tailscale.set({ config, name: NEW_NAME });
    expect(await road.press('off')).toMatchObject({ step: 'notStopped', subject: NAME });

    tailscale.set({ name: NAME });
    expect((await road.press('off')).step).toBe('off');
    expect(tailscale.state().config).toEqual({ TCP: { 2222: config.TCP[2222] } });
  });

  test('an admin on the public address may look and test, but not cut it', async () => {
    await using road = await workingRoad();
    const phone = await pairedDevice(road.company, road.proxy, road.company.admin);
    const { body } = await phone.post('/api/road/retry');
    expect(body).toMatchObject({ step: 'working', isRemote: true, pairedDevices: 1 });
    expect((await phone.post('/api/road/off', {})).status).toBe(403);
    expect(await road.status()).toMatchObject({ step: 'working', isRemote: false });
  });
});

describe('a restore', () => {
  const backUp = ({ admin }) => admin.ok.post('/api/backups');

  async function restoreOn({ company: { admin } }, { path }) {
    await restore(admin, { path });
    await admin.ok.post('/api/login', { username: admin.username, password: PASSWORD });
  }

  test('of an open address does not unguard the Funnel that this PC has opened since', async () => {
    await using road = await startRoad();
    await serveByHand(road);
    const backup = await backUp(road.company);
    await road.press('on');
    await road.press('agree', { step: 'mustPair', subject: ADDRESS });

    await restoreOn(road, backup);
    expect(await road.settings()).toEqual(GUARDED);
    await road.reaches('portMoved');
  });

  test('onto another PC runs nothing until asked, and then keeps to the old name', async () => {
    await using old = await workingRoad();
    const backup = await backUp(old.company);
    await using road = await startRoad({ name: NEW_NAME });
    await restoreOn(road, backup);
    expect((await road.status()).step).toBe('restored');
    expect(await issueOf(road.company, 'roadReach')).toBeDefined();
    expect(road.tailscale.commands()).toEqual([]);

    expect(await road.press('on')).toMatchObject({ step: 'renamed', address: ADDRESS });
    road.tailscale.set({ name: NAME });
    await road.reaches('working');
  });

  test('of the time when it was on leaves a paired address that was set since', async () => {
    await using road = await workingRoad();
    const backup = await backUp(road.company);
    await road.press('off');
    const byHand = { publicUrl: 'https://haul.example', publicAccess: 'paired' };
    await road.company.admin.ok.patch('/api/settings', byHand);

    await restoreOn(road, backup);
    expect((await road.status()).step).toBe('off');
    expect(await road.settings()).toEqual(byHand);
  });

  test('onto a PC with no Tailscale can be switched off', async () => {
    await using old = await workingRoad();
    await using road = await startRoad();
    road.tailscale.uninstall();
    await restoreOn(road, await backUp(old.company));
    expect((await road.press('off')).step).toBe('off');
    expect(await road.settings()).toEqual(AS_RELEASED);
  });
});
