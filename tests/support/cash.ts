import { startBillingOffice } from './billing.ts';
import { startBooks } from './books.ts';

export const TODAY = '2027-03-20';

/** An office with a driver, Dan, that has used cash-ups and deposits since March 1. */
export async function startCashOffice({ invoicing = true, start = startBillingOffice } = {}) {
  const office = await (invoicing ? startBooks(start) : start());
  const { admin, clerk } = office;
  const dan = await office.signIn('driver', 'Dan Driver');
  await clerk.ok.post('/api/cash-ups/start', { from: '2027-03-01' });
  await clerk.ok.post('/api/deposits/start', { from: '2027-03-01' });

  const lines = async (driver = dan) => (await clerk.ok.get(`/api/cash-ups/drivers/${driver.id}`)).lines;
  const waiting = (kind = 'cash') => clerk.ok.get(`/api/deposits/waiting?kind=${kind}`);
  const stop = (fields = {}) => office.book('drop-off', TODAY, { assignedDriverId: dan.id, ...fields });
  const report = (job, collectedAmount?) => dan.ok.post(`/api/jobs/${job.id}/complete`, { collectedAmount });

  return Object.assign(office, {
    dan,
    lines,
    waiting,
    /** Today's $450.00 drop-off, for cash, on Dan's list. */
    stop,
    report,
    async collect(amount?, fields = {}) {
      const job = await stop(fields);
      await report(job, amount);
      return job;
    },
    /** Gives the job to another driver, who reports no money. Whatever Dan sends is then late. */
    async doneByAnother(job) {
      const other = await office.signIn('driver', 'Beto Backup');
      await admin.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: other.id });
      await other.ok.post(`/api/jobs/${job.id}/complete`, {});
    },
    async correct(job, amount) {
      const { collections } = await admin.ok.get(`/api/jobs/${job.id}/reports`);
      const replacesId = collections.findLast((row) => !row.reversedAt).id;
      return admin.ok.post(`/api/jobs/${job.id}/collections`, { amount, replacesId });
    },
    /** Of all that Dan has. */
    cashUp: async (cash, fields = {}) =>
      clerk.ok.post('/api/cash-ups', { driverId: dan.id, cash, ...asSeen(await lines()), ...fields }),
    /** Of all that waits. */
    async deposit(fields = {}) {
      const { cashUps, entries } = await waiting(fields.kind);
      return clerk.ok.post('/api/deposits', { cashUpIds: idsOf(cashUps), entryIds: idsOf(entries), ...fields });
    },
    /** Added up by day and kind, without those that come to nothing. */
    moves: () =>
      office.server.services.db.$client
        .prepare('select date, kind, sum(cents) / 100.0 from cash_moves group by 1, 2 having sum(cents) order by 1, 2')
        .raw()
        .all(),
  });
}

const idsOf = (rows) => rows.map(({ id }) => id);

export const asSeen = (lines) => ({
  collections: lines.flatMap(({ collectionId: id, reported }) => (id ? { id, amount: reported } : [])),
  jobs: lines.flatMap(({ collectionId, jobId }) => (collectionId ? [] : { id: jobId, amount: 0 })),
});
