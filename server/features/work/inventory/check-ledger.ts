import { and, desc, eq, gte, notExists, sql } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { replay, type Stay } from '#shared/rules/work/container-ledger.ts';
import { counted, MAX_SUBJECTS, type Check } from '#server/checks.ts';
import type { Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { daysFromToday, jobCheckDefaults, jobSubjects } from '#server/features/work/jobs/index.ts';
import { movesOf } from './ledger-moves.ts';
import { THE_BEGINNING } from './ledger.ts';

/** The ids of customers whose cached boxes differ from a replay of their whole history. It writes nothing. */
export function customersWithWrongLedger(db: Db): number[] {
  const cached = db
    .select()
    .from(boxStays)
    .where(eq(boxStays.customerId, sql.placeholder('customerId')))
    .prepare();

  function isWrong(customerId: number) {
    const replayed = replay(movesOf(db, { customerId, since: THE_BEGINNING }));
    const expected = replayed.map((stay) => ({ ...stay, sizeKey: sizeKey(stay.size) }));
    return fingerprint(expected) !== fingerprint(cached.all({ customerId }));
  }

  const everyCustomer = db
    .select({ id: customers.id })
    .from(customers)
    .union(db.select({ id: boxStays.customerId }).from(boxStays));
  // One snapshot, in case a server is writing beside this.
  return db.$client.transaction(() =>
    everyCustomer
      .all()
      .map(({ id }) => id)
      .filter(isWrong),
  )();
}

const comparedFields: (keyof Stay | 'sizeKey')[] = [
  'startMoveId',
  'startedAt',
  'boxId',
  'siteId',
  'size',
  'sizeKey',
  'deliveredAt',
  'sinceDay',
  'endMoveId',
  'endedAt',
];

function fingerprint(stays: Stay[]) {
  return stays
    .map((stay) => JSON.stringify(stay, comparedFields))
    .sort()
    .join();
}

const LOOK_BACK_DAYS = 30;

/** Pickups done from a day on that found no box in the ledger, newest first. */
export function pickupsWithNoBox(db: Db, sinceDay: string) {
  const itsBox = db.select({ boxId: boxStays.boxId }).from(boxStays).where(eq(boxStays.endMoveId, jobs.id));
  // The plus keeps SQLite on the index of days, instead of reading every pickup ever made.
  const isDonePickup = sql`+${jobs.type} = 'pickup' and +${jobs.status} = 'completed'`;
  return db
    .select({ id: jobs.id, serviceAddress: jobs.serviceAddress, serviceDate: jobs.serviceDate })
    .from(jobs)
    .where(and(isLive, gte(jobs.serviceDate, sinceDay), isDonePickup, notExists(itsBox)))
    .orderBy(desc(jobs.serviceDate))
    .all();
}

export const inventoryChecks: Check[] = [
  {
    ...jobCheckDefaults,
    id: 'pickupsWithNoBox',
    link: '/inventory',
    symptoms: /inventor|\bbox|dumpster|container|contenedor/,
    measure(_services, context) {
      const pickups = pickupsWithNoBox(context.db, daysFromToday(context, -LOOK_BACK_DAYS));
      return counted(pickups.length, { severity: 'low', subjects: jobSubjects(pickups.slice(0, MAX_SUBJECTS)) });
    },
  },
];
