import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { apiClient } from '#tests/support/client.ts';
import { serveInChildProcess } from '#tests/support/command.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { alertedPhone, startPushService, switchAlertsOn } from '#tests/support/push-service.ts';

const rounds = Number(process.env.HAULDESK_KILL_ROUNDS ?? 3);
const PHONES_A_ROUND = 4;
const moments = ['before the service takes it', 'before its answer', 'a moment after'];
const delaysMs = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 15 })), { seed: 4872, numRuns: rounds });

test(
  'across kills, the queue loses nothing and repeats nothing unannounced',
  { timeout: rounds * 60_000 },
  async () => {
    await using company = await startTestCompany();
    await using service = await startPushService();
    const { username } = await company.signIn('driver');
    await switchAlertsOn(company.admin, service);
    await company.stop();
    const phones = [];

    for (const [round, delayMs] of delaysMs.entries()) {
      await using server = await serveInChildProcess(company.dataDir);
      const moment = moments[round % moments.length];
      const [queued, killed] = [Promise.withResolvers<void>(), Promise.withResolvers()];
      service.onPush = async () => {
        await queued.promise;
        if (moment === 'a moment after') return void sleep(delayMs).then(() => killed.resolve(server.stop('SIGKILL')));
        killed.resolve(await server.stop('SIGKILL'));
        return moment === 'before the service takes it' ? 500 : undefined;
      };
      for (let count = 0; count < PHONES_A_ROUND; count++) {
        const driver = apiClient(() => server.url);
        await driver.ok.post('/api/login', { username, password: PASSWORD });
        phones.push(await alertedPhone(driver, service, { test: true }));
      }
      queued.resolve();
      await killed.promise;
    }

    service.onPush = () => undefined;
    await using server = await serveInChildProcess(company.dataDir);
    const admin = apiClient(() => server.url, company.admin.cookie());
    async function settledRows() {
      const read = async () => (await admin.ok.get('/api/outbound')).toReversed();
      const isBusy = async () => (await read()).some(({ status, nextTryAt }) => nextTryAt || status === 'sending');
      await expect.poll(isBusy, { timeout: 30_000 }).toBe(false);
      return read();
    }

    const rows = await settledRows();
    const arrivals = phones.map(({ received }) => received.length);
    const outcomes = new Set(rows.map(({ status }, index) => `${status}, arrived ${arrivals[index]}`));
    expect(rows).toHaveLength(phones.length);
    expect(outcomes).toEqual(new Set(['sent, arrived 1', 'unknown, arrived 0', 'unknown, arrived 1']));

    const unknown = await admin.ok.get('/api/outbound?open=true');
    for (const { id } of unknown) await admin.ok.post(`/api/outbound/${id}/retry`);
    expect(new Set((await settledRows()).map(({ status }) => status))).toEqual(new Set(['sent']));
    expect(phones.map(({ received }) => received.length)).toEqual(
      rows.map(({ status }, index) => arrivals[index] + Number(status === 'unknown')),
    );
    console.info(
      `${rounds} kills: of ${rows.length} alerts none was lost or repeated, and ${unknown.length} were shown as unknown`,
    );
  },
);
