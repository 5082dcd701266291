// A phone says which version of its day it holds, and gets nothing, or only what differs.
import { hash } from 'node:crypto';
import { and, count, eq, isNotNull } from 'drizzle-orm';
import { limits } from '#shared/limits.ts';
import { seldomParts, type PhoneBriefing, type PhoneDay } from '#shared/schemas/dispatch/phones.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { containers } from '#server/db/schema/containers.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { readSettings } from '#server/db/settings.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { lateWorkForPhone } from '#server/features/dispatch/conflicts/index.ts';
import { collectsOnAnyJob, driverJobs } from '#server/features/dispatch/field-work/index.ts';
import { inspectionsForPhone } from '#server/features/dispatch/inspections/index.ts';
import { signingForPhone } from '#server/features/dispatch/proof/index.ts';
import { newsForPhone } from '#server/features/dispatch/stop-news/index.ts';
import { yardDumpsForPhone } from '#server/features/dispatch/yard-dumps/index.ts';
import { requireUser, toUserRecord } from '#server/features/platform/users/index.ts';
import { listDumpSites } from '#server/features/records/dump-sites/index.ts';
import { feesForDrivers } from '#server/features/records/fees/index.ts';
import { trucksForPhone } from '#server/features/records/trucks/index.ts';
import { oncePer } from '#server/once-per.ts';

/** Enough for a second phone and a few lost replies. A version that is forgotten costs one whole day. */
const VERSIONS_KEPT = 6;

/** The digest of each job, by uuid, and of each seldom part, by name. */
type Contents = Record<'jobs' | 'parts', Map<string, string>>;

const versionsByDriver = oncePer((_db: Db) => new Map<number, Map<string, Contents>>());

export const digestOf = (value: unknown) => hash('sha256', JSON.stringify(value), 'base64url').slice(0, 16);

export function briefPhone(context: Context): PhoneBriefing {
  const { db, actor, timeZone } = context;
  const isCompletedByThem = and(isLive, eq(jobs.assignedDriverId, actor.id), isNotNull(jobs.completedAt));
  const fees = feesForDrivers(db, { withPrices: collectsOnAnyJob(context) });
  return {
    user: toUserRecord(requireUser(db, actor.id)),
    timeZone,
    completedTotal: db.select({ total: count() }).from(jobs).where(isCompletedByThem).get()?.total ?? 0,
    dumpSites: listDumpSites(context).map(({ id, name, address }) => ({ id, name, address })),
    ...(fees.length > 0 && { fees }),
    ...(hasRow(db, containers) && { hasBoxNumbers: true }),
    ...(readSettings(db).alerts.enabled && { offersAlerts: true }),
    ...trucksForPhone(context),
    ...inspectionsForPhone(context),
    ...signingForPhone(context),
    ...yardDumpsForPhone(context),
    ...lateWorkForPhone(context),
  };
}

export function readPhoneDay(context: Context, heldVersion: string | undefined): PhoneDay {
  const { db, actor } = context;
  const briefing = briefPhone(context);
  const news = newsForPhone(db, actor.id);
  const all = driverJobs(context).rows({ limit: limits.listRows, offset: 0 });
  const contents: Contents = {
    jobs: new Map(all.map((job) => [job.uuid, digestOf(job)])),
    parts: new Map(seldomParts.map((part) => [part, digestOf(briefing[part] ?? null)])),
  };
  // With the user and the epoch in it, "unchanged" also tells the phone whose session it holds, and that nothing was restored.
  const { id, name, username, role } = briefing.user;
  const version = digestOf([
    dataEpoch.read(db),
    { ...briefing, user: [id, name, username, role] },
    news,
    [...contents.jobs],
  ]);

  const versions = versionsByDriver(db).get(actor.id) ?? new Map<string, Contents>();
  const held = heldVersion === version ? contents : versions.get(heldVersion ?? '');
  versions.delete(version);
  versionsByDriver(db).set(actor.id, new Map([...versions.set(version, contents)].slice(-VERSIONS_KEPT)));

  const keptParts = seldomParts.filter((part) => briefing[part] && held?.parts.get(part) === contents.parts.get(part));
  for (const part of keptParts) delete briefing[part];
  return {
    ...briefing,
    ...(keptParts.length > 0 && { keptParts }),
    version,
    news,
    jobs: all.filter(({ uuid }) => held?.jobs.get(uuid) !== contents.jobs.get(uuid)),
    droppedUuids: held ? [...held.jobs.keys()].filter((uuid) => !contents.jobs.has(uuid)) : null,
  };
}
