import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dayAt } from '#shared/values/dates.ts';
import { startServer } from '#server/start.ts';
import { apiClient } from './client.ts';

export const PASSWORD = 'made-up-password';

const names = {
  admin: 'Ada Admin',
  staff: 'Sam Staff',
  dispatcher: 'Dee Dispatch',
  office: 'Olive Office',
  driver: 'Dan Driver',
};

/**
 * The real server on a fresh data folder and a free port. Close it with `await using`, or with `close()`.
 * `now` starts its clock at that instant; `setUp: false` leaves it at first-run set-up.
 * It has no way to Tailscale unless it is given a fake's `tailscale`.
 */
export async function startTestCompany({
  timeZone = 'America/Chicago',
  now = '',
  setUp = true,
  httpsPort = 'off',
  tunnelPort = 0,
  tailscale,
} = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'hauldesk-test-'));
  let clockOffsetMs = now ? Date.parse(now) - Date.now() : 0;
  const clock = () => new Date(Date.now() + clockOffsetMs);

  let server = await startServer({ dataDir, clock, tailscale, host: '127.0.0.1', port: 0, httpsPort, tunnelPort });
  const ports = { port: server.port, httpsPort: server.services.ports.https ?? httpsPort, tunnelPort };
  const anonymous = () => apiClient(() => server.url);

  const people = new Map();
  const nextPhone = () => `555555${String(100 + people.size).padStart(4, '0')}`;

  async function addPerson(role, name, username) {
    await company.admin.ok.post('/api/users', { name, username, role, password: PASSWORD });
    const client = anonymous();
    return { ...client, ...(await client.ok.post('/api/login', { username, password: PASSWORD })) };
  }

  const company = {
    dataDir,
    timeZone,
    url: server.url,
    admin: undefined,
    get server() {
      return server;
    },
    anonymous,
    clock,
    today: () => dayAt(clock(), timeZone),
    setClock(instant) {
      clockOffsetMs = new Date(instant).getTime() - Date.now();
    },

    /** A signed-in user's client, with their `id`, `name` and `username`. The same name gives the same person. */
    async signIn(role, name = names[role]) {
      if (!people.has(name)) people.set(name, addPerson(role, name, nextPhone()));
      return people.get(name);
    },

    stop: () => server.close(),
    /** Starts again on the same folder and ports. */
    async restart() {
      await server.close();
      server = await startServer({ dataDir, clock, tailscale, host: '127.0.0.1', ...ports });
    },
    async close() {
      await server.close();
      await rm(dataDir, { recursive: true, force: true });
    },
    [Symbol.asyncDispose]: () => company.close(),
  };

  if (setUp) {
    const client = anonymous();
    const user = await client.ok.post('/api/register', {
      setupToken: server.services.setupToken,
      name: names.admin,
      username: nextPhone(),
      password: PASSWORD,
      companyName: 'Sample Hauling',
      timeZone,
    });
    company.admin = { ...client, ...user };
    people.set(names.admin, company.admin);
  }
  return company;
}
