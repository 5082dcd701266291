// A signature is kept whatever has become of its job or of the terms, since nobody can be asked to give it again.
import { eq } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { isSamePlace } from '#shared/rules/records/address.ts';
import type { SignatureInput } from '#shared/schemas/dispatch/proof.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { signatures } from '#server/db/schema/signatures.ts';
import { findWorkedJob, jobWhen } from '#server/features/dispatch/field-work/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findSiteAt, siteOrHeir } from '#server/features/records/customers/index.ts';
import { whenItHappened } from '#server/features/work/jobs/index.ts';

export function takeSignature(context: Context, key: JobKey, input: SignatureInput) {
  const { db, actor, now } = context;
  const job = findWorkedJob(context, key, input);
  const jobUuid = job?.uuid ?? String(key);
  const { signerName, signature, terms, language, gpsLocation } = input;
  const signedAt = whenItHappened(context, input.occurredAt);

  const known = db.select().from(signatures).where(eq(signatures.jobUuid, jobUuid)).all();
  if (known.some((other) => other.signedAt === signedAt && other.signature === signature)) return;
  if (known.length >= limits.signaturesPerJob)
    throw invalidField('signature', { key: 'proof.problems.tooMany', values: { limit: limits.signaturesPerJob } });

  db.insert(signatures)
    .values({
      jobId: job?.id,
      jobUuid,
      ...whereItWasGiven(db, job, input),
      signerName,
      signature,
      terms,
      language,
      signedAt,
      receivedAt: now.toISOString(),
      gpsLocation,
      takenById: actor.id,
    })
    .run();
  if (job) recordEvent(context, { entity: 'job', entityId: job.id, kind: 'signed', occurredAt: signedAt });
}

/** At the stop that the phone showed, which dispatch may since have made another. */
function whereItWasGiven(db: Db, job: JobRow | undefined, input: SignatureInput) {
  const { toldType, toldCustomerId, isAtDestination } = input;
  const placeOf = (row: JobRow) =>
    isAtDestination && row.type === 'relocate'
      ? { siteId: row.destinationSiteId, address: row.dropOffAddress }
      : { siteId: row.siteId, address: row.serviceAddress };
  const told = isAtDestination && toldType === 'relocate' ? input.toldDropOffAddress : input.toldServiceAddress;
  const readsAsTold = (past: JobRow) =>
    (!toldCustomerId || past.customerId === toldCustomerId) &&
    (!told || isSamePlace(told, placeOf(past).address ?? ''));

  const then = job && jobWhen(db, job, readsAsTold);
  if (!then) {
    // After a restore the customer's number may be another's, so it counts only with a site at this address.
    const site = toldCustomerId && told ? findSiteAt(db, heirOf(db, toldCustomerId), told) : undefined;
    return { customerId: site?.customerId, siteId: site?.id, address: told };
  }
  const { siteId, address } = placeOf(then);
  return {
    customerId: then.customerId && heirOf(db, then.customerId),
    siteId: siteId && siteOrHeir(db, siteId)?.id,
    address: told ?? address,
  };
}

const heirOf = (db: Db, id: number) =>
  db.select().from(customers).where(eq(customers.id, id)).get()?.mergedIntoId ?? id;
