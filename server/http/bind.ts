import { once } from 'node:events';
import type { Server } from 'node:http';
import { AppError } from '#shared/errors.ts';
import { systemCode } from '../system-errors.ts';

export const GRACE_MS = 3000;
// At Node's 5 seconds, a phone shakes hands anew for most calls, and a busy client may write to a closing connection.
const KEEP_ALIVE_MS = 75_000;
// At Node's 5 minutes, a photo that creeps in over a weak signal would be cut off, and begin again.
const REQUEST_MS = 30 * 60_000;

/** Starts listening, on every interface when no host is given, and resolves to the port taken. */
export async function bind(server: Server, port: number, host?: string) {
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  server.requestTimeout = REQUEST_MS;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const code = systemCode(cause) ?? 'unknown';
    throw new AppError(code === 'EADDRINUSE' ? 'port_in_use' : 'cannot_listen', {
      values: { port, host: host ?? '*', cause: code },
      cause,
    });
  }
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Stops listening, and gives requests in flight a moment to finish. */
export async function unbind(server: Server) {
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
