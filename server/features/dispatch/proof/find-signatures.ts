import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { isSamePlace } from '#shared/rules/records/address.ts';
import type { SignatureRecord } from '#shared/schemas/dispatch/proof.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { conflicts } from '#server/db/schema/conflicts.ts';
import { customers } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { signatures, type SignatureRow } from '#server/db/schema/signatures.ts';
import { users } from '#server/db/schema/users.ts';
import type { CustomerMerge } from '#server/table-rules.ts';

/** Oldest first. */
export function findSignatures(db: Db, which: SQL | undefined) {
  return db
    .select({ row: signatures, takenByName: users.name, customerName: customers.name })
    .from(signatures)
    .innerJoin(users, eq(users.id, signatures.takenById))
    .leftJoin(customers, eq(customers.id, signatures.customerId))
    .where(which)
    .orderBy(signatures.signedAt, signatures.id)
    .all()
    .map(({ row, ...names }) => ({ ...row, ...names }));
}

type JobPlace = Pick<JobRow, 'uuid' | 'id' | 'customerId' | 'siteId' | 'destinationSiteId' | 'serviceAddress'>;

/** With those of a lost job whose work the office has put on this one. */
export function takenOnJob(db: Db, job: JobPlace) {
  const isPutOnIt = and(eq(conflicts.jobId, job.id), eq(conflicts.status, 'accepted'));
  const lost = db.select({ uuid: conflicts.jobUuid }).from(conflicts).where(isPutOnIt).all();
  const rows = findSignatures(db, inArray(signatures.jobUuid, [job.uuid, ...lost.map(({ uuid }) => uuid)]));
  return rows.map((row) => ({ ...row, isForJob: isForJob(row, job) }));
}

function isForJob({ jobId, customerId, siteId, address }: SignatureRow, job: JobPlace) {
  if (siteId) return siteId === job.siteId || siteId === job.destinationSiteId;
  // Where a restore lost the customer with the job, the office has said whose it is.
  const isTheirs = customerId === job.customerId || (jobId === null && customerId === null);
  return isTheirs && isSamePlace(address ?? '', job.serviceAddress ?? '');
}

export function signaturesOfJob(db: Db, job: JobPlace): SignatureRecord[] {
  return takenOnJob(db, job).map((row) => ({
    id: row.id,
    signerName: row.signerName,
    signature: row.signature,
    terms: row.terms,
    language: row.language,
    signedAt: row.signedAt,
    gpsLocation: row.gpsLocation,
    takenByName: row.takenByName,
    customerName: row.customerName,
    address: row.address,
    isForJob: row.isForJob,
  }));
}

export function mergeSignatures({ db }: Context, { fromId, toId, foldedSites }: CustomerMerge) {
  db.update(signatures).set({ customerId: toId }).where(eq(signatures.customerId, fromId)).run();
  for (const [oldSiteId, siteId] of foldedSites) {
    db.update(signatures).set({ siteId }).where(eq(signatures.siteId, oldSiteId)).run();
  }
}
