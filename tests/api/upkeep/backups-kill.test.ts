import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { apiClient, form } from '#tests/support/client.ts';
import { hauldesk, serveInChildProcess } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob, photoFile } from '#tests/support/records.ts';

const rounds = Number(process.env.HAULDESK_KILL_ROUNDS ?? 3);
const killDelaysMs = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 600 })), { seed: 4870, numRuns: rounds });

async function serve(dataDir, cookie) {
  const server = await serveInChildProcess(dataDir);
  return { ...server, desk: apiClient(() => server.url, cookie) };
}

/** Three desks write and upload while backups run, until the server dies. Gives what it acknowledged. */
async function workUntilKilled({ desk, stop }, round, killDelayMs) {
  const saved = [];
  const firstPhoto = Promise.withResolvers();
  let count = 0;

  async function work() {
    const name = `Customer ${round}-${++count}`;
    const customer = await addCustomer(desk, { name });
    saved.push({ path: `/api/customers/${customer.id}`, fields: { name } });
    const job = await bookJob(desk, { customerId: customer.id, serviceAddress: `${name} St` });
    saved.push({ path: `/api/jobs/${job.id}`, fields: { uuid: job.uuid, serviceAddress: `${name} St` } });

    // Bytes after a JPEG's end leave it a picture, and make it a file of its own.
    const bytes = Buffer.concat([photoFile().bytes, Buffer.alloc(50_000, name)]);
    await desk.ok.post(
      `/api/jobs/${job.id}/upload-photo`,
      form({ photo: { name: 'a.jpg', bytes }, photoStep: 'arrival' }),
    );
    saved.push({ path: `/api/jobs/${job.id}`, photo: bytes });
    firstPhoto.resolve();
  }
  async function keep(doing) {
    for (;;) await doing();
  }

  const workers = [work, work, work, () => desk.ok.post('/api/backups')].map(keep);
  const endings = Promise.allSettled(workers);
  await Promise.race([firstPhoto.promise, ...workers]);
  await sleep(killDelayMs);
  await stop('SIGKILL');
  // Only the lost connection may have stopped them, never a refusal.
  for (const { reason } of await endings) expect(reason).toBeInstanceOf(TypeError);
  return saved;
}

async function expectAllThere(desk, saved) {
  for (const { path, fields, photo } of saved) {
    const record = await desk.ok.get(path);
    if (photo) expect((await desk.get(record.photos[0].url)).bytes.equals(photo)).toBe(true);
    else expect(record).toMatchObject(fields);
  }
}

test(
  'killing the server under writes, uploads and backups loses nothing it acknowledged',
  { timeout: rounds * 120_000 },
  async () => {
    await using company = await startTestCompany();
    await company.stop();
    const start = () => serve(company.dataDir, company.admin.cookie());

    const savedByRound = [];
    for (const [round, killDelayMs] of killDelaysMs.entries()) {
      await using server = await start();
      await expectAllThere(server.desk, savedByRound.at(-1) ?? []);
      savedByRound.push(await workUntilKilled(server, round, killDelayMs));
      expect(await hauldesk(['check', '--data', company.dataDir])).toMatchObject({ code: 0, stderr: '' });
    }

    const saved = savedByRound.flat();
    await using server = await start();
    await expectAllThere(server.desk, saved);
    const photoCount = saved.filter(({ photo }) => photo).length;
    expect(photoCount).toBeGreaterThanOrEqual(rounds);
    console.info(`${rounds} kills: all ${saved.length} acknowledged writes are there, ${photoCount} of them photos`);
  },
);
