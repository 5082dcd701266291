import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';

const newPassword = 'another-made-up-one';

test('the code lets a locked-out admin in once, however it is typed, and signs the old sessions out', async () => {
  await using company = await startTestCompany();
  const { username } = company.admin;
  const { code } = await company.admin.ok.post('/api/recovery-code');
  const owner = company.anonymous();
  while ((await owner.post('/api/login', { username, password: 'forgotten' })).status !== 429);

  const typed = code.toLowerCase().replaceAll('-', ' ');
  const replies = await Promise.all(
    [1, 2].map(() => owner.post('/api/recover', { username, code: typed, newPassword })),
  );
  expect(replies.map(({ status }) => status).toSorted((first, second) => first - second)).toEqual([200, 401]);
  expect((await owner.ok.get('/api/backups/status')).recoveryCodeMadeAt).toBeNull();
  expect((await company.admin.get('/api/user')).status).toBe(401);

  await company.restart();
  expect((await owner.post('/api/login', { username, password: PASSWORD })).status).toBe(401);
  expect((await owner.post('/api/login', { username, password: newPassword })).status).toBe(200);
});

test('no code, a replaced code and a user who is no admin are refused, and guessing is throttled', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const recover = async ({ username }, code) =>
    (await company.anonymous().post('/api/recover', { username, code, newPassword })).status;
  expect(await recover(admin, '-')).toBe(401);

  const [replaced, current] = [await admin.ok.post('/api/recovery-code'), await admin.ok.post('/api/recovery-code')];
  expect(await recover(admin, replaced.code)).toBe(401);
  expect(await recover(await company.signIn('staff'), current.code)).toBe(401);
  for (let guess = 0; guess < 8; guess++) await recover(admin, 'AAAA');
  expect(await recover(admin, current.code)).toBe(429);
});

test('the code itself is stored nowhere', async () => {
  await using company = await startTestCompany();
  const { code } = (await company.admin.post('/api/recovery-code', {}, { 'Idempotency-Key': 'one' })).body;
  const { database } = company.server.services.folder;
  await company.stop();
  for (const file of [database, company.server.logFile]) expect((await readFile(file)).includes(code)).toBe(false);
});

test.each([
  ['deleted', (admin, id) => admin.ok.delete(`/api/users/${id}`)],
  ['demoted', (admin, id) => admin.ok.patch(`/api/users/${id}`, { role: 'staff' })],
])("an admin who was %s cannot use their code on the owner's account", async (_how, dismiss) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const manager = await company.signIn('admin', 'Max Manager');
  const { code } = await manager.ok.post('/api/recovery-code');
  await dismiss(admin, manager.id);

  const attempt = await company.anonymous().post('/api/recover', { username: admin.username, code, newPassword });
  expect(attempt.status).toBe(401);
  expect((await admin.ok.get('/api/backups/status')).recoveryCodeMadeAt).toBeNull();
});
