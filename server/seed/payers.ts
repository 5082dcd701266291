// How account customers pay: most within their terms, some months late, and now and then a little short.
import { addDays } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import type { Context } from '../context.ts';
import { openEntries } from '../features/money/books/index.ts';
import { creditByHand } from '../features/money/invoices/index.ts';
import { takePayment } from '../features/money/payments/index.ts';
import type { Dice } from './dice.ts';

/** Something that the office does on a later day. */
export type Plan = (day: string, work: (context: Context, day: string) => void) => void;

const SHORT_CENTS = 2500;
const WRITE_OFF_DAYS = 200;

function daysToPay(dice: Dice, customerId: number) {
  if (customerId % 17 === 0) return dice.between(90, 170);
  return customerId % 5 === 0 ? dice.between(40, 85) : dice.between(12, 32);
}

const owedThrough = ({ db }: Context, customerId: number, day: string) =>
  totalCents(openEntries(db, { customerId }).filter(({ kind, date }) => kind === 'invoice' && date <= day));

/** One payment for all that was invoiced up to `invoicedOn`. */
export function planPayment(dice: Dice, plan: Plan, customerId: number, invoicedOn: string) {
  function writeOffTheRest(context: Context, date: string) {
    const amount = owedThrough(context, customerId, invoicedOn);
    if (amount > 0)
      creditByHand(context, { customerId, kind: 'write-off', amount, date, reason: 'Too small to chase' });
  }

  plan(addDays(invoicedOn, daysToPay(dice, customerId)), (context, date) => {
    const owed = owedThrough(context, customerId, invoicedOn);
    if (owed === 0) return;
    const isShort = owed > SHORT_CENTS && dice.chance(0.04);
    const how =
      customerId % 7 === 0
        ? ({ method: 'ach' } as const)
        : ({ method: 'check', reference: String(dice.between(1000, 99_999)) } as const);
    takePayment(context, { customerId, date, amount: isShort ? owed - SHORT_CENTS : owed, ...how });
    if (isShort) plan(addDays(invoicedOn, WRITE_OFF_DAYS), writeOffTheRest);
  });
}
