import { expect, test } from 'vitest';
import { HOUR_MS } from '#shared/values/durations.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';

const statusOf = async (client) => (await client.get('/api/user')).status;

/** Leaves no room for one more session. SQLite answers this limit with the very error that a full disk gives. */
function fillDisk(company) {
  const sqlite = company.server.services.db.$client;
  sqlite.exec('vacuum');
  sqlite.pragma('max_page_count = 1');
  const addSession = sqlite.prepare('insert into sessions (token_hash, user_id, last_used_at) values (?, ?, ?)');
  expect(() => {
    for (let count = 0; ; count++) addSession.run(`${count}`.padStart(64), company.admin.id, new Date().toISOString());
  }).toThrow(expect.objectContaining({ code: 'SQLITE_FULL' }));
  return () => sqlite.pragma('max_page_count = 1000000');
}

async function signIn(company, { username }) {
  const client = company.anonymous();
  await client.ok.post('/api/login', { username, password: PASSWORD });
  return client;
}

test('on a full disk people sign in and read, and the session is saved once there is room', async () => {
  await using company = await startTestCompany();
  const dispatcher = await company.signIn('dispatcher');
  const makeRoom = fillDisk(company);

  const desk = await signIn(company, dispatcher);
  expect(await desk.ok.get('/api/jobs')).toEqual([]);
  expect((await desk.get('/api/users')).status).toBe(403);

  makeRoom();
  company.setClock(company.clock().getTime() + 2 * HOUR_MS);
  expect(await statusOf(desk)).toBe(200);
  await company.restart();
  expect(await statusOf(desk)).toBe(200);
});

test('a session that was never saved still ends with a new password, a deleted user or 30 idle days', async () => {
  await using company = await startTestCompany();
  const people = [await company.signIn('staff'), await company.signIn('office'), await company.signIn('driver')];
  const makeRoom = fillDisk(company);
  const [changed, deleted, idle] = await Promise.all(people.map((person) => signIn(company, person)));
  makeRoom();

  await company.admin.ok.patch(`/api/users/${people[0].id}/password`, { newPassword: 'another-made-up-one' });
  await company.admin.ok.delete(`/api/users/${people[1].id}`);
  expect(await Promise.all([changed, deleted, idle].map(statusOf))).toEqual([401, 401, 200]);

  company.setClock(company.clock().getTime() + 31 * 24 * HOUR_MS);
  expect(await statusOf(idle)).toBe(401);
});

test('signing out ends the session even when nothing can be written', async () => {
  await using company = await startTestCompany();
  const { username } = company.admin;
  const logIn = async () => {
    const { headers } = await company.anonymous().post('/api/login', { username, password: PASSWORD });
    return { Cookie: headers.get('set-cookie').split(';')[0] };
  };
  const saved = await logIn();
  company.server.services.db.$client.pragma('query_only = on');

  for (const headers of [saved, await logIn()]) {
    expect((await fetch(`${company.url}/api/user`, { headers })).status).toBe(200);
    expect((await fetch(`${company.url}/api/logout`, { method: 'POST', headers })).status).toBe(200);
    expect((await fetch(`${company.url}/api/user`, { headers })).status).toBe(401);
  }
});
