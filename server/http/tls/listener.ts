import type { RequestListener } from 'node:http';
import { createServer, type Server } from 'node:https';
import { AppError } from '#shared/errors.ts';
import { oncePer } from '#server/once-per.ts';
import { repeat, type Services } from '#server/services.ts';
import { bind, unbind } from '../bind.ts';
import { ensureCredentials, type Credentials } from './credentials.ts';

const CHECK_EVERY_MS = 30_000;
const HANDSHAKE_TIMEOUT_MS = 10_000;

type Listener = { server: Server; credentials: Credentials; updating: Promise<unknown> };

const stateOf = oncePer((_services: Services): { listener?: Listener } => ({}));
const secureOptions = ({ server }: Credentials) => ({ key: server.pem, cert: server.certificate.toString() });

/** Opens the HTTPS port that phones need. Resolves to the function that closes it. */
export async function listenForPhones(app: RequestListener, services: Services, port: number | 'off', host?: string) {
  if (port === 'off') return async () => {};

  const credentials = await ensureCredentials(services);
  const server = createServer({ ...secureOptions(credentials), handshakeTimeout: HANDSHAKE_TIMEOUT_MS }, app);
  services.ports.https = await bind(server, port, host);
  const listener: Listener = { server, credentials, updating: Promise.resolve() };
  stateOf(services).listener = listener;
  repeat(services, CHECK_EVERY_MS, () => updateCertificate(services, listener, { renew: false }));

  return async () => {
    await Promise.all([listener.updating, unbind(server)]);
  };
}

function updateCertificate(services: Services, listener: Listener, options: { renew: boolean }) {
  const update = listener.updating.then(async () => {
    const credentials = await ensureCredentials(services, options);
    if (credentials.server.pem === listener.credentials.server.pem) return;
    listener.credentials = credentials;
    listener.server.setSecureContext(secureOptions(credentials));
    services.live.publish(['phones']);
  });
  listener.updating = update.catch(() => undefined);
  return update;
}

/** Null while HTTPS is off. */
export function certificateStatus(services: Services) {
  const credentials = stateOf(services).listener?.credentials;
  if (!credentials) return null;
  return { authority: credentials.authority.certificate, expiresAt: credentials.server.certificate.validToDate };
}

/** Issues and starts using a new certificate from the same authority, so phones notice nothing. */
export async function renewCertificate(services: Services) {
  const { listener } = stateOf(services);
  if (!listener) throw new AppError('not_configured');
  await updateCertificate(services, listener, { renew: true });
}
