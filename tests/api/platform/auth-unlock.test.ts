import { expect, test } from 'vitest';
import { hauldesk } from '#tests/support/command.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';

test('`hauldesk admin` unlocks the account that it gives a new password, and no other', async () => {
  await using company = await startTestCompany();
  const { admin, dataDir } = company;
  const clerk = await company.signIn('office');
  const signIn = async ({ username }, password) =>
    (await company.anonymous().post('/api/login', { username, password })).status;
  async function lockOut(person) {
    for (let tries = 0; tries < 10; tries++) expect(await signIn(person, 'a-wrong-one')).toBe(401);
    expect(await signIn(person, PASSWORD)).toBe(429);
  }
  await lockOut(admin);
  await lockOut(clerk);

  await hauldesk(['admin', '--data', dataDir, '--phone', admin.username], { input: 'another-made-up-one\n' });

  expect([await signIn(admin, 'another-made-up-one'), await signIn(clerk, PASSWORD)]).toEqual([200, 429]);
  await lockOut(admin);
});
