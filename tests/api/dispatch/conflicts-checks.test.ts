import { expect, test } from 'vitest';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

const columnOf = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

test('jobs on which release 1.0.0 mixed two reports are listed until they are edited or billed', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const [dan, beto] = [await company.signIn('driver'), await company.signIn('driver', 'Beto Backup')];
  const sqlite = company.server.services.db.$client;

  async function lateWork(betos, route, dans) {
    const job = await bookJob(admin, { assignedDriverId: dan.id });
    await admin.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: beto.id });
    await addPhoto(beto, job);
    await beto.ok.post(`/api/jobs/${job.id}/complete`, betos);
    return { id: job.id, ...(await dan.ok.post(`/api/jobs/${job.id}/${route}`, dans)) };
  }

  /** That release wrote the driver's figures over the job's, and left the rest. */
  function acceptAsFirstRelease({ id, conflictId }, kind, after) {
    const record = sqlite.prepare(`insert into events (entity, entity_id, kind, actor_id, occurred_at, received_at,
      "before", "after") select 'job', id, ?, ?, updated_at, updated_at, ?, ? from jobs where id = ?`);
    const assignments = Object.keys(after).map((name) => `${columnOf(name)} = @${name}`);
    sqlite.prepare(`update jobs set ${assignments.join()} where id = ${id}`).run(after);
    sqlite.prepare(`update conflicts set status = 'accepted' where id = ?`).run(conflictId);
    record.run(kind, dan.id, JSON.stringify(after.status ? { status: 'completed' } : {}), JSON.stringify(after), id);
    record.run('conflict-accepted', admin.id, null, JSON.stringify({ conflictId }), id);
    return id;
  }

  const ticket = { weight: 3, scaleTicketNumber: 'B-77' };
  const dans = { weightLbs: 4000, completedById: dan.id };
  const dryRun = { status: 'cancelled', completedAt: null, outcome: 'dry-run', dryRunReason: 'blocked' };
  const damaged = [
    acceptAsFirstRelease(await lateWork(ticket, 'complete', { weight: 2 }), 'completed', dans),
    acceptAsFirstRelease(await lateWork(ticket, 'scale-ticket', { weight: 2 }), 'updated', { weightLbs: 4000 }),
    acceptAsFirstRelease(await lateWork({ notes: 'Full' }, 'complete', { weight: 2 }), 'completed', dans),
    acceptAsFirstRelease(await lateWork(ticket, 'dry-run', { reason: 'blocked' }), 'dry-run', dryRun),
  ];
  // Nothing of Beto's is left on these.
  acceptAsFirstRelease(await lateWork(ticket, 'complete', { ...ticket, weight: 2 }), 'completed', dans);
  await admin.ok.post(`/api/conflicts/${(await lateWork(ticket, 'complete', { weight: 2 })).conflictId}/accept`);
  // Accept joins a weight to a ticket number that had none.
  const weighed = await lateWork({ scaleTicketNumber: 'B-78' }, 'scale-ticket', { weight: 2 });
  await admin.ok.post(`/api/conflicts/${weighed.conflictId}/accept`);

  const listed = async () => (await deepIssueOf(company, 'mixedReports')).subjects.map(({ label }) => label);
  expect(await listed()).toEqual(damaged.map((id) => `#${id}`));

  await admin.ok.put(`/api/jobs/${damaged[0]}`, { officeNotes: 'The ticket is right' });
  await admin.ok.post(`/api/reconciliation/${damaged[1]}`, form({ billingMethod: 'paid' }));
  expect(await listed()).toEqual(damaged.slice(2).map((id) => `#${id}`));
});
