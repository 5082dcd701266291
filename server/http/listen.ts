import { createServer, type RequestListener } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Services } from '../services.ts';
import { bind, GRACE_MS, unbind } from './bind.ts';
import { listenForPhones } from './tls/listener.ts';
import { listenForTunnel } from './tunnel.ts';

export const defaultPorts = { http: 4870, https: 4871, tunnel: 4872 };

/** Port 0 picks a free one. With no host, the server listens on every interface. */
export type ListenOptions = { host?: string; port?: number; httpsPort?: number | 'off'; tunnelPort?: number };

export async function listen(
  app: RequestListener,
  services: Services,
  {
    host,
    port = defaultPorts.http,
    httpsPort = port === 0 ? 0 : defaultPorts.https,
    tunnelPort = port === 0 ? 0 : defaultPorts.tunnel,
  }: ListenOptions,
) {
  const server = createServer(app);
  const httpPort = await bind(server, port, host);
  services.ports.http = httpPort;
  const closeHttps = await listenForPhones(app, services, httpsPort, host).catch(async (error: unknown) => {
    await unbind(server);
    throw error;
  });
  const closeTunnel = await listenForTunnel(app, services, tunnelPort);

  async function close() {
    const grace = Promise.withResolvers<void>();
    const deadline = setTimeout(grace.resolve, GRACE_MS);
    await Promise.all([unbind(server), closeHttps(), closeTunnel()]);
    // A call goes on after its caller has hung up, and may be writing to the data folder.
    await Promise.race([Promise.allSettled(services.callsUnderWay), grace.promise]);
    clearTimeout(deadline);
  }
  return { port: httpPort, url: `http://${reachableHost(host)}:${httpPort}`, close };
}

function reachableHost(host?: string) {
  if (!host || host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return isIPv6(host) ? `[${host}]` : host;
}
