import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { seedInto } from '#tests/support/seeded.ts';
import { openWebKit } from './browser.ts';
import { startWatchingProxy } from './page-errors.ts';

async function openDesk(serverUrl) {
  const proxy = await startWatchingProxy(serverUrl);
  const browser = await openWebKit({ width: 1366, height: 900 });
  const takeErrors = async () => [...(await browser.takeErrors()), ...proxy.takeFailures()];
  const isLoaded = async () =>
    (await browser.textOf('main h1')) !== '' && (await browser.count('.mantine-Loader-root')) === 0 && proxy.isIdle();
  return { ...browser, open: (path) => browser.open(proxy.url + path), takeErrors, isLoaded };
}

test("every page of the office's menu opens with no error", async () => {
  await using company = await startTestCompany();
  await seedInto(company, 100);
  const desk = await openDesk(company.url);

  await desk.open('/');
  await desk.fill('Phone Number', company.admin.username);
  await desk.fill('Password', PASSWORD);
  expect(await desk.takeErrors()).toEqual(['401 from /api/user']);
  await desk.press('Sign In');
  await expect.poll(() => desk.count('nav a')).toBeGreaterThan(10);
  const paths = await desk.run(() => [...document.querySelectorAll('nav a')].map((link) => link.pathname));

  for (const path of new Set<string>(paths)) {
    await desk.follow(path);
    await expect.poll(() => desk.count(`nav a[href="${path}"][aria-current]`)).toBe(1);
    await expect.poll(desk.isLoaded, { message: `${path} loads` }).toBe(true);
    expect.soft(await desk.takeErrors(), path).toEqual([]);
  }
});

test('each kind of error is caught, even as a page starts', async () => {
  const files = {
    '/': [
      'text/html',
      '<!doctype html><head><script src="/start.js"></script><script src="/missing.js"></script><script>1</script>',
    ],
    '/start.js': ['text/javascript', `console.error('one'); Promise.reject('two'); throw new Error('three');`],
    '/favicon.ico': ['image/x-icon', ''],
  };
  const server = createServer(({ url }, response) => {
    if (!files[url]) return void response.writeHead(404).end();
    const [type, content] = files[url];
    response.writeHead(200, { 'Content-Type': type, 'Content-Security-Policy': "default-src 'self'" }).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const desk = await openDesk(`http://127.0.0.1:${server.address().port}`);

  await desk.open('/');
  const errors = new Set();
  async function errorsSoFar() {
    for (const error of await desk.takeErrors()) errors.add(error);
    return [...errors].join('\n');
  }
  for (const planted of ['Logged: one', 'Rejected: two', 'Error: three', 'Not loaded', '404 from', 'Blocked by']) {
    await expect.poll(errorsSoFar).toContain(planted);
  }
});
