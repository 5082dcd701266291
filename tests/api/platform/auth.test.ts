import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/values/durations.ts';
import { sessions, users } from '#server/db/schema/users.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';

const later = (company, milliseconds) => company.setClock(company.clock().getTime() + milliseconds);

test('the first admin needs the set-up token, and it works once', async () => {
  await using company = await startTestCompany({ setUp: false });
  const setupToken = new URL(company.server.setupUrl()).searchParams.get('token');
  const first = {
    name: 'Ada',
    username: '(555) 555-0100',
    password: PASSWORD,
    companyName: 'Sample',
    timeZone: 'America/Denver',
  };
  const visitor = company.anonymous();

  expect((await visitor.post('/api/register', first)).body.code).toBe('wrong_setup_token');
  const twins = await Promise.all(
    ['5555550100', '5555550101'].map((username) => visitor.post('/api/register', { ...first, username, setupToken })),
  );
  expect(new Set(twins.map((reply) => reply.status))).toEqual(new Set([201, 403]));

  expect(await visitor.ok.get('/api/company')).toMatchObject({ name: 'Sample', timeZone: 'America/Denver' });
  expect(await visitor.ok.get('/api/users')).toMatchObject([{ role: 'admin' }]);
  expect(company.server.setupUrl()).toBeNull();
});

test.each(['(555) 555-0100', '+1 555.555.0100'])('%s signs in', async (username) => {
  await using company = await startTestCompany();
  const reply = await company.anonymous().post('/api/auth/login', { username, password: PASSWORD });

  expect(reply.body).toEqual({
    id: 1,
    name: 'Ada Admin',
    username: '5555550100',
    role: 'admin',
    alsoDrives: false,
    createdAt: expect.any(String),
  });
  expect(reply.headers.get('Set-Cookie')).toMatch(/^hauldesk=.*HttpOnly.*SameSite=Lax/);
});

test('neither a password nor a session token is stored or logged', async () => {
  await using company = await startTestCompany();
  await company.anonymous().post('/api/login', { username: '5555550100', password: `${PASSWORD}!` });
  const { db } = company.server.services;
  const kept = JSON.stringify([
    db.select().from(users).all(),
    db.select().from(sessions).all(),
    await readFile(company.server.logFile, 'utf8'),
  ]);

  expect(kept).toContain('$argon2id$');
  expect(kept).toContain('POST /login');
  expect(kept).not.toContain(PASSWORD);
  expect(kept).not.toContain(company.admin.cookie().split('=')[1]);
});

test('a session survives a restart, and lasts 30 days from its last use', async () => {
  await using company = await startTestCompany();
  await company.restart();
  for (const [days, status] of [
    [29, 200],
    [29, 200],
    [31, 401],
  ]) {
    later(company, days * DAY_MS);
    expect((await company.admin.get('/api/user')).status).toBe(status);
  }
});

test('signing out, a new password and deletion each end the session', async () => {
  await using company = await startTestCompany();
  const [staff, office, driver] = [
    await company.signIn('staff'),
    await company.signIn('office'),
    await company.signIn('driver'),
  ];
  const cookies = [staff, office, driver].map((person) => person.cookie());

  await staff.ok.post('/api/logout');
  await company.admin.ok.patch(`/api/users/${office.id}/password`, { newPassword: 'another-one' });
  await company.admin.ok.delete(`/api/users/${driver.id}`);

  for (const Cookie of cookies) expect((await company.anonymous().get('/api/user', { Cookie })).status).toBe(401);
  expect((await office.post('/api/login', { username: office.username, password: 'another-one' })).status).toBe(200);
});

test('the last admin stays, and nobody deletes themselves', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  expect((await admin.patch(`/api/users/${admin.id}`, { role: 'staff' })).body.code).toBe('last_admin');
  const second = await company.signIn('admin', 'Second Admin');
  expect((await admin.delete(`/api/users/${admin.id}`)).body.code).toBe('cannot_delete_self');
  expect((await second.delete(`/api/users/${admin.id}`)).status).toBe(200);
});

test('a burst of wrong passwords locks that account for a while, and no other', async () => {
  await using company = await startTestCompany();
  const staff = await company.signIn('staff');
  const signIn = (username, password) => company.anonymous().post('/api/login', { username, password });

  const guesses = await Promise.all(Array.from({ length: 14 }, () => signIn(staff.username, 'guess')));
  expect(guesses.filter((reply) => reply.status === 401)).toHaveLength(10);
  const locked = await signIn(staff.username, PASSWORD);
  expect(locked.status).toBe(429);
  expect((await signIn(company.admin.username, PASSWORD)).status).toBe(200);

  later(company, Number(locked.headers.get('Retry-After')) * 1000 + 5000);
  expect((await signIn(staff.username, PASSWORD)).status).toBe(200);
});

test('guesses at many accounts lock the address, whatever it claims to be forwarded for', async () => {
  await using company = await startTestCompany();
  const guess = (number) =>
    company
      .anonymous()
      .post(
        '/api/login',
        { username: `55500001${number}`, password: 'guess' },
        { 'X-Forwarded-For': `192.0.2.${number}` },
      );

  await Promise.all(Array.from({ length: 50 }, (_, index) => guess(10 + index)));
  expect((await guess(99)).status).toBe(429);
});

test('a driver who is locked out gets in as soon as an admin sets a new password', async () => {
  await using company = await startTestCompany();
  const { id, username } = await company.signIn('driver');
  const logIn = async (password) => (await company.anonymous().post('/api/login', { username, password })).status;
  while ((await logIn('forgotten')) !== 429);

  await company.admin.ok.patch(`/api/users/${id}/password`, { newPassword: 'another-made-up-one' });
  expect(await logIn('another-made-up-one')).toBe(200);
});
