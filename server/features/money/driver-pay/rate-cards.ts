import { desc, eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { MAX_BACKDATING_DAYS } from '#shared/rules/money/driver-pay/periods.ts';
import { rateText, type RateCard } from '#shared/rules/money/driver-pay/rates.ts';
import type { RateCardChanges, RateCardInput, RateCardRecord } from '#shared/schemas/money/driver-pay.ts';
import { daysBetween } from '#shared/values/dates.ts';
import { workKinds } from '#shared/values/pay-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { payRateCards, type RateCardRow } from '#server/db/schema/driver-pay.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireChosenDriver } from './drivers.ts';
import { recheckWorkFrom } from './rechecks.ts';

export const rateCardsOf = (db: Db) =>
  db.select().from(payRateCards).orderBy(desc(payRateCards.fromDay), payRateCards.driverId).all();

export function showRateCard({ id, driverId, fromDay, rates }: RateCardRow): RateCardRecord {
  const texts = Object.fromEntries(workKinds.map((kind) => [kind, rateText(rates[kind])]));
  return { id, driverId, from: fromDay, rates: texts as RateCardRecord['rates'] };
}

export function requireRateCard(db: Db, id: number) {
  const card = db.select().from(payRateCards).where(eq(payRateCards.id, id)).get();
  if (!card) throw new AppError('not_found');
  return card;
}

const isTooOld = (context: Context, day: string) => daysBetween(day, todayIn(context)) > MAX_BACKDATING_DAYS;

function requireRecentCard(context: Context, id: number) {
  const card = requireRateCard(context.db, id);
  if (isTooOld(context, card.fromDay)) throw new AppError('conflict', { reason: 'driverPay.problems.oldRates' });
  return card;
}

function checkedCard(context: Context, { driverId = null, from, rates }: RateCardInput, id?: number): RateCard {
  if (isTooOld(context, from)) throw invalidField('from', 'driverPay.problems.tooFarBack');
  const others = rateCardsOf(context.db).filter((card) => card.id !== id);
  if (others.some((card) => card.driverId === driverId && card.fromDay === from))
    throw invalidField('from', 'driverPay.problems.dayTaken');

  const filled = Object.entries(rates).filter(([, rate]) => rate);
  // A driver's card with nothing on it ends their exceptions.
  if (filled.length === 0 && driverId === null) throw invalidField('rates', 'driverPay.problems.noRates');
  return { driverId, fromDay: from, rates: Object.fromEntries(filled) };
}

export function addRateCard(context: Context, input: RateCardInput) {
  const { db } = context;
  if (input.driverId) requireChosenDriver(db, input.driverId);
  const card = db.insert(payRateCards).values(checkedCard(context, input)).returning().get();
  recheckWorkFrom(db, card.fromDay);
  recordEvent(context, { entity: 'driver-pay', entityId: card.id, kind: 'rates-added', after: card });
  return card;
}

export function changeRateCard(context: Context, id: number, changes: RateCardChanges) {
  const { db } = context;
  const before = requireRecentCard(context, id);
  const after = checkedCard(context, { ...changes, driverId: before.driverId }, id);
  db.update(payRateCards).set(after).where(eq(payRateCards.id, id)).run();
  recheckWorkFrom(db, before.fromDay < after.fromDay ? before.fromDay : after.fromDay);
  recordEvent(context, { entity: 'driver-pay', entityId: id, kind: 'rates-changed', before, after });
  return { id, ...after };
}

export function removeRateCard(context: Context, id: number) {
  const { db } = context;
  const before = requireRecentCard(context, id);
  db.delete(payRateCards).where(eq(payRateCards.id, id)).run();
  recheckWorkFrom(db, before.fromDay);
  recordEvent(context, { entity: 'driver-pay', entityId: id, kind: 'rates-removed', before });
}
