import { createServer, type RequestListener } from 'node:http';
import { readSettings } from '../db/settings.ts';
import type { Services } from '../services.ts';
import { bind, unbind } from './bind.ts';
import { markAsTunnelled } from './caller.ts';

/** Keeps a loopback-only port open for a tunnel while a public address is set. Resolves to the function that closes it. */
export async function listenForTunnel(app: RequestListener, services: Services, port: number) {
  const server = createServer((req, res) => {
    markAsTunnelled(req);
    app(req, res);
  });

  async function followSetting() {
    const wanted = !services.stopping.aborted && readSettings(services.db).publicUrl !== null;
    if (wanted && !server.listening) services.ports.tunnel = await bind(server, port, '127.0.0.1');
    if (!wanted && server.listening) {
      services.ports.tunnel = undefined;
      await unbind(server);
    }
  }

  let settled = Promise.resolve();
  function update() {
    settled = settled
      .then(followSetting)
      .catch((error: unknown) => services.log.error({ err: error }, 'The tunnel port did not open'));
    return settled;
  }

  const unsubscribe = services.live.subscribe(({ topics }) => topics.includes('settings') && void update());
  await update();
  return async () => {
    unsubscribe();
    await settled;
    if (server.listening) await unbind(server);
  };
}
