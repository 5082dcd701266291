import { expect, test } from 'vitest';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { readPairingLink } from '#shared/values/pairing.ts';
import { createDice } from '#server/seed/dice.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { makeCode, startTlsProxy } from '#tests/support/tls-proxy.ts';

const STEPS = 70;

test.each(modelSeeds(3))('codes and devices agree with a plain model, seed %i', async (seed) => {
  const dice = createDice(seed);
  await using company = await startTestCompany();
  await using proxy = await startTlsProxy(company);
  const hire = (name) => company.signIn('driver', name);
  const drivers = [await hire('First Driver'), await hire('Second Driver')];
  const phones = ['a', 'b', 'c'].map((name) => ({
    client: proxy.device(),
    attempt: name.repeat(16),
    /** Its row in the office's list, while it is paired. */
    row: undefined,
    user: undefined,
  }));
  const codes = [];
  const story = [];
  let minutes = 0;

  function forget(user) {
    for (const code of codes) code.isEnded ||= code.user === user;
    for (const phone of phones) if (phone.user === user) phone.user = undefined;
  }

  function signedIn(phone, user) {
    phone.user = user;
    phone.row.userId = user.id;
  }

  const steps = {
    async makeCode() {
      const user = dice.pick(drivers);
      for (const code of codes) code.isEnded ||= code.user === user && !code.usedBy;
      const { code, link } = await makeCode(company, user);
      codes.push({ user, forms: [code, readPairingLink(link).code], madeAt: minutes, isEnded: false });
    },
    async useCode(phone, step) {
      const code = dice.pick(codes.slice(-3));
      const age = minutes - code.madeAt;
      const works = !code.isEnded && (code.usedBy ? code.usedBy === phone && age < 120 : age < 15);
      const body = { code: dice.pick(code.forms), attempt: phone.attempt };
      const reply = await phone.client.post('/api/pairing', body, { 'X-Test-Address': `198.51.100.${step}` });
      expect(reply.status, story.join()).toBe(works ? 200 : 400);
      if (!works) return;
      code.usedBy = phone;
      phone.row ??= { id: Math.max(...(await company.admin.ok.get('/api/devices')).map(({ id }) => id)) };
      signedIn(phone, code.user);
    },
    async signIn(phone) {
      const user = dice.pick(drivers);
      await phone.client.post('/api/login', { username: user.username, password: PASSWORD });
      if (phone.row) signedIn(phone, user);
    },
    async signOut(phone) {
      await phone.client.post('/api/logout');
      phone.user = undefined;
    },
    async revoke(phone) {
      if (!phone.row) return;
      await company.admin.ok.post(`/api/devices/${phone.row.id}/revoke`);
      for (const code of codes) code.isEnded ||= code.usedBy === phone;
      Object.assign(phone, { row: undefined, user: undefined });
    },
    async changePassword() {
      const user = dice.pick(drivers);
      await company.admin.ok.patch(`/api/users/${user.id}/password`, { newPassword: PASSWORD });
      forget(user);
    },
    async replaceDriver(_phone, step) {
      const user = drivers.shift();
      await company.admin.ok.delete(`/api/users/${user.id}`);
      forget(user);
      drivers.push(await hire(`Driver ${step}`));
    },
    // In eights, so that no age comes within real seconds of a limit that it has not reached.
    wait() {
      const waited = dice.pick([8, 8, 16, 128]);
      minutes += waited;
      company.setClock(company.clock().getTime() + waited * MINUTE_MS);
    },
    restart: () => company.restart(),
  };
  const names = [...Object.keys(steps), 'makeCode', 'makeCode', 'useCode', 'useCode', 'useCode', 'useCode'];

  for (let step = 0; step < STEPS; step++) {
    story.push(step === 0 ? 'makeCode' : dice.pick(names));
    await steps[story.at(-1)](dice.pick(phones), step);

    const seen = await Promise.all(phones.map(({ client }) => client.get('/api/user')));
    expect(
      seen.map(({ body }) => body.id ?? body.code),
      story.join(),
    ).toEqual(phones.map(({ row, user }) => (row ? (user?.id ?? 'not_signed_in') : 'not_paired')));
    const listed = await company.admin.ok.get('/api/devices');
    expect(new Set(listed.map(({ id, userId }) => ({ id, userId })))).toEqual(
      new Set(phones.flatMap(({ row }) => row ?? [])),
    );
  }
});
