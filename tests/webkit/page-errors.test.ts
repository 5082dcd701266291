import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startWatchingProxy } from './page-errors.ts';

test('the proxy drops a reply that comes after its page has been left', async () => {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const proxy = await startWatchingProxy(`http://127.0.0.1:${server.address().port}`);

  const abandoned = get(proxy.url).on('error', () => {});
  const [, late] = await once(server, 'request');
  abandoned.destroy();
  await expect.poll(proxy.isIdle).toBe(true);
  late.write('More to come');

  await expect.poll(() => late.destroyed).toBe(true);
});
