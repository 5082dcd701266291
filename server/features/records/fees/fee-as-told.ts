// A phone with no signal goes by the list of fees that it last loaded.
import { and, desc, eq } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { isAddedByHand } from '#shared/rules/records/fees.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import type { Db } from '#server/db/connection.ts';
import { fees, type FeeRow } from '#server/db/schema/fees.ts';
import { events } from '#server/db/schema/system.ts';
import { liveFees } from './find-fees.ts';

type Told = { feeId: number; feeName?: string | null; toldAmount?: number | null; toldPercent?: number | null };

/** A fee as it was until an instant, or as it is now. */
type Version = FeeRow & { until?: string };

/** Newest first. */
function versionsOf(db: Db, fee: FeeRow) {
  const changes = db
    .select({ before: events.before, until: events.receivedAt })
    .from(events)
    .where(and(eq(events.entity, 'fee'), eq(events.entityId, fee.id), eq(events.kind, 'updated')))
    .orderBy(desc(events.id))
    .all();
  const versions: Version[] = [fee];
  for (const { before, until } of changes) versions.push({ ...fee, ...versions.at(-1), ...before, until });
  return versions;
}

/** After a restore a number may mean another fee, or none, so the name has the last word. */
function findToldFee(db: Db, { feeId, feeName }: Told) {
  const numbered = db.select().from(fees).where(eq(fees.id, feeId)).get();
  if (!feeName || (numbered && versionsOf(db, numbered).some(({ name }) => name === feeName))) return numbered;
  return liveFees(db).find((fee) => fee.name === feeName && isAddedByHand(fee));
}

/**
 * The fee that a driver added at an instant, even if it has been removed since. The price that they told the customer
 * stands if the fee lately had it. A fee that a restore has lost has a name alone, and the office prices it.
 */
export function feeAsTold(db: Db, told: Told, at: string) {
  const fee = findToldFee(db, told);
  if (!fee && told.feeName) return { feeId: null, name: told.feeName, cents: null, percent: null };
  if (!fee) throw invalidField('feeId', 'errors.fee_not_found');
  const versions = versionsOf(db, fee);
  if (!versions.some(isAddedByHand)) throw invalidField('feeId', 'fees.comesByRule');

  const earliest = new Date(Date.parse(at) - limits.toldPriceDays * DAY_MS).toISOString();
  const wasTold = ({ cents, percent, until = at }: Version) =>
    until >= earliest && cents === (told.toldAmount ?? null) && percent === (told.toldPercent ?? null);
  const { cents, percent } = versions.find(wasTold) ?? fee;
  return { feeId: fee.id, name: fee.name, cents, percent };
}
